#include "core/base/text.h"
#include "viewer/state/files.h"
#include "viewer/ui/screens.h"
#include "viewer/ui/widgets.h"

namespace golad::viewer {
namespace {

void switch_ratings(App& app) {
  Play& play = app.play();
  if (play.is_solvable()) play.shows_ratings = !play.shows_ratings;
  if (const auto why = solver::why_not_solvable(play.game().settings))
    app.inbox().announce(capitalized(*why) + '.');
}

void handle_key(App& app, const std::string& key) {
  Play& play = app.play();
  Camera& camera = play.camera();
  const bool is_over = play.game().standing.result.has_value();
  if (key == "Enter" && !is_over) play.end_turn();
  if (key == "Enter" && is_over && play.lesson()) app.finish_lesson();
  if (key == "Ctrl-Z" || key == "Backspace") play.match().act(&Table::undo);
  if (key == "Ctrl-Y" || key == "Ctrl-Shift-Z") play.match().act(&Table::redo);
  if (key == "Ctrl-S") ask_to_save_game(app);
  if (key == "Ctrl-C") app.copy_ios_string();
  if (key == "[") camera.begin_glide(camera.area_center(), 0.5);
  if (key == "]") camera.begin_glide(camera.area_center(), 2);
  if (key == "F") play.fit();
  if (key == "H") play.hint();
  if (key == "R") play.review();
  if (key == "S") switch_ratings(app);
  if (key == "L") play.visit_last_turn();
  if (key == "B") play.switch_brush();
}

void draw_result(const Play& play, ImVec2 top_center) {
  const Result& result = *play.game().standing.result;
  const Card card("result", top_center, {0.5F, 0}, scaled(360));
  centered_label(
      headline(result),
      result.winner ? to_imgui(play.preferences().palette()[index_of(*result.winner)]) : kText,
      Font::Heading);
  centered_label(explanation(result), kFaintText);
}

}  // namespace

void draw_game(App& app, BoardView& view, const Typing& typing) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float board_width = screen.x - scaled(kSidePanelWidth);
  pan_by_keys(app.play().camera(), typing);
  for (const std::string& key : typing.keys) handle_key(app, key);
  {
    const Panel panel("game board", {0, 0}, {board_width, screen.y},
                      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PushClipRect({0, 0}, {board_width, screen.y}, false);
    draw_game_board(app.play(), view);
    ImGui::PopClipRect();
  }
  {
    const Panel panel("game panel", {board_width, 0}, {screen.x - board_width, screen.y},
                      ImGuiWindowFlags_NoBringToFrontOnFocus);
    draw_game_panel(app);
  }
  if (app.play().announces_result() && !app.play().animation())
    draw_result(app.play(), {board_width / 2, scaled(12)});
}

}  // namespace golad::viewer
