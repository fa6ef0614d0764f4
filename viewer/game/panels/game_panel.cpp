// The column beside a game's board.

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/game/setting_text.h"
#include "core/io/text.h"
#include "viewer/game/panels/game_panels.h"
#include "viewer/ui/panels/cell_shapes.h"
#include "viewer/ui/panels/layout_file.h"
#include "viewer/ui/panels/narration.h"

namespace golad::viewer {
namespace {

constexpr ImU32 kReviewedRow = IM_COL32(255, 196, 110, 64);

void draw_count(const GameSnapshot& game, int player) {
  const std::int64_t komi = game.settings.komi[player];
  if (game.growth != nullptr && !game.standing.result) {
    const double komi_share =
        ai::share_covered(static_cast<double>(komi), game.settings.size, *game.growth);
    right_label(
        count_text(game, player) + (komi > 0 ? fmt::format(" + {:.1f}", 100 * komi_share) : ""),
        kText, Font::Strong);
    const std::string cells = with_commas(game.population[player_color(player)]);
    return tooltip(komi > 0
                       ? tr("Land now ({} cells), and at the end if nobody plants again,\nand the "
                            "komi for moving later",
                            cells)
                       : tr("Land now ({} cells), and at the end if nobody plants again", cells));
  }
  right_label(count_text(game, player) + (komi > 0 ? " + " + with_commas(komi) : ""), kText,
              Font::Strong);
  if (game.forecast && !game.standing.result)
    return tooltip(tr(komi > 0
                          ? "Cells now, and after the next step, and the komi for the last count"
                          : "Cells now, and after the next step"));
  tooltip(tr(komi > 0 ? "Cells, and the komi for the last count" : "Cells"));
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
  label(row == 0 ? tr("Start##position") : std::to_string(row), kFaintText);
  if (row > 0) {
    ImGui::SameLine(left + scaled(40));
    cell_icon(game.turns[row - 1].first, model.preferences());
    const bool is_tried = row > game.variation_start.value_or(row);
    label(tr_message(game.turns[row - 1].second), is_tried                            ? kAccentText
                                                  : row <= game.played || is_reviewed ? kText
                                                                                      : kFaintText);
    if (const ai::Swing* swing = model.swing_at(row - 1)) {
      right_label(fmt::format("–{:.0f}%", 100 * swing->loss), kWarning, Font::Strong);
    }
  }
}

}  // namespace

std::string count_text(const GameSnapshot& game, int player) {
  const Cell color = player_color(player);
  if (game.standing.result) return with_commas(game.population[color]);
  if (game.growth == nullptr)
    return with_commas(game.population[color]) +
           (game.forecast ? " → " + with_commas((*game.forecast)[color]) : "");
  return fmt::format(
      "{:.1f}%{}", 100 * share_of(color, game.population, game),
      game.summary ? fmt::format(" → {:.1f}%", 100 * game.summary->shares[player]) : "");
}

ImU32 clock_color(const GameModel& model, int player) {
  const Standing& standing = model.game().standing;
  if (player != standing.mover || standing.result) return kFaintText;
  return model.session().milliseconds_left(player) < kLowMilliseconds ? kWarning : kText;
}

std::string headline_to_translate(const Standing& standing) {
  if (!standing.result) return capitalized(name_of(standing.color_to_move())) + " to move";
  return standing.result->winner ? headline(*standing.result) : "Draw##result";
}

void GamePanel::draw_heading() const {
  const GameSnapshot& game = model_.game();
  const auto& result = game.standing.result;
  const std::optional<Cell> color = result ? result->winner : game.standing.color_to_move();
  const ImU32 ink = color ? color_of(*color, model_.preferences()) : kText;
  const bool is_own_turn = model_.session().is_live() && model_.can_act();
  const std::string state = is_own_turn ? "Your turn" : headline_to_translate(game.standing);
  const std::int64_t limit = game.settings.round_limit;
  const std::string round = limit > 0 ? tr("Round {} of {}", game.standing.rounds + 1, limit)
                                      : tr("Round {}", game.standing.rounds + 1);

  const bool is_analysis = model_.session().is_analysis();
  const bool is_past = is_analysis || model_.session().looks_back();
  const std::string title = is_analysis ? "Analysis" : is_past ? "Earlier turn" : state;
  const std::string aside = is_past ? tr(state) : result ? "" : round;
  label(tr(title), is_past ? kAccentText : ink, is_compact() ? Font::Strong : Font::Heading);
  note_item(title);
  const float room =
      ImGui::GetWindowPos().x + ImGui::GetWindowContentRegionMax().x - ImGui::GetItemRectMax().x;
  const bool is_rated = game.notes.is_rated && !game.has_ended && !is_past;
  for (const std::string& text : {is_rated ? tr("{}, rated", aside) : aside, aside}) {
    if (width_of(text) + scaled(4) < room) return right_label(text, is_past ? ink : kFaintText);
  }
}

void GamePanel::draw_prompt() const {
  const std::string warning = model_.session().warning();
  // A reason to wait may hold a player's name.
  const bool has_name = !model_.session().reason_to_wait().empty();
  const std::string text = !warning.empty() ? for_pointer(warning)
                           : has_name       ? tr_message(model_.prompt())
                                            : for_pointer(model_.prompt());
  paragraph(text, warning.empty() ? kFaintText : kWarning);
  narrate("prompt", text);
}

void GamePanel::draw_turn_list(float height) const {
  const GameSnapshot& game = model_.game();
  const ChildWindow window("turns", {0, height}, true);
  const float pitch = ImGui::GetTextLineHeightWithSpacing();
  // The next turn stays in sight too, since a review speaks of that.
  const float scroll =
      static_cast<float>(game.played + 2) * pitch + ImGui::GetStyle().WindowPadding.y - height;
  float& followed = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("followed"));
  if (std::exchange(followed, scroll) != scroll) ImGui::SetScrollY(scroll);
  for_each_row(game.turns.size() + 1, pitch, [&](int row) {
    const ScopedId id(row);
    draw_turn_row(model_, row);
  });
}

std::string GamePanel::seat_name(int player) const {
  const std::optional<Level> level = model_.game().settings.ai[player];
  return tr(level && model_.session().runs_ai() ? title_of(*level)
                                                : capitalized(name_of(player_color(player))));
}

void GamePanel::draw_seat(int player) {
  std::optional seat = model_.game().settings.ai[player];
  const float width = scaled_with_text(106);
  ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::GetStyle().WindowPadding.x - width);
  const FramePadding padding(scaled(8), scaled(2));
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - scaled(2));
  if (draw_seat_choice(model_.game().settings, player, seat, width)) {
    model_.thread().set_ai(player, seat);
    model_.preferences().opponent = seat.value_or(model_.preferences().opponent);
  }
}

void GamePanel::draw_player(int player) {
  const GameSnapshot& game = model_.game();
  const Cell color = player_color(player);
  const Standing::Seat& seat = game.standing.seats[player];
  const bool to_move = player == game.standing.mover && !game.standing.result;
  const ScopedColor ground(ImGuiCol_ChildBg,
                           to_move ? IM_COL32(42, 48, 64, 255) : IM_COL32(33, 38, 50, 255));
  const ScopedColor border(ImGuiCol_Border, to_move ? color_of(color, model_.preferences()) : 0);
  const float height = 2 * (ImGui::GetTextLineHeight() + ImGui::GetStyle().WindowPadding.y) +
                       ImGui::GetStyle().ItemSpacing.y;
  const ChildWindow window(std::string(name_of(color)).c_str(), {0, height}, true,
                           ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  cell_icon(color, model_.preferences());
  label(tr(capitalized(name_of(color))), seat.out ? kFaintText : kText, Font::Strong);
  if (game.settings.clock_seconds > 0) {
    ImGui::SameLine();
    label(clock_text(model_.session().milliseconds_left(player)), clock_color(model_, player));
  }
  draw_count(game, player);

  const bool banks = game.settings.passing == Passing::Bank;
  label(seat.out  ? tr("Out")
        : to_move ? tr_count(game.actions_left, "{} action left", "{} actions left")
        : banks   ? tr("{} banked", with_commas(seat.banked))
                  : "",
        kFaintText);
  draw_seat(player);
}

void GamePanel::draw_players() {
  for (int player = 0; player < model_.game().settings.players; ++player) draw_player(player);
}

void GamePanel::draw_graph_above(float rest) {
  const float spare = ImGui::GetContentRegionAvail().y - scaled(rest);
  if (model_.game().is_large() && spare > scaled(40))
    draw_shares_graph(model_, std::min(spare, scaled(110)));
}

float GamePanel::list_height() {
  return std::max(ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeightWithSpacing(),
                  scaled(30));
}

void GamePanel::draw_list() { draw_turn_list(list_height()); }

void GamePanel::draw_main_button(float width) {
  using enum CommandId;
  command_row(
      commands_,
      {EndTurn, BackToLiveGame, FinishLesson, FinishPuzzle, Rematch, PlayNextRank, GoToRematch},
      scaled(kMainButtonHeight), width);
}

ImU32 GamePanel::offer_color() const {
  return commands_.state_of(CommandId::AcceptOffer).is_offered ? kWarning : kFaintText;
}

void GamePanel::draw_offer() {
  const std::string offer = tr_message(offer_text());
  if (offer.empty()) return;
  paragraph(offer, offer_color());
  narrate("offer", offer);
  command_row(commands_, {CommandId::AcceptOffer, CommandId::DeclineOffer});
}

void GamePanel::draw_more() {
  using enum CommandId;
  for (const CommandId id :
       {ListLessons, ShowPuzzles, ShowRating, HostGame, SaveGame, FilmGame, Open, ShowLibrary,
        CopyGame, CopyRecord, CopyGameLink, CopyGameHtml, PasteInGame, GameToSandbox})
    command_item(commands_, id);
  ImGui::Separator();
  command_item(commands_, ShowEvaluation);
  command_item(commands_, Mute, "Mute sounds");
  draw_preferences(model_.preferences());
  if (is_touched()) return;
  ImGui::Separator();
  command_item(commands_, ListKeys);
}

void GamePanel::draw_footer() {
  const ImVec2 size{share_of_line(4), 0};
  command_button(commands_, CommandId::StartScreen, size);
  ImGui::SameLine();
  command_button(commands_, CommandId::Mute, size);
  ImGui::SameLine();
  // A session offers one of these at most.
  command_button(commands_, CommandId::RestartLesson, size);
  command_button(commands_, CommandId::Resign, size);
  ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - size.x);
  if (!begin_menu("more", button("More…", size))) return;
  draw_more();
  ImGui::EndPopup();
}

void GamePanel::draw_column() {
  using enum CommandId;
  const auto players = static_cast<float>(model_.game().settings.players);
  const bool is_cramped = ImGui::GetWindowHeight() < scaled(roomy_height() + 60 * players);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(14), scaled(is_cramped ? 5 : 10)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(8), scaled(is_cramped ? 4 : 8)});
  ImGui::Spacing();
  draw_heading();
  // Room for the longest, so that nothing below moves as the words change.
  const float below = ImGui::GetCursorPosY() + prompt_lines() * ImGui::GetTextLineHeight() +
                      ImGui::GetStyle().ItemSpacing.y;
  draw_prompt();
  ImGui::SetCursorPosY(std::max(below, ImGui::GetCursorPosY()));
  draw_players();
  draw_evaluation_bar(model_, scaled(8));
  draw_main_button(0);
  command_row(commands_, {SwapSides});
  command_row(commands_, {UndoTurn, RedoTurn, Hint, Solve});
  draw_offer();
  draw_session_buttons();
  command_row(commands_, {LeaveVariation, KeepVariation});
  draw_review(model_, commands_);
  draw_graph();
  draw_list();
  ImGui::PopStyleVar(2);
  draw_footer();
}

}  // namespace golad::viewer
