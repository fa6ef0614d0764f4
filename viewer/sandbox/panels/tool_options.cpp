#include <fmt/core.h>

#include <algorithm>

#include "core/io/text.h"
#include "viewer/sandbox/panels/sandbox_panels.h"

namespace golad::viewer {
namespace {

constexpr float kWidestOption = 76;

float note_width() { return std::min(scaled(470), ImGui::GetIO().DisplaySize.x - scaled(40)); }

/// On a phone, the line may have been full already.
void end_line() {
  ImGui::SameLine();
  ImGui::NewLine();
}

void draw_inks(SandboxModel& sandbox, Commands& commands) {
  using enum CommandId;
  const float side = ImGui::GetFrameHeight();
  constexpr std::array kInks{RedInk, BlueInk, GreenInk, YellowInk, GrayInk};
  for (std::size_t index = 0; const Cell cell : kLiveCells) {
    command_button(commands, kInks[index++], {side, side},
                   ("##" + capitalized(name_of(cell))).c_str());
    const ImVec2 corner = ImGui::GetItemRectMin();
    const float inset = scaled(6);
    ImGui::GetWindowDrawList()->AddRectFilled({corner.x + inset, corner.y + inset},
                                              {corner.x + side - inset, corner.y + side - inset},
                                              color_of(cell, sandbox.preferences()), scaled(3));
    same_line_if_room(scaled(kWidestOption));
  }
}

void draw_brush(Preferences& preferences) {
  label("Brush", kFaintText);
  ImGui::SameLine();
  slider("##brush", scaled(is_upright() ? 90 : 130), preferences.brush_width, 1,
         edits::kWidestBrush, "%d", true);
  tooltip("Cells across");
}

void draw_button(Commands& commands, CommandId id, const char* text = nullptr) {
  command_button(commands, id, {}, text);
  same_line_if_room(scaled(kWidestOption));
}

void draw_held(SandboxModel& sandbox, Commands& commands, const Editor::Held& held) {
  using enum CommandId;
  draw_inks(sandbox, commands);
  for (const CommandId id : {RotateRight, FlipAcross, FlipDown, Stop}) draw_button(commands, id);
  end_line();
  for (const CommandId id : {PasteOr, PasteCopy, PasteXor, PasteAnd}) draw_button(commands, id);
  constexpr std::array kEffects{" Adds its live cells", " Replaces all under it",
                                " Flips the cells under it", " Keeps only the cells under it"};
  if (!is_upright()) label(kEffects[static_cast<int>(sandbox.editor().paste_mode)], kFaintText);
  end_line();
  const std::string credit = held.about.credit();
  if (!credit.empty()) label(shortened(credit, note_width()));
  label("Click to put it down, or Shift-click to stamp it.", kFaintText);
  if (held.foreign_rule)
    label("It was made for " + shortened(to_string(*held.foreign_rule), scaled(300)) + ".",
          kWarning);
  ImGui::PushTextWrapPos(note_width());
  for (const std::string& warning : held.about.warnings) label(warning, kWarning);
  ImGui::PopTextWrapPos();
}

void draw_selection(SandboxModel& sandbox, Commands& commands, Rect selection) {
  using enum CommandId;
  for (const CommandId id :
       {Cut, Copy, ClearSelection, FillSelection, RotateRight, FlipAcross, FlipDown})
    draw_button(commands, id);
  end_line();
  draw_inks(sandbox, commands);
  draw_button(commands, Recolor);
  draw_button(commands, Identify, "Identify");
  label(fmt::format(" {} × {} cells", with_commas(selection.width), with_commas(selection.height)),
        kFaintText);
}

}  // namespace

void draw_tool_options(SandboxModel& sandbox, Commands& commands, ImVec2 corner) {
  Editor& editor = sandbox.editor();
  const bool paints = editor.has_brush();
  if (!paints && !editor.held() && !editor.selection()) return;
  const OverlayWindow overlay("tool options", corner, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(5), scaled(5)});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(9), scaled(is_compact() ? 8 : 5)});
  ImGui::AlignTextToFramePadding();
  if (const std::optional held = editor.held()) {
    draw_held(sandbox, commands, *held);
  } else if (paints) {
    if (editor.tool != Tool::Erase) {
      draw_button(commands, CommandId::DrawTool, "Freehand");
      draw_button(commands, CommandId::LineTool);
      draw_button(commands, CommandId::RectangleTool);
      if (is_upright()) end_line();
      draw_inks(sandbox, commands);
    }
    draw_brush(sandbox.preferences());
  } else {
    draw_selection(sandbox, commands, *editor.selection());
  }
  ImGui::PopStyleVar(2);
}

}  // namespace golad::viewer
