#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/game/setting_text.h"
#include "core/io/text.h"
#include "viewer/game/panels/fault_marks.h"
#include "viewer/game/panels/game_panels.h"
#include "viewer/game/panels/map_marks.h"

namespace golad::viewer {
namespace {

/// Fills a box with each player's share, side by side or one above the other.
void draw_shares(const GameModel& model, const ai::Chances& chances, ImVec2 first, ImVec2 last,
                 bool upright) {
  float start = 0;
  for (int player = 0; player < model.game().settings.players; ++player) {
    const float end = start + static_cast<float>(chances[player]);
    const auto at = [&](float share, ImVec2 corner) {
      return upright ? ImVec2{corner.x, std::round(last.y + share * (first.y - last.y))}
                     : ImVec2{std::round(first.x + share * (last.x - first.x)), corner.y};
    };
    fill_rect(at(start, first), at(end, last), color_of(player_color(player), model.preferences()));
    start = end;
  }
}

std::string text_of(const ai::Chances& chances, int players) {
  std::string text;
  for (int player = 0; player < players; ++player) {
    text += fmt::format("{}{} {:.0f}%", player > 0 ? ", " : "", tr(name_of(player_color(player))),
                        100 * chances[player]);
  }
  return text;
}

void draw_review_graph(GameModel& model, const ai::Review& review) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{share_of_line(1), scaled(is_compact() ? 36 : 56)};
  ImGui::InvisibleButton("review", size);
  const auto count = static_cast<float>(review.chances.size());
  const auto x_of = [&](std::size_t played, float within) {
    return std::round(corner.x + size.x * (static_cast<float>(played) + within) / count);
  };
  const float bottom = corner.y + size.y;
  for (std::size_t played = 0; played < review.chances.size(); ++played) {
    draw_shares(model, review.chances[played], {x_of(played, 0), corner.y},
                {x_of(played, 1), bottom}, true);
  }
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, corner + size, IM_COL32(17, 20, 27, 70));
  const float now = x_of(model.game().played, 0.5F);
  list.AddRectFilled({now - scaled(1), corner.y}, {now + scaled(1), bottom}, kText);
  for (const ai::Swing& swing : review.swings) {
    const ImVec2 place{x_of(swing.turn, 0.5F), corner.y + size.y / 2};
    list.AddCircleFilled(place, scaled(5), kWell);
    list.AddCircleFilled(place, scaled(3.5F), kWarning);
  }
  const auto pointed = static_cast<std::size_t>(
      std::clamp((ImGui::GetIO().MousePos.x - corner.x) / size.x * count, 0.0F, count - 1));
  tooltip(tr_count(pointed, "After {} turn: {}", "After {} turns: {}",
                   text_of(review.chances[pointed], model.game().settings.players)));
  if (ImGui::IsItemActive() && pointed != model.game().played) model.go_to(pointed);
}

void draw_legend() {
  label(tr("Played"), kPlayedMark);
  ImGui::SameLine(0, scaled(16));
  label(tr("Better"), kAdvisedMark);
  ImGui::SameLine(0, scaled(16));
  label(tr(is_compact() ? "Punished" : "How it is punished"), kRefutationMark);
}

}  // namespace

bool draw_seat_choice(const Settings& settings, int player, std::optional<Level>& seat,
                      float width) {
  const bool is_solvable = !solver::why_not_solvable(settings);
  const auto seat_title = [&](std::optional<Level> level) {
    if (!level) return std::string("Person");
    return level == Level::Master && is_solvable ? "Perfect" : title_of(*level);
  };
  const std::optional before = seat;
  const std::string name = capitalized(name_of(player_color(player))) + "'s seat";
  if (!begin_dropdown(name.c_str(), tr(seat_title(seat)), width)) return false;
  if (menu_item("Person", {}, !seat)) seat.reset();
  for (int rank = 1; rank <= kRanks; ++rank) {
    const Level level = level_of_rank(rank);
    if (menu_item(seat_title(level).c_str(), {}, seat == level)) seat = level;
    tooltip(tr(level == Level::Master && is_solvable ? "This board is small enough to be solved"
                                                     : description_of(level)));
  }
  ImGui::EndPopup();
  return seat != before;
}

void draw_evaluation_bar(const GameModel& model, float height) {
  if (!model.preferences().evaluation_bar || !model.session().allows_advice()) return;
  const ImVec2 size{share_of_line(1), height};
  const ImVec2 corner = draw_well(size, 0);
  const std::optional<ai::Chances>& chances = model.ai_threads().chances;
  if (!chances) return;
  draw_shares(model, *chances, corner, corner + size, false);
  const bool is_head_start =
      model.game().played == 0 && (*chances)[0] > 0.7 && !model.game().is_large();
  tooltip(tr("Chances as the AI sees them: {}", text_of(*chances, model.game().settings.players)) +
          (is_head_start ? '\n' + tr("Moving first is worth a lot on a small board, unless the "
                                     "start is an even one.")
                         : ""));
}

void draw_review(GameModel& model, Commands& commands) {
  if (!commands.state_of(CommandId::Review).is_offered) return;
  const AiThreads& threads = model.ai_threads();
  if (const std::optional done = threads.review_progress())
    return ImGui::ProgressBar(static_cast<float>(*done), {share_of_line(1), 0},
                              tr("Reviewing…").c_str());
  const ai::Swing* swing = model.swing_at(model.game().played);
  // The words must not scroll out of a phone's sight, nor move a desktop's button.
  if (swing != nullptr && is_compact()) draw_faults(*swing);
  if (threads.review) draw_review_graph(model, *threads.review);
  // A phone has it among the buttons, which never scroll away.
  if (!is_compact()) command_row(commands, {CommandId::Review, CommandId::PracticeBlunders});
  if (swing == nullptr) return;
  draw_legend();
  if (!is_compact()) draw_faults(*swing);
}

}  // namespace golad::viewer
