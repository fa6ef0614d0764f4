#include <cmath>

#include "viewer/sandbox/panels/sandbox_panels.h"
#include "viewer/shell/panels/commands.h"

namespace golad::viewer {

void SandboxScreen::draw_side_panel(App& app) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(3), scaled(10)});
  constexpr std::array kNames{"Rule", "Board", "Patterns", "Examine", "Backends"};
  float padding = share_of_line(kNames.size());
  for (const char* name : kNames) padding -= width_of(name) / kNames.size();
  for (int index = 0; const char* name : kNames) {
    if (index > 0) ImGui::SameLine();
    const auto tab = static_cast<Tab>(index++);
    if (option_button(name, tab == tab_, {std::round(width_of(name) + padding), 0})) tab_ = tab;
  }
  ImGui::PopStyleVar(2);
  ImGui::PushID(static_cast<int>(tab_));
  ImGui::BeginChild("tab", {}, false, ImGuiWindowFlags_NoNav);
  if (tab_ == Tab::Rule) rule_panel_.draw(app.sandbox());
  if (tab_ == Tab::Board) board_panel_.draw(app);
  if (tab_ == Tab::Patterns) pattern_panel_.draw(app);
  if (tab_ == Tab::Examine) draw_examine_panel(app);
  if (tab_ == Tab::Backends) draw_backend_panel(app);
  ImGui::EndChild();
  ImGui::PopID();
}

void SandboxScreen::draw(App& app, BoardView& view, const Input& input) {
  SandboxModel& sandbox = app.sandbox();
  pan_by_keys(sandbox.camera(), input);
  run_typed_commands(app, sandbox_menus(), input);
  if (const int answers = sandbox.examiner().answers();
      std::exchange(answers_shown_, answers) != answers) {
    tab_ = Tab::Examine;
    app.preferences().side_panel = true;
  }

  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float padding = 2 * ImGui::GetStyle().WindowPadding.y;
  const float menu = draw_menu_bar(app);
  const float top = menu + ImGui::GetFrameHeight() + padding;
  const float status = screen.y - ImGui::GetTextLineHeight() - padding;
  const float bottom = status - std::round(std::max(scaled(72), screen.y / 10));
  const float right = screen.x - (app.preferences().side_panel ? scaled(kSidePanelWidth) : 0);
  constexpr ImGuiWindowFlags kBehind = ImGuiWindowFlags_NoBringToFrontOnFocus;
  {
    const Panel panel("toolbar", {0, menu}, {screen.x, top - menu}, kBehind);
    draw_toolbar(app);
  }
  std::optional<Point> pointer;
  {
    const Panel panel("board", {0, top}, {right, bottom - top},
                      kBehind | ImGuiWindowFlags_NoBackground);
    ImGui::PushClipRect({0, top}, {right, bottom}, false);
    pointer = board_area_.draw(sandbox, view, input);
    ImGui::PopClipRect();
  }
  board_area_.draw_minimap(sandbox, {right - scaled(10), bottom - scaled(10)});
  draw_tool_options(app, {scaled(10), top + scaled(10)});
  if (app.preferences().side_panel) {
    const Panel panel("side", {right, top}, {screen.x - right, status - top}, kBehind);
    draw_side_panel(app);
  }
  {
    const Panel panel("timeline", {0, bottom}, {right, status - bottom}, kBehind);
    draw_timeline(sandbox);
  }
  const Panel panel("status", {0, status}, {screen.x, screen.y - status}, kBehind);
  draw_status_bar(sandbox.board(), app.preferences().palette(), pointer);
}

}  // namespace golad::viewer
