#include "viewer/shell/panels/commands.h"
#include "viewer/shell/panels/screens.h"
#include "viewer/shell/panels/widgets.h"

namespace golad::viewer {
namespace {

void draw_result(const GameModel& model, ImVec2 top_center) {
  const Result& result = *model.game().standing.result;
  const Card card("result", top_center, {0.5F, 0}, scaled(360));
  centered_label(
      headline(result),
      result.winner ? to_imgui(model.preferences().palette()[index_of(*result.winner)]) : kText,
      Font::Heading);
  centered_label(explanation(result), kFaintText);
}

}  // namespace

void GameScreen::draw(App& app, BoardView& view, const Input& input) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float board_width = screen.x - scaled(kSidePanelWidth);
  pan_by_keys(app.game_model().camera(), input);
  run_typed_commands(app, game_menus(), input);
  GameModel& model = app.game_model();
  const float top = model.game().is_large() ? scaled(44) : 0;
  {
    const Panel panel("game board", {0, top}, {board_width, screen.y - top},
                      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PushClipRect({0, top}, {board_width, screen.y}, false);
    draw_board(model, view, input);
    ImGui::PopClipRect();
  }
  if (model.game().is_large()) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(10), scaled(7)});
    const Panel panel("game tools", {0, 0}, {board_width, top},
                      ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoScrollbar);
    ImGui::PopStyleVar();
    draw_game_toolbar(app);
  }
  if (const std::shared_ptr survey = model.game().survey; survey && app.preferences().minimap) {
    minimap_.draw(model.camera(), {board_width - scaled(10), screen.y - scaled(10)},
                  survey->overview, survey->tint);
  }
  {
    const Panel panel("game panel", {board_width, 0}, {screen.x - board_width, screen.y},
                      ImGuiWindowFlags_NoBringToFrontOnFocus);
    draw_game_panel(app, chat_);
  }
  if (model.announces_result() && !model.animation())
    draw_result(model, {board_width / 2, top + scaled(12)});
}

}  // namespace golad::viewer
