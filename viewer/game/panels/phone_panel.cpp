// A game on a phone. Upright, the board lies between the head and the notes; on its side, it has
// the left of the screen.
//
//     head       Home, Mute, whose turn it is or the result, and a chip with each player's clock
//     notes      what to do next; or in their place the sheet, with all the rest
//     offer      in room that it takes from those, so that the board holds still
//     buttons    Undo, the main button, Hint or Chat, and More

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/io/text.h"
#include "viewer/game/panels/game_panels.h"
#include "viewer/ui/panels/layout_file.h"
#include "viewer/ui/panels/narration.h"
#include "viewer/ui/panels/news.h"
#include "viewer/ui/panels/window.h"

namespace golad::viewer {
namespace {

float chip_height() { return std::round(2 * ImGui::GetTextLineHeight() + scaled(6)); }

float home_height() { return std::round(ImGui::GetTextLineHeight() + scaled(14)); }

/// Keeps the height of what the current window has laid out, for the next frame.
void measure(float& height) {
  const ImGuiStyle& style = ImGui::GetStyle();
  const float used =
      std::ceil(ImGui::GetCursorPosY() - style.ItemSpacing.y + style.WindowPadding.y);
  if (std::exchange(height, used) != used) Window::wake();
}

}  // namespace

void GamePanel::draw_chip(int player, ImVec2 size) {
  const GameSnapshot& game = model_.game();
  const Standing::Seat& seat = game.standing.seats[player];
  const ImU32 color = color_of(player_color(player), model_.preferences());
  const bool to_move = player == game.standing.mover && !game.standing.result;
  const ImVec2 first = take_room(size);
  const ImVec2 last = first + size;
  fill_rect(first, last, to_move ? IM_COL32(48, 55, 74, 255) : IM_COL32(35, 40, 53, 255),
            scaled(6));
  if (to_move) ImGui::GetWindowDrawList()->AddRect(first, last, color, scaled(6), 0, scaled(2));

  const float margin = std::round(scaled(6));
  // The right text has all the room that it needs, and the left one the rest.
  const auto draw_line = [&](float line, const std::string& left, ImU32 left_ink,
                             const std::string& right, ImU32 right_ink) {
    const float y = std::round(first.y + scaled(3) + line * ImGui::GetTextLineHeight());
    const float room = size.x - 2 * margin - (right.empty() ? 0 : width_of(right) + scaled(4));
    const float shrink = std::min(1.0F, (size.x - margin) / std::max(width_of(right), 1.0F));
    want_characters(left, Font::Regular);
    note_text(left + ' ' + right);
    if (room > width_of("W…") || room >= width_of(left))
      put_text({first.x + margin, y}, shortened(left, room), left_ink);
    put_text({std::round(last.x - shrink * (margin + width_of(right))), y}, right, right_ink,
             shrink);
  };
  const bool has_clock = game.settings.clock_seconds > 0;
  std::string actions = to_move ? tr_count(game.actions_left, "{} action", "{} actions")
                        : seat.banked > 0 && !seat.out ? tr("{} banked", with_commas(seat.banked))
                                                       : "";
  const std::string few_words =
      actions.empty() ? "" : "×" + with_commas(to_move ? game.actions_left : seat.banked);
  const auto fit = [&](const std::string& left, const std::string& right) {
    return width_of(left + ' ' + right) <= size.x - 2 * margin;
  };
  if (has_clock) {
    draw_line(0, seat_name(player), color, clock_text(model_.session().milliseconds_left(player)),
              clock_color(model_, player));
    note_item(capitalized(name_of(player_color(player))) + "'s clock");
  } else {
    // The actions take the clock's place, and leave a long count its line.
    draw_line(0, seat_name(player), color, fit(seat_name(player), actions) ? actions : few_words,
              kFaintText);
    actions.clear();
  }

  std::string count = seat.out ? tr("Out") : count_text(game, player);
  if (game.growth != nullptr && game.summary && !seat.out && !game.standing.result) {
    // There is room for one figure, and the one that decides the game includes the komi.
    const auto komi = static_cast<double>(game.settings.komi[player]);
    const double share =
        game.summary->shares[player] + ai::share_covered(komi, game.settings.size, *game.growth);
    count = komi > 0 ? tr("{:.1f}% with komi", 100 * share) : tr("{:.1f}% to come", 100 * share);
  }
  if (has_clock && !fit(count, actions)) actions = few_words;
  if (!fit(count, actions)) count = count.substr(0, count.find(' '));
  if (!fit(count, actions)) actions.clear();
  draw_line(1, count, color, actions, kFaintText);
}

void GamePanel::draw_head() {
  command_button(commands_, CommandId::StartScreen, {scaled_with_text(56), home_height()});
  // The sheet has Mute too, so it gives way to whose turn it is.
  if (share_of_line(1) > scaled_with_text(56) + scaled(64) +
                             width_of(tr(capitalized(name_of(Cell::Yellow)) + " to move"))) {
    ImGui::SameLine(0, scaled(4));
    command_button(commands_, CommandId::Mute, {scaled(44), home_height()});
  }
  ImGui::SameLine(0, scaled(10));
  draw_heading();
  const int players = model_.game().settings.players;
  const ImVec2 size{share_of_line(players), chip_height()};
  for (int player = 0; player < players; ++player) {
    if (player > 0) ImGui::SameLine();
    draw_chip(player, size);
  }
  draw_evaluation_bar(model_, scaled(3));
}

void GamePanel::draw_notes() {
  draw_prompt();
  if (model_.session().is_analysis())
    command_row(commands_, {CommandId::RedoTurn, CommandId::LeaveVariation});
  draw_review(model_, commands_);
}

void GamePanel::draw_buttons(PhoneSheet& sheet) {
  using Tab = PhoneSheet::Tab;
  command_row(commands_, {CommandId::SwapSides});
  if (!sheet.tab) command_row(commands_, {CommandId::Review, CommandId::PracticeBlunders});
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const ImVec2 small{std::floor(share_of_line(1) * 0.175F), scaled(kMainButtonHeight)};
  const float right = ImGui::GetWindowContentRegionMax().x;
  command_button(commands_, CommandId::UndoTurn, small);
  ImGui::SameLine();
  draw_main_button(share_of_line(1) - 2 * (small.x + gap));
  ImGui::SameLine(right - 2 * small.x - gap);
  const auto toggle = [&](Tab tab) {
    sheet.tab = sheet.tab == tab ? std::nullopt : std::optional(tab);
  };
  if (const std::string chat = chat_label(); !chat.empty()) {
    // It is lit while there is something to read, too.
    if (lit_button(chat.c_str(), sheet.tab == Tab::Chat || chat.find('(') != std::string::npos,
                   small))
      toggle(Tab::Chat);
  } else {
    command_button(
        commands_,
        commands_.state_of(CommandId::Hint).is_offered ? CommandId::Hint : CommandId::RestartLesson,
        small);
  }
  ImGui::SameLine(right - small.x);
  const bool shows_more = sheet.tab && sheet.tab != Tab::Chat;
  if (lit_button("More…", shows_more, small)) toggle(shows_more ? *sheet.tab : Tab::Game);
}

void GamePanel::draw_game_tab() {
  using enum CommandId;
  const ChildWindow window("game");
  if (ImGui::IsWindowAppearing()) ImGui::SetScrollY(0);
  command_row(commands_, {Resign, RedoTurn, Solve, KeepVariation});
  if (!chat_label().empty() && model_.session().allows_advice()) command_row(commands_, {Hint});
  draw_session_buttons();
  draw_more();
  draw_players();
  if (model_.game().is_large()) draw_shares_graph(model_, scaled(90));
}

void GamePanel::draw_sheet(PhoneSheet& sheet) {
  using Tab = PhoneSheet::Tab;
  const Tab shown = *sheet.tab;
  if (shown == Tab::Chat) return;
  const ImVec2 size{share_of_line(3), home_height()};
  if (option_button("Game", shown == Tab::Game, size)) sheet.tab = Tab::Game;
  ImGui::SameLine();
  if (!model_.session().is_practice() && option_button("Turns", shown == Tab::Turns, size))
    sheet.tab = Tab::Turns;
  ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - size.x);
  if (button("Close", size)) sheet.tab.reset();
  shown == Tab::Game ? draw_game_tab() : draw_turn_list(ImGui::GetContentRegionAvail().y);
}

float GamePanel::draw_offer_strip(ImVec2 first, ImVec2 last) {
  const std::string offer = tr_message(offer_text());
  if (offer.empty()) return last.y;
  const ImGuiStyle& style = ImGui::GetStyle();
  const ImVec2 answers{scaled(128), scaled(kMainButtonHeight)};
  const float width =
      last.x - first.x - 2 * style.WindowPadding.x - style.ItemSpacing.x - answers.x;
  // Enlarged text gives way, or it would leave the sheet no room.
  const float enlargement = scaled_with_text(1) / scaled(1);
  const float height = std::max(answers.y, height_of(offer, width * enlargement) / enlargement);
  float top = std::round(last.y - height - 2 * style.WindowPadding.y);
  if (top - first.y < 2 * ImGui::GetTextLineHeightWithSpacing()) top = first.y;
  const Panel panel("game offer", {first.x, top}, {last.x - first.x, last.y - top},
                    ImGuiWindowFlags_NoFocusOnAppearing);
  const float room = ImGui::GetContentRegionAvail().y;
  fitted_paragraph(offer, offer_color(), {width, room});
  narrate("offer", offer);
  ImGui::SameLine();
  const ScopedGroup group;
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + std::round((room - answers.y) / 2));
  command_row(commands_, {CommandId::AcceptOffer, CommandId::DeclineOffer}, answers.y);
  return top;
}

float GamePanel::middle_height(const PhoneSheet& sheet, float room) const {
  if (sheet.tab) return 0.58F * room;
  // The board holds still as the words change. On a server they do so at any moment.
  const float line = ImGui::GetTextLineHeight();
  const float padding = 2 * ImGui::GetStyle().WindowPadding.y;
  const float wanted = model_.session().is_live()
                           ? 3 * line + padding + ImGui::GetStyle().ItemSpacing.y
                           : std::max(sheet.notes_height, prompt_lines() * line + padding);
  return std::min(wanted, (model_.game().is_large()         ? 0.3F
                           : model_.session().is_practice() ? 0.55F
                                                            : 0.42F) *
                              room);
}

void GamePanel::draw_middle(PhoneSheet& sheet, ImVec2 first, ImVec2 last) {
  const Panel panel(sheet.tab ? "game sheet" : "game notes", first, last - first, 0, !sheet.tab);
  if (ImGui::IsWindowAppearing() || sheet.is_new) ImGui::SetScrollY(0);
  sheet.is_new = false;
  const bool shows_chat = sheet.tab == PhoneSheet::Tab::Chat;
  draw_chat(shows_chat);
  offer_room_for_news(first,
                      {last.x, last.y - (shows_chat ? ImGui::GetFrameHeightWithSpacing() : 0)});
  if (sheet.tab) return draw_sheet(sheet);
  draw_notes();
  measure(sheet.notes_height);
  // The list keeps to the bottom, so that it holds still as the notes change.
  const float spare = ImGui::GetContentRegionAvail().y;
  const float list = std::floor(0.55F * (last.y - first.y));
  if (list > scaled_with_text(90) && spare >= list && !model_.session().is_practice()) {
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + spare - list);
    draw_turn_list(list);
  }
}

std::pair<ImVec2, ImVec2> GamePanel::draw_on_phone(PhoneSheet& sheet) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ImGuiStyle& style = ImGui::GetStyle();
  const float left =
      is_upright()
          ? 0
          : std::round(screen.x - std::clamp(screen.x - screen.y, scaled(260), scaled(360)));
  const float width = screen.x - left;
  const float top = std::round(home_height() + chip_height() + 2 * style.ItemSpacing.y +
                               style.WindowPadding.y + scaled(5));
  const float bottom = screen.y - sheet.buttons_height;
  {
    const Panel panel("game head", {left, 0}, {width, top});
    const FramePadding padding(0, scaled(7));
    draw_head();
  }
  {
    const Panel panel("game buttons", {left, bottom}, {width, sheet.buttons_height});
    draw_buttons(sheet);
    measure(sheet.buttons_height);
  }

  float split = top;
  if (is_upright()) {
    split = bottom - middle_height(sheet, bottom - top);
    split = std::round(model_.game().is_large() ? split : std::min(split, top + width));
  }
  const float end = draw_offer_strip({left, split}, {screen.x, bottom});
  if (end > split) {
    draw_middle(sheet, {left, split}, {screen.x, end});
  } else {
    draw_chat(false);
    offer_room_for_news({left, 0}, {screen.x, home_height() + 2 * style.WindowPadding.y});
  }
  return is_upright() ? std::pair(ImVec2{0, top}, ImVec2{screen.x, split})
                      : std::pair(ImVec2{}, ImVec2{left, screen.y});
}

}  // namespace golad::viewer
