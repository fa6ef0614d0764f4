// The column beside a game's board.

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/io/text.h"
#include "viewer/game/panels/game_panels.h"
#include "viewer/game/state/tutorial.h"
#include "viewer/ui/panels/cell_shapes.h"

namespace golad::viewer {
namespace {

constexpr ImU32 kReviewedRow = IM_COL32(255, 196, 110, 64);

void draw_heading(const GameModel& model) {
  const GameSnapshot& game = model.game();
  if (const auto& result = game.standing.result) {
    label(headline(*result),
          result->winner ? color_of(*result->winner, model.preferences()) : kText, Font::Heading);
  } else {
    const Cell mover = game.standing.color_to_move();
    label(model.session().is_live() && model.can_act() ? "Your turn"
                                                       : capitalized(name_of(mover)) + " to move",
          color_of(mover, model.preferences()), Font::Heading);
    const std::int64_t limit = game.settings.round_limit;
    right_label(fmt::format("Round {}{}", game.standing.rounds + 1,
                            limit > 0 ? fmt::format(" of {}", limit) : ""),
                kFaintText);
  }
  // Room for two lines, so that nothing below moves as the words change.
  const float below =
      ImGui::GetCursorPosY() + 2 * ImGui::GetTextLineHeight() + ImGui::GetStyle().ItemSpacing.y;
  const std::string warning = model.session().warning();
  warning.empty() ? paragraph(model.prompt(), kFaintText) : paragraph(warning, kWarning);
  ImGui::SetCursorPosY(std::max(below, ImGui::GetCursorPosY()));
}

void draw_count(const GameSnapshot& game, int player) {
  const Cell color = player_color(player);
  const std::int64_t komi = game.settings.komi[player];
  const std::string cells = with_commas(game.population[color]);
  if (game.growth != nullptr && !game.standing.result) {
    const double komi_share =
        ai::share_covered(static_cast<double>(komi), game.settings.size, *game.growth);
    right_label(
        fmt::format(
            "{:.1f}%{}{}", 100 * share_of(color, game.population, game),
            game.summary ? fmt::format(" → {:.1f}%", 100 * game.summary->shares[player]) : "",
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

void draw_lesson_text(int number) {
  const Lesson& lesson = lessons()[number];
  label(fmt::format("Lesson {} of {}: {}", number + 1, lessons().size(), lesson.title), kWarning,
        Font::Strong);
  paragraph(lesson.text);
}

void draw_more(Preferences& preferences, Commands& commands) {
  using enum CommandId;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(8), scaled(is_compact() ? 16 : 8)});
  for (const CommandId id :
       {HostGame, SaveGame, Open, CopyGame, CopyRecord, CopyGameLink, PasteInGame, GameToSandbox})
    command_item(commands, id);
  ImGui::Separator();
  command_item(commands, ShowEvaluation);
  draw_preferences(preferences);
  ImGui::Separator();
  command_item(commands, ListKeys);
  ImGui::PopStyleVar();
}

void draw_footer(Preferences& preferences, Commands& commands) {
  const ImVec2 size{share_of_line(3), 0};
  command_button(commands, CommandId::StartScreen, size);
  ImGui::SameLine();
  // A session offers one of these two.
  command_button(commands, CommandId::RestartLesson, size);
  command_button(commands, CommandId::Resign, size);
  ImGui::SameLine();
  if (button("More…", size)) ImGui::OpenPopup("more");
  const float bottom = is_compact() ? ImGui::GetIO().DisplaySize.y : ImGui::GetItemRectMin().y;
  ImGui::SetNextWindowPos({ImGui::GetItemRectMax().x, bottom - scaled(4)}, ImGuiCond_Always,
                          {1, 1});
  limit_next_window();
  if (!ImGui::BeginPopup("more")) return;
  draw_more(preferences, commands);
  ImGui::EndPopup();
}

}  // namespace

void GamePanel::draw_seat(int player) {
  std::optional seat = model_.game().settings.ai[player];
  const float width = scaled(106);
  ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::GetStyle().WindowPadding.x - width);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(8), scaled(2)});
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - scaled(2));
  if (draw_seat_choice(model_.game().settings, seat, width)) {
    model_.thread().set_ai(player, seat);
    model_.preferences().opponent = seat.value_or(model_.preferences().opponent);
  }
  ImGui::PopStyleVar();
}

void GamePanel::draw_player(int player) {
  const GameSnapshot& game = model_.game();
  const Cell color = player_color(player);
  const Standing::Seat& seat = game.standing.seats[player];
  const bool to_move = player == game.standing.mover && !game.standing.result;
  ImGui::PushStyleColor(ImGuiCol_ChildBg,
                        to_move ? IM_COL32(42, 48, 64, 255) : IM_COL32(33, 38, 50, 255));
  ImGui::PushStyleColor(ImGuiCol_Border, to_move ? color_of(color, model_.preferences()) : 0);
  const float height = 2 * (ImGui::GetTextLineHeight() + ImGui::GetStyle().WindowPadding.y) +
                       ImGui::GetStyle().ItemSpacing.y;
  ImGui::BeginChild(std::string(name_of(color)).c_str(), {0, height}, true,
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  cell_icon(color, model_.preferences());
  label(capitalized(name_of(color)), seat.out ? kFaintText : kText, Font::Strong);
  if (game.settings.clock_seconds > 0) {
    ImGui::SameLine();
    const std::int64_t left = model_.session().milliseconds_left(player);
    label(clock_text(left), to_move && left < 10'000 ? kWarning : to_move ? kText : kFaintText);
  }
  draw_count(game, player);

  const bool banks = game.settings.passing == Passing::Bank;
  label(seat.out  ? "Out"
        : to_move ? counted(game.actions_left, "action") + " left"
        : banks   ? with_commas(seat.banked) + " banked"
                  : "",
        kFaintText);
  draw_seat(player);
  ImGui::EndChild();
  ImGui::PopStyleColor(2);
}

void GamePanel::draw_players() {
  for (int player = 0; player < model_.game().settings.players; ++player) draw_player(player);
  if (model_.preferences().evaluation_bar && model_.session().allows_advice())
    draw_evaluation_bar(model_);
}

void GamePanel::draw_graph_above(float rest) {
  const float spare = ImGui::GetContentRegionAvail().y - scaled(rest);
  if (model_.game().is_large() && spare > scaled(40))
    draw_shares_graph(model_, std::min(spare, scaled(110)));
}

float GamePanel::list_height(float least_on_phone) {
  return std::max(ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeightWithSpacing(),
                  scaled(is_compact() ? least_on_phone : 30));
}

void GamePanel::draw_list() { draw_turn_list(model_, list_height()); }

void GamePanel::draw() {
  using enum CommandId;
  const auto players = static_cast<float>(model_.game().settings.players);
  const bool is_cramped =
      is_compact() || ImGui::GetWindowHeight() < scaled(roomy_height() + 60 * players);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(14), scaled(is_cramped ? 5 : 10)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(8), scaled(is_cramped ? 4 : 8)});
  ImGui::Spacing();
  draw_heading(model_);
  draw_below_heading();
  // On a phone, what a turn needs comes before the players.
  if (!is_compact()) draw_players();
  command_row(commands_, {EndTurn, BackToLiveGame, FinishLesson, Rematch, GoToRematch}, scaled(42));
  command_row(commands_, {SwapSides});
  command_row(commands_, {UndoTurn, RedoTurn, Hint, Solve});
  draw_below_buttons();
  if (is_compact()) draw_players();
  command_row(commands_, {LeaveVariation, KeepVariation});
  draw_review(model_, commands_);
  draw_graph();
  draw_list();
  ImGui::PopStyleVar(2);
  draw_footer(model_.preferences(), commands_);
}

void LessonPanel::draw_below_heading() {
  if (is_compact()) draw_lesson_text(lesson_);
}

void LessonPanel::draw_list() {
  if (is_compact()) return;
  ImGui::BeginChild("lesson", {0, list_height()}, true);
  draw_lesson_text(lesson_);
  ImGui::EndChild();
}

}  // namespace golad::viewer
