// The column beside a game's board.

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/io/text.h"
#include "viewer/game/panels/advice_panel.h"
#include "viewer/game/panels/shares_panel.h"
#include "viewer/game/state/tutorial.h"
#include "viewer/shell/panels/cell_shapes.h"
#include "viewer/shell/panels/commands.h"
#include "viewer/shell/panels/fields.h"
#include "viewer/shell/panels/screens.h"
#include "viewer/shell/state/files.h"
#include "viewer/shell/state/sharing.h"

namespace golad::viewer {
namespace {

constexpr ImU32 kReviewedRow = IM_COL32(255, 196, 110, 64);

ImU32 color_of(Cell cell, const GameModel& model) {
  return to_imgui(model.preferences().palette()[index_of(cell)]);
}

void draw_heading(const GameModel& model) {
  const GameSnapshot& game = model.game();
  if (const auto& result = game.standing.result) {
    label(headline(*result), result->winner ? color_of(*result->winner, model) : kText,
          Font::Heading);
  } else {
    const Cell mover = game.standing.color_to_move();
    label(
        model.is_live() && model.can_act() ? "Your turn" : capitalized(name_of(mover)) + " to move",
        color_of(mover, model), Font::Heading);
    const std::int64_t limit = game.settings.round_limit;
    right_label(fmt::format("Round {}{}", game.standing.rounds + 1,
                            limit > 0 ? fmt::format(" of {}", limit) : ""),
                kFaintText);
  }
  // Room for two lines, so that nothing below moves as the words change.
  const float below =
      ImGui::GetCursorPosY() + 2 * ImGui::GetTextLineHeight() + ImGui::GetStyle().ItemSpacing.y;
  std::string trouble = model.online() != nullptr ? model.online()->trouble() : "";
  if (trouble.empty()) trouble = game.complaint;
  trouble.empty() ? paragraph(model.prompt(), kFaintText) : paragraph(trouble, kWarning);
  ImGui::SetCursorPosY(std::max(below, ImGui::GetCursorPosY()));
}

void draw_seat(App& app, int player) {
  std::optional seat = app.game_model().game().settings.ai[player];
  const float width = scaled(106);
  ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::GetStyle().WindowPadding.x - width);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(8), scaled(2)});
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - scaled(2));
  if (draw_seat_choice(app.game_model().game().settings, seat, width)) {
    app.game_model().set_ai(player, seat);
    app.preferences().opponent = seat.value_or(app.preferences().opponent);
  }
  ImGui::PopStyleVar();
}

void draw_count(const GameSnapshot& game, int player) {
  const Cell color = player_color(player);
  const std::int64_t komi = game.settings.komi[player];
  const std::string cells = with_commas(game.population[color]);
  if (game.growth != nullptr && !game.standing.result) {
    const double komi_share =
        ai::share_covered(static_cast<double>(komi), game.settings.size, *game.growth);
    right_label(
        fmt::format("{:.1f}%{}{}", 100 * share_of(color, game.population, game),
                    game.survey ? fmt::format(" → {:.1f}%", 100 * game.survey->shares[player]) : "",
                    komi > 0 ? fmt::format(" + {:.1f}", 100 * komi_share) : ""),
        kText, Font::Strong);
    return tooltip(fmt::format("Land now ({} cells), and at the end if nobody plants again{}",
                               cells, komi > 0 ? ",\nand the komi for moving later" : ""));
  }
  const bool has_forecast = game.forecast && !game.standing.result;
  right_label(cells + (has_forecast ? " → " + with_commas((*game.forecast)[color]) : "") +
                  (komi > 0 ? " + " + with_commas(komi) : ""),
              kText, Font::Strong);
  tooltip(std::string(has_forecast ? "Cells now, and after the next step" : "Cells") +
          (komi > 0 ? ", and the komi for the last count" : ""));
}

void draw_player(App& app, int player) {
  const GameModel& model = app.game_model();
  const GameSnapshot& game = model.game();
  const Cell color = player_color(player);
  const Standing::Seat& seat = game.standing.seats[player];
  const bool to_move = player == game.standing.mover && !game.standing.result;
  ImGui::PushStyleColor(ImGuiCol_ChildBg,
                        to_move ? IM_COL32(42, 48, 64, 255) : IM_COL32(33, 38, 50, 255));
  ImGui::PushStyleColor(ImGuiCol_Border, to_move ? color_of(color, model) : 0);
  const float height = 2 * (ImGui::GetTextLineHeight() + ImGui::GetStyle().WindowPadding.y) +
                       ImGui::GetStyle().ItemSpacing.y;
  ImGui::BeginChild(std::string(name_of(color)).c_str(), {0, height}, true,
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  cell_icon(color, model.preferences());
  label(capitalized(name_of(color)), seat.out ? kFaintText : kText, Font::Strong);
  if (game.settings.clock_seconds > 0) {
    ImGui::SameLine();
    const std::int64_t left = model.milliseconds_left(player);
    label(clock_text(left), to_move && left < 10'000 ? kWarning : to_move ? kText : kFaintText);
  }
  draw_count(game, player);

  const bool banks = game.settings.passing == Passing::Bank;
  label(seat.out  ? "Out"
        : to_move ? counted(game.actions_left, "action") + " left"
        : banks   ? with_commas(seat.banked) + " banked"
                  : "",
        kFaintText);
  if (model.online() != nullptr) {
    draw_occupant(*model.online(), player);
  } else if (!model.lesson()) {
    draw_seat(app, player);
  }
  ImGui::EndChild();
  ImGui::PopStyleColor(2);
}

void draw_players(App& app) {
  GameModel& model = app.game_model();
  for (int player = 0; player < model.game().settings.players; ++player) draw_player(app, player);
  if (app.preferences().evaluation_bar && model.allows_advice()) draw_evaluation_bar(model);
}

void draw_main_button(App& app) {
  GameModel& model = app.game_model();
  const GameSnapshot& game = model.game();
  const ImVec2 size{share_of_line(1), scaled(42)};
  if (model.online() != nullptr && draw_online_main_button(model, size)) return;
  if (game.standing.result && !model.lesson()) {
    if (primary_button("Rematch", size)) model.rematch();
    return;
  }
  if (const auto& result = game.standing.result) {
    const char* text = result->winner != Cell::Red                   ? "Try again"
                       : *model.lesson() + 1 < std::ssize(lessons()) ? "Next lesson"
                                                                     : "Play a real game";
    if (primary_button(text, size)) app.finish_lesson();
    return tooltip("Enter");
  }
  if (model.is_ai_to_move()) {
    if (option_button(model.is_ai_held() ? "Play on###end" : "Pause the AI###end",
                      model.is_ai_held(), size))
      model.end_turn();
    return tooltip("Enter");
  }
  const bool passes =
      game.staged.empty() && !game.birth && game.settings.passing != Passing::Forbidden;
  const char* text = !passes                                  ? "End turn###end"
                     : game.settings.passing == Passing::Bank ? "Pass and bank###end"
                                                              : "Pass###end";
  // A pass is seldom what a player wants, so it does not shine.
  if (game.staged.empty() ? button(text, size) : primary_button(text, size)) model.end_turn();
  tooltip("Enter");
  if (!game.standing.may_swap(game.settings)) return;
  if (ImGui::Button("Swap sides", {size.x, 0})) model.swap_sides();
  tooltip("Take over red's cells, and give red yours");
}

void draw_advice_buttons(GameModel& model, ImVec2 size) {
  ImGui::SameLine();
  if (button_if(model.can_hint(), model.advisor().hint ? "Take it###hint" : "Hint###hint", size))
    model.hint();
  tooltip(model.allows_advice() ? "Show a good turn, and then take it (H)"
                                : "The host has turned hints off");
  if (!model.is_solvable()) return;
  ImGui::SameLine();
  if (option_button("Solve", model.shows_ratings, size)) model.shows_ratings = !model.shows_ratings;
  tooltip("Show which moves win, draw or lose, and in how many turns (S)");
}

void draw_history_buttons(GameModel& model) {
  const GameSnapshot& game = model.game();
  const ImVec2 size{share_of_line(model.lesson() ? 2 : model.is_solvable() ? 4 : 3), 0};
  if (button_if(game.birth || !game.staged.empty() || game.played > 0, "Undo", size)) model.undo();
  tooltip(model.is_live() && model.can_resign()
              ? "The last click, or else ask to take your last turn back (Ctrl-Z)"
              : "The last click, or else the last turn (Ctrl-Z)");
  ImGui::SameLine();
  if (button_if(game.undone > 0, "Redo", size)) model.thread().act(&TurnBuilder::redo);
  tooltip("Ctrl-Y");
  if (!model.lesson()) draw_advice_buttons(model, size);
}

void draw_variation_buttons(GameModel& model) {
  const ImVec2 size{share_of_line(2), 0};
  if (primary_button("Back to the game", size)) model.thread().act(&TurnBuilder::leave_variation);
  tooltip("These turns are a variation, and the game is kept as it was played");
  ImGui::SameLine();
  if (button("Keep these turns", size)) model.thread().keep_variation();
  tooltip("In place of the rest of the game");
}

void draw_turn_row(GameModel& model, std::size_t row) {
  const GameSnapshot& game = model.game();
  const float left = ImGui::GetCursorPosX();
  // The row that a review speaks of is the turn after the position that shows.
  const bool is_reviewed = row == game.played + 1 && model.swing_at(game.played) != nullptr;
  ImGui::PushStyleColor(ImGuiCol_Header,
                        is_reviewed ? kReviewedRow : ImGui::GetColorU32(ImGuiCol_Header));
  const bool is_lit = is_reviewed || (row == game.played && model.swing_at(row) == nullptr);
  if (ImGui::Selectable("", is_lit))
    model.go_to(row > 0 && model.swing_at(row - 1) != nullptr && !is_reviewed ? row - 1 : row);
  ImGui::PopStyleColor();
  ImGui::SameLine(left);
  label(row == 0 ? "Start" : std::to_string(row), kFaintText);
  if (row > 0) {
    ImGui::SameLine(left + scaled(40));
    cell_icon(game.turns[row - 1].first, model.preferences());
    const bool is_tried = row > game.variation_start.value_or(row);
    label(game.turns[row - 1].second, is_tried                            ? kAccentText
                                      : row <= game.played || is_reviewed ? kText
                                                                          : kFaintText);
    if (const ai::Swing* swing = model.swing_at(row - 1)) {
      right_label(fmt::format("–{:.0f}%", 100 * swing->loss), kWarning, Font::Strong);
    }
  }
}

void draw_turn_list(GameModel& model, float height) {
  const GameSnapshot& game = model.game();
  ImGui::BeginChild("turns", {0, height}, true);
  const float pitch = ImGui::GetTextLineHeightWithSpacing();
  // The next turn stays in sight too, since a review speaks of that.
  const float scroll =
      static_cast<float>(game.played + 2) * pitch + ImGui::GetStyle().WindowPadding.y - height;
  float& followed = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("followed"));
  if (std::exchange(followed, scroll) != scroll) ImGui::SetScrollY(scroll);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(game.turns.size()) + 1, pitch);
  while (clipper.Step()) {
    for (std::size_t row = clipper.DisplayStart; static_cast<int>(row) < clipper.DisplayEnd;
         ++row) {
      ImGui::PushID(static_cast<int>(row));
      draw_turn_row(model, row);
      ImGui::PopID();
    }
  }
  ImGui::EndChild();
}

void draw_lesson_text(const GameModel& model) {
  const Lesson& lesson = lessons()[*model.lesson()];
  label(fmt::format("Lesson {} of {}: {}", *model.lesson() + 1, lessons().size(), lesson.title),
        kWarning, Font::Strong);
  paragraph(lesson.text);
}

/// Chat, the lesson or the turns, in all the height that the footer leaves.
void draw_lists(App& app, ChatPanel& chat) {
  GameModel& model = app.game_model();
  const bool chats = model.online() != nullptr && ChatPanel::draw_tabs(*model.online());
  const float least = !is_compact() ? 30.0F : chats ? 160.0F : 44.0F;
  const float height = std::max(
      ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeightWithSpacing(), scaled(least));
  if (chats) return chat.draw(*model.online(), app.preferences(), height);
  if (!model.lesson()) return draw_turn_list(model, height);
  if (is_compact()) return;
  ImGui::BeginChild("lesson", {0, height}, true);
  draw_lesson_text(model);
  ImGui::EndChild();
}

void draw_more(App& app) {
  GameModel& model = app.game_model();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(8), scaled(is_compact() ? 16 : 8)});
  if (!model.lesson() && model.online() == nullptr &&
      menu_item("Play on over a network…", {}, false, !model.game().has_ended))
    app.ask_to_host_open_game();
  if (menu_item("Save…", "Ctrl-S")) ask_to_save_game(app);
  if (menu_item("Open…", "Ctrl-O")) ask_to_open(app);
  if (menu_item("Copy the game", "Ctrl-C")) app.copy_game();
  if (menu_item("Copy as a full record", "Ctrl-Shift-C")) app.copy_game(true);
  if (menu_item("Copy as a link")) copy_link_to_game(app, site_for_links(app));
  if (menu_item("Paste a game", "Ctrl-V")) paste_clipboard(app);
  if (menu_item("Take this position to the sandbox")) app.game_to_sandbox();
  ImGui::Separator();
  ImGui::MenuItem("Evaluation bar", nullptr, &app.preferences().evaluation_bar);
  draw_preferences(app.preferences());
  ImGui::Separator();
  if (menu_item("Keys", "F1")) app.ask(KeysDialog{});
  ImGui::PopStyleVar();
}

void draw_footer(App& app) {
  GameModel& model = app.game_model();
  const ImVec2 size{share_of_line(3), 0};
  if (button("Home", size)) app.show(Screen::Start);
  ImGui::SameLine();
  if (model.lesson()) {
    if (button("Restart", size)) model.rematch();
  } else if (button_if(model.can_resign(), "Resign", size)) {
    app.ask_to_resign();
  }
  ImGui::SameLine();
  if (button("More…", size)) ImGui::OpenPopup("more");
  const float bottom = is_compact() ? ImGui::GetIO().DisplaySize.y : ImGui::GetItemRectMin().y;
  ImGui::SetNextWindowPos({ImGui::GetItemRectMax().x, bottom - scaled(4)}, ImGuiCond_Always,
                          {1, 1});
  limit_next_window();
  if (!ImGui::BeginPopup("more")) return;
  draw_more(app);
  ImGui::EndPopup();
}

}  // namespace

void draw_game_panel(App& app, ChatPanel& chat) {
  GameModel& model = app.game_model();
  const bool is_cramped =
      is_compact() ||
      ImGui::GetWindowHeight() < scaled((model.online() != nullptr ? 660.0F : 580.0F) +
                                        60.0F * static_cast<float>(model.game().settings.players));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(14), scaled(is_cramped ? 5 : 10)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(8), scaled(is_cramped ? 4 : 8)});
  ImGui::Spacing();
  draw_heading(model);
  // On a phone, what a turn needs comes first.
  if (is_compact() && model.lesson()) draw_lesson_text(model);
  if (!is_compact()) draw_players(app);
  draw_main_button(app);
  draw_history_buttons(model);
  if (model.online() != nullptr) draw_offers(app);
  if (is_compact()) draw_players(app);
  if (model.game().variation_start) {
    draw_variation_buttons(model);
  } else if (!model.lesson()) {
    draw_review(model);
  }
  const float spare =
      ImGui::GetContentRegionAvail().y - scaled(model.online() != nullptr ? 200 : 130);
  if (model.game().is_large() && !model.lesson() && spare > scaled(40))
    draw_shares_graph(model, std::min(spare, scaled(110)));
  draw_lists(app, chat);
  ImGui::PopStyleVar(2);
  draw_footer(app);
}

}  // namespace golad::viewer
