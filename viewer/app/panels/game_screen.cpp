#include <algorithm>
#include <cmath>

#include "viewer/app/panels/screens.h"
#include "viewer/game/state/tutorial.h"

namespace golad::viewer {
namespace {

void draw_result(const GameModel& model, ImVec2 top_center) {
  const Result& result = *model.game().standing.result;
  const CardWindow card("result", top_center, {0.5F, 0}, scaled(360));
  centered_label(headline(result),
                 result.winner ? color_of(*result.winner, model.preferences()) : kText,
                 Font::Heading);
  centered_label(explanation(result), kFaintText);
}

/// The board's bottom right corner. The panel has the rest.
ImVec2 end_of_board(ImVec2 screen, float top) {
  if (!is_upright()) return {screen.x - scaled(is_compact() ? 300 : kSidePanelWidth), screen.y};
  // What a turn needs is at the panel's top, and in sight without scrolling.
  constexpr float kLeastPanel = 220;
  return {screen.x, std::round(std::min(top + screen.x, screen.y - scaled(kLeastPanel)))};
}

}  // namespace

void GameScreen::draw_panel(App& app) {
  GameModel& model = app.game_model();
  if (auto* online = model.session_as<OnlineSession>())
    return OnlinePanel(model, app, *online, chat_).draw();
  if (const auto* lesson = model.session_as<LessonSession>())
    return LessonPanel(model, app, lesson->number()).draw();
  GamePanel(model, app).draw();
}

void GameScreen::draw(App& app, BoardView& view, const Input& input) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  pan_by_keys(app.game_model().camera(), input);
  GameModel& model = app.game_model();
  const float top = model.game().is_large() ? game_toolbar_height() : 0;
  const ImVec2 end = end_of_board(screen, top);
  {
    const Panel panel("game board", {0, top}, {end.x, end.y - top},
                      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PushClipRect({0, top}, end, false);
    board_.draw(model, view, input);
    ImGui::PopClipRect();
  }
  if (model.game().is_large()) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(10), scaled(7)});
    const Panel panel("game tools", {0, 0}, {end.x, top},
                      ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoScrollbar);
    ImGui::PopStyleVar();
    draw_game_toolbar(model, app);
  }
  if (const std::shared_ptr summary = model.game().summary; summary && app.preferences().minimap) {
    minimap_.draw(model.camera(), {end.x - scaled(10), end.y - scaled(10)}, summary->overview,
                  summary->tint);
  }
  {
    const ImVec2 corner = is_upright() ? ImVec2{0, end.y} : ImVec2{end.x, 0};
    const Panel panel("game panel", corner, {screen.x - corner.x, screen.y - corner.y},
                      ImGuiWindowFlags_NoBringToFrontOnFocus, is_compact());
    draw_panel(app);
  }
  // A phone has no room over its board, and the panel says the same.
  if (model.announces_result() && !model.animation() && !is_compact())
    draw_result(model, {end.x / 2, top + scaled(12)});
}

}  // namespace golad::viewer
