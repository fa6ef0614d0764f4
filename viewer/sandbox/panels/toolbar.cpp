#include <fmt/core.h>

#include <cmath>

#include "core/io/text.h"
#include "viewer/sandbox/panels/sandbox_panels.h"
#include "viewer/ui/panels/layout_file.h"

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

void time_button(Commands& commands, CommandId id, std::string_view marks) {
  const CommandState state = commands.state_of(id);
  command_button(commands, id, {scaled(is_compact() ? 34 : 36), 0}, ("##" + state.name).c_str());
  draw_marks(marks, state.is_enabled);
  ImGui::SameLine(0, scaled(4));
}

void draw_time_buttons(Commands& commands) {
  using enum CommandId;
  time_button(commands, GoToStart, "|<<");
  time_button(commands, RunBackwards, "<");
  time_button(commands, StepBack, "<|");
  command_button(commands, RunOrPause, {scaled(is_compact() ? 60 : 76), 0});
  ImGui::SameLine(0, scaled(4));
  time_button(commands, Step, "|>");
  time_button(commands, BigStep, "|>>");
}

std::string speed_name(int level) {
  if (level < Preferences::kFullSpeed)
    return tr("{} a second", with_commas(Preferences::kSpeeds[level]));
  if (level == Preferences::kFullSpeed) return tr("Full speed");
  if (level == Preferences::kHyperspeed) return tr("Hyperspeed");
  return tr("Steps of 2^{}", Preferences::kLogSteps[level - Preferences::kFullSpeed - 1]);
}

void draw_speed(SandboxModel& sandbox, float width) {
  int& level = sandbox.preferences().speed_level;
  const int top = sandbox.top_speed_level();
  level = std::min(level, top);
  ImGui::SetNextItemWidth(width);
  ImGui::SliderInt("##speed", &level, 0, top, "", ImGuiSliderFlags_NoInput);
  note_item("Speed");
  tooltip(is_compact() ? speed_name(level) : tr("Generations a second (+ and -)"));
  if (is_compact()) return;
  ImGui::SameLine();
  label(speed_name(level), kFaintText);
}

void draw_zoom(SandboxModel& sandbox, Commands& commands) {
  const double zoom = sandbox.camera().zoom();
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
  tooltip(tr("Pixels to cells"));
  ImGui::SameLine(0, 2 * gap);
  command_button(commands, CommandId::ZoomOut, {side, 0});
  ImGui::SameLine(0, gap);
  command_button(commands, CommandId::ZoomIn, {side, 0});
  ImGui::SameLine(0, gap);
  command_button(commands, CommandId::FitCells, {fit_width, 0});
}

}  // namespace

void draw_tools(Commands& commands, float width) {
  using enum CommandId;
  for (const CommandId id : {MoveTool, DrawTool, EraseTool, SelectTool}) {
    command_button(commands, id, {width, 0});
    ImGui::SameLine(0, scaled(4));
  }
}

void draw_toolbar(SandboxModel& sandbox, Commands& commands) {
  draw_time_buttons(commands);
  ImGui::SameLine(0, scaled(12));
  draw_speed(sandbox, scaled(96));
  ImGui::SameLine(scaled(520));
  draw_tools(commands, scaled(64));
  draw_zoom(sandbox, commands);
}

void draw_time_line(SandboxModel& sandbox, Commands& commands) {
  draw_time_buttons(commands);
  draw_speed(sandbox, share_of_line(1));
}

}  // namespace golad::viewer
