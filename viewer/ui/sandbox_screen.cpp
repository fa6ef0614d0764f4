#include "viewer/ui/screens.h"

#include <GLFW/glfw3.h>

#include "viewer/ui/widgets.h"

namespace golad::viewer {
namespace {

void handle_keys(Sandbox& sandbox, const Typing& typing) {
  steer_by_keys(sandbox.camera(), typing);
  for (const KeyPress press : typing.keys) {
    if (press.key == GLFW_KEY_ENTER || press.key == GLFW_KEY_KP_ENTER) {
      sandbox.set_running(!sandbox.running());
    }
    if (press.key == GLFW_KEY_ESCAPE) sandbox.set_running(false);
  }
  for (const char32_t character : typing.characters) {
    if (character == ' ') sandbox.step(1);
    if (character == 'f' || character == 'F') sandbox.fit();
    if (character == '+' || character == '=') sandbox.set_speed_level(sandbox.speed_level() + 1);
    if (character == '-') sandbox.set_speed_level(sandbox.speed_level() - 1);
  }
}

}  // namespace

void draw_sandbox(App& app, BoardView& view, const Typing& typing) {
  Sandbox& sandbox = app.sandbox();
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float padding = 2 * ImGui::GetStyle().WindowPadding.y;
  const float top = ImGui::GetFrameHeight() + padding;
  const float bottom = screen.y - ImGui::GetTextLineHeight() - padding;
  handle_keys(sandbox, typing);
  {
    const Panel panel("toolbar", {0, 0}, {screen.x, top});
    draw_toolbar(app);
  }
  std::optional<Point> pointer;
  {
    const Panel panel("board", {0, top}, {screen.x, bottom - top},
                      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PushClipRect({0, top}, {screen.x, bottom}, false);
    pointer = steer_by_pointer(sandbox.camera(), true);
    view.draw(sandbox.camera(), sandbox.board().size, sandbox.board().frame);
    ImGui::PopClipRect();
  }
  {
    const Panel panel("status", {0, bottom}, {screen.x, screen.y - bottom});
    draw_status_bar(sandbox.board(), app.preferences.palette(), pointer);
  }
}

}  // namespace golad::viewer
