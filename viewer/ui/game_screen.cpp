#include <GLFW/glfw3.h>

#include "viewer/ui/screens.h"
#include "viewer/ui/widgets.h"

namespace golad::viewer {
namespace {

void handle_shortcut(App& app, KeyPress press) {
  const bool shifted = (press.modifiers & GLFW_MOD_SHIFT) != 0;
  if (press.key == GLFW_KEY_Z) app.play().match().act(shifted ? &Table::redo : &Table::undo);
  if (press.key == GLFW_KEY_Y) app.play().match().act(&Table::redo);
  if (press.key == GLFW_KEY_S) app.dialog = Dialog::Save;
  if (press.key == GLFW_KEY_C) app.copy_ios_string();
}

void handle_keys(App& app, const Typing& typing) {
  Play& play = app.play();
  steer_by_keys(play.camera(), typing);
  for (const KeyPress press : typing.keys) {
    if ((press.modifiers & GLFW_MOD_CONTROL) != 0) handle_shortcut(app, press);
    const bool enter = press.key == GLFW_KEY_ENTER || press.key == GLFW_KEY_KP_ENTER;
    if (enter && !press.repeated) play.end_turn();
    if (press.key == GLFW_KEY_BACKSPACE) play.match().act(&Table::undo);
  }
  for (const char32_t character : typing.characters) {
    if (character == 'f') play.fit();
    if (character == 'l') play.visit_last_turn();
    if (character == 'b') play.brush = play.brush == Brush::Kill ? Brush::Plant : Brush::Kill;
  }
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
  const float board_width = screen.x - scaled(340);
  handle_keys(app, typing);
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
  if (app.play().game().standing.result && !app.play().animation())
    draw_result(app.play(), {board_width / 2, scaled(12)});
}

}  // namespace golad::viewer
