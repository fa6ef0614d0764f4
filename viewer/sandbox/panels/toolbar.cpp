#include <fmt/core.h>

#include <cmath>

#include "core/io/text.h"
#include "viewer/sandbox/panels/sandbox_panels.h"
#include "viewer/shell/panels/commands.h"
#include "viewer/shell/panels/layout_file.h"

namespace golad::viewer {
namespace {

/// Draws a row of marks on the button before: '<' and '>' are triangles, and '|' is a bar.
void draw_marks(std::string_view marks, bool enabled) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImU32 color = enabled ? kText : kFaintText;
  const float half = std::round(scaled(5.5F));
  const auto width_of = [](char mark) { return std::round(scaled(mark == '|' ? 2.5F : 9)); };
  float width = 0;
  for (const char mark : marks) width += width_of(mark);
  const ImVec2 first = ImGui::GetItemRectMin();
  const ImVec2 last = ImGui::GetItemRectMax();
  const float y = std::round((first.y + last.y) / 2);
  float left = std::round((first.x + last.x - width) / 2);
  for (const char mark : marks) {
    const float right = left + width_of(mark);
    if (mark == '|') list.AddRectFilled({left, y - half}, {right, y + half}, color);
    if (mark == '>') list.AddTriangleFilled({left, y - half}, {right, y}, {left, y + half}, color);
    if (mark == '<') list.AddTriangleFilled({right, y - half}, {right, y + half}, {left, y}, color);
    left = right;
  }
}

void time_button(App& app, std::string_view name, std::string_view marks) {
  command_button(app, name, fmt::format("##{}", name).c_str(), {scaled(is_compact() ? 34 : 36), 0});
  draw_marks(marks, command(name).can_run(app));
  ImGui::SameLine(0, scaled(4));
}

void draw_time_buttons(App& app) {
  SandboxModel& sandbox = app.sandbox();
  time_button(app, "Reset to the start", "|<<");
  time_button(app, "Run backwards", "<");
  time_button(app, "Step back", "<|");
  const bool moves = sandbox.thread().motion() != Motion::Paused;
  if (primary_button(moves ? "Pause###run" : "Run###run", {scaled(is_compact() ? 60 : 76), 0}))
    sandbox.toggle(Motion::Forward);
  tooltip("Run or pause (Enter)");
  ImGui::SameLine(0, scaled(4));
  time_button(app, "Step", "|>");
  time_button(app, "Big step", "|>>");
}

std::string speed_name(int level) {
  if (level < Preferences::kFullSpeed)
    return with_commas(Preferences::kSpeeds[level]) + " a second";
  if (level == Preferences::kFullSpeed) return "Full speed";
  if (level == Preferences::kHyperspeed) return "Hyperspeed";
  return fmt::format("Steps of 2^{}", Preferences::kLogSteps[level - Preferences::kFullSpeed - 1]);
}

void draw_speed(App& app, float width) {
  int& level = app.preferences().speed_level;
  const int top =
      app.sandbox().board().is_plane() ? Preferences::kHyperspeed : Preferences::kFullSpeed;
  level = std::min(level, top);
  ImGui::SetNextItemWidth(width);
  ImGui::SliderInt("##speed", &level, 0, top, "", ImGuiSliderFlags_NoInput);
  note_item("Speed");
  tooltip(is_compact() ? speed_name(level) : "Generations a second (+ and -)");
  if (is_compact()) return;
  ImGui::SameLine();
  label(speed_name(level), kFaintText);
}

void draw_tools(App& app, float width) {
  for (const char* tool : {"Move", "Draw", "Erase", "Select"}) {
    command_button(app, tool, tool, {width, 0});
    ImGui::SameLine(0, scaled(4));
  }
}

void draw_zoom(App& app) {
  const double zoom = app.sandbox().camera().zoom();
  const float side = ImGui::GetFrameHeight();
  const float fit_width = scaled(48);
  const float gap = scaled(4);
  const std::string scale = zoom >= 1 ? fmt::format("{:.3g} : 1", zoom)
                            : zoom < 1e-5
                                ? fmt::format("1 : 2^{:.0f}", -std::log2(zoom))
                                : fmt::format("1 : {:.{}f}", 1 / zoom, zoom > 0.1 ? 1 : 0);
  ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::GetStyle().WindowPadding.x - fit_width -
                  2 * side - 4 * gap - width_of(scale));
  label(scale, kFaintText);
  tooltip("Pixels to cells");
  ImGui::SameLine(0, 2 * gap);
  command_button(app, "Zoom out", "–", {side, 0});
  ImGui::SameLine(0, gap);
  command_button(app, "Zoom in", "+", {side, 0});
  ImGui::SameLine(0, gap);
  command_button(app, "Fit the live cells", "Fit", {fit_width, 0});
}

}  // namespace

void draw_toolbar(App& app) {
  draw_time_buttons(app);
  ImGui::SameLine(0, scaled(12));
  draw_speed(app, scaled(96));
  ImGui::SameLine(scaled(520));
  draw_tools(app, scaled(64));
  draw_zoom(app);
}

void draw_tool_line(App& app, bool& shows_panel) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(4), 0});
  const float width = share_of_line(7);
  draw_menu_button(app, width);
  ImGui::SameLine();
  draw_tools(app, width);
  command_button(app, "Fit the live cells", "Fit", {width, 0});
  ImGui::SameLine();
  if (option_button("Panel", shows_panel, {width, 0})) shows_panel = !shows_panel;
  ImGui::PopStyleVar();
}

void draw_time_line(App& app) {
  draw_time_buttons(app);
  draw_speed(app, share_of_line(1));
}

}  // namespace golad::viewer
