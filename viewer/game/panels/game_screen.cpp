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

void draw_game(App& app, BoardView& view, const Input& input) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float board_width = screen.x - scaled(kSidePanelWidth);
  pan_by_keys(app.game_model().camera(), input);
  run_typed_commands(app, game_menus(), input);
  {
    const Panel panel("game board", {0, 0}, {board_width, screen.y},
                      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PushClipRect({0, 0}, {board_width, screen.y}, false);
    draw_game_board(app.game_model(), view, input);
    ImGui::PopClipRect();
  }
  {
    const Panel panel("game panel", {board_width, 0}, {screen.x - board_width, screen.y},
                      ImGuiWindowFlags_NoBringToFrontOnFocus);
    draw_game_panel(app);
  }
  if (app.game_model().announces_result() && !app.game_model().animation())
    draw_result(app.game_model(), {board_width / 2, scaled(12)});
}

}  // namespace golad::viewer
