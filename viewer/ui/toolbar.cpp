#include <fmt/core.h>

#include "viewer/ui/screens.h"
#include "viewer/ui/widgets.h"

namespace golad::viewer {
namespace {

void draw_pattern_menu(Sandbox& sandbox) {
  if (ImGui::Button("Patterns")) ImGui::OpenPopup("patterns");
  ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + scaled(4)});
  if (!ImGui::BeginPopup("patterns")) return;
  if (ImGui::MenuItem("Random soup, red and blue")) sandbox.open_soup(2);
  if (ImGui::MenuItem("Random soup, four colors")) sandbox.open_soup(kMaxColors);
  ImGui::Separator();
  for (const BuiltInPattern& pattern : built_in_patterns()) {
    if (ImGui::MenuItem(pattern.title.c_str())) sandbox.open_pattern(pattern);
    tooltip(pattern.description);
  }
  ImGui::EndPopup();
}

void draw_speed(Sandbox& sandbox) {
  int level = sandbox.speed_level();
  ImGui::SetNextItemWidth(scaled(150));
  if (ImGui::SliderInt("##speed", &level, 0, Sandbox::kFullSpeed, "", ImGuiSliderFlags_NoInput)) {
    sandbox.set_speed_level(level);
  }
  tooltip("Generations a second (+ and -)");
  ImGui::SameLine();
  label(level == Sandbox::kFullSpeed ? "Full speed"
                                     : fmt::format("{} a second", Sandbox::kSpeeds[level]),
        kFaintText);
}

void draw_zoom(Sandbox& sandbox) {
  Camera& camera = sandbox.camera();
  const float side = ImGui::GetFrameHeight();
  const float fit_width = scaled(56);
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  const std::string scale = camera.zoom() >= 1 ? fmt::format("{:.3g} : 1", camera.zoom())
                                               : fmt::format("1 : {:.3g}", 1 / camera.zoom());
  ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::GetStyle().WindowPadding.x - fit_width -
                  2 * side - 3 * spacing - width_of(scale));
  label(scale, kFaintText);
  tooltip("Pixels to cells");
  ImGui::SameLine();
  if (ImGui::Button("–", {side, 0})) camera.zoom_at(camera.area_center(), 0.5);
  tooltip("Zoom out ([ or the wheel)");
  ImGui::SameLine();
  if (ImGui::Button("+", {side, 0})) camera.zoom_at(camera.area_center(), 2);
  tooltip("Zoom in (] or the wheel)");
  ImGui::SameLine();
  if (ImGui::Button("Fit", {fit_width, 0})) sandbox.fit();
  tooltip("Show all live cells (F)");
}

}  // namespace

void draw_toolbar(App& app) {
  Sandbox& sandbox = app.sandbox();
  if (ImGui::Button("Home", {scaled(68), 0})) app.show(Screen::Start);
  ImGui::SameLine();
  const bool running = sandbox.running();
  if (primary_button(running ? "Pause###run" : "Run###run", {scaled(84), 0})) {
    sandbox.set_running(!running);
  }
  tooltip("Enter");
  ImGui::SameLine();
  if (ImGui::Button("Step", {scaled(64), 0})) sandbox.step(1);
  tooltip("One generation (Space)");
  ImGui::SameLine();
  draw_speed(sandbox);
  ImGui::SameLine(scaled(526));
  draw_pattern_menu(sandbox);
  ImGui::SameLine();
  if (ImGui::Button("Play this")) app.set_up_from_sandbox();
  tooltip("Make this board the start of a game");
  draw_zoom(sandbox);
}

}  // namespace golad::viewer
