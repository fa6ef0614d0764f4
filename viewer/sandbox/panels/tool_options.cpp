#include <algorithm>

#include "core/io/text.h"
#include "viewer/sandbox/panels/sandbox_panels.h"
#include "viewer/sandbox/panels/state_chooser.h"
#include "viewer/ui/panels/narration.h"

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
  if (sandbox.board().automaton.rule.has_one_color()) return draw_state_chooser(sandbox);
  const float side = ImGui::GetFrameHeight();
  constexpr std::array kInks{RedInk, BlueInk, GreenInk, YellowInk, GrayInk};
  for (std::size_t index = 0; const Cell cell : kLiveCells) {
    command_button(commands, kInks[index++], {side, side},
                   ("##" + capitalized(name_of(cell))).c_str());
    const ImVec2 inset{scaled(6), scaled(6)};
    fill_rect(ImGui::GetItemRectMin() + inset, ImGui::GetItemRectMax() - inset,
              color_of(cell, sandbox.preferences()), scaled(3));
    same_line_if_room(scaled(kWidestOption));
  }
}

void draw_brush(Preferences& preferences) {
  ImGui::AlignTextToFramePadding();
  label(tr("Brush"), kFaintText);
  ImGui::SameLine();
  slider("##brush", is_compact() ? std::max(share_of_line(1), scaled(90)) : scaled(130),
         preferences.brush_width, 1, edits::kWidestBrush, "%d", true);
  tooltip(tr("Cells across"));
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
  constexpr std::array kEffects{"Adds its live cells", "Replaces all under it",
                                "Flips the cells under it", "Keeps only the cells under it"};
  if (!is_upright())
    label(' ' + tr(kEffects[static_cast<int>(sandbox.editor().paste_mode)]), kFaintText);
  end_line();
  ImGui::AlignTextToFramePadding();
  label(tr("Step it"), kFaintText);
  ImGui::SameLine();
  for (const CommandId id : {StepHeldBack, StepHeld}) draw_button(commands, id);
  label(held.steps == 0 ? tr("As picked up")
                        : tr_count(held.steps, "{} generation on", "{} generations on"),
        kFaintText);
  const std::string credit = tr_title(held.about.credit());
  if (!credit.empty()) label(shortened(credit, note_width()));
  label(tr(is_touched() ? "Slide it into place, or tap."
                        : "Click to put it down, or Shift-click to stamp it."),
        kFaintText);
  if (held.foreign_rule)
    label(tr("It was made for {}.", shortened(to_string(*held.foreign_rule), scaled(300))),
          kWarning);
  if (held.lost_cells > 0)
    paragraph(tr_message(loss_of(held)), kWarning, Font::Regular, note_width());
  for (const std::string& warning : held.about.warnings)
    paragraph(tr_message(warning), kWarning, Font::Regular, note_width());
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
  label(' ' + tr("{} × {} cells", with_commas(selection.width), with_commas(selection.height)),
        kFaintText);
  if (sandbox.editor().tool == Tool::Select) label(tr("Drag it to move its cells."), kFaintText);
}

bool has_options(const Editor& editor) {
  return editor.has_brush() || editor.held() || editor.selection();
}

void draw_all_options(SandboxModel& sandbox, Commands& commands) {
  Editor& editor = sandbox.editor();
  const ItemSpacing spacing(scaled(5), scaled(5));
  const FramePadding padding(scaled(9), scaled(is_compact() ? 8 : 5));
  ImGui::AlignTextToFramePadding();
  if (const std::optional held = editor.held()) {
    draw_held(sandbox, commands, *held);
  } else if (editor.has_brush()) {
    if (editor.tool != Tool::Erase) {
      draw_button(commands, CommandId::DrawTool, "Freehand");
      draw_button(commands, CommandId::LineTool);
      draw_button(commands, CommandId::RectangleTool);
      if (is_compact()) end_line();
      draw_inks(sandbox, commands);
      if (is_compact()) end_line();
    }
    draw_brush(sandbox.preferences());
  } else {
    draw_selection(sandbox, commands, *editor.selection());
  }
}

}  // namespace

float draw_tool_options(SandboxModel& sandbox, Commands& commands, ImVec2 corner) {
  if (!has_options(sandbox.editor())) return 0;
  const OverlayWindow overlay("tool options", corner, {0, 0});
  draw_all_options(sandbox, commands);
  return corner.y + ImGui::GetWindowHeight();
}

void draw_option_line(SandboxModel& sandbox, Commands& commands) {
  using enum CommandId;
  const Editor& editor = sandbox.editor();
  if (!has_options(editor)) return command_row(commands, {UndoEdit, RedoEdit, Paste});
  const float last = share_of_line(4);
  const float width = share_of_line(1) - last - ImGui::GetStyle().ItemSpacing.x;
  if (editor.held()) {
    // The buttons are as wide as their words need.
    const float room = width - 3 * ImGui::GetStyle().ItemSpacing.x;
    for (const auto& [id, share] :
         {std::pair{PutDown, 0.36F}, {RotateRight, 0.24F}, {StepHeld, 0.16F}, {Stop, 0.24F}}) {
      if (id != PutDown) ImGui::SameLine();
      command_button(commands, id, {std::floor(share * room), 0});
    }
  } else if (editor.has_brush()) {
    command_row(commands, {UndoEdit, RedoEdit, Paste}, 0, width);
  } else {
    command_row(commands, {UndoEdit, Copy, ClearSelection, RotateRight}, 0, width);
  }
  ImGui::SameLine();
  const bool is_pressed = button("Options", {last, 0});
  const ImVec2 corner = ImGui::GetItemRectMin();
  if (editor.has_brush() && editor.tool != Tool::Erase) {
    fill_rect(
        {corner.x + scaled(6), corner.y + ImGui::GetFrameHeight() - scaled(5)},
        {corner.x + last - scaled(6), corner.y + ImGui::GetFrameHeight() - scaled(2)},
        to_imgui(color_of(editor.ink(), sandbox.board().kinds(), sandbox.preferences().palette())));
  }
  if (!begin_menu("options", is_pressed)) return;
  has_options(editor) ? draw_all_options(sandbox, commands) : ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void draw_edge_notice(const SandboxSnapshot& board, ImVec2 bottom_left, float width) {
  if (!board.has_reached_edge()) return;
  const OverlayWindow overlay("edge notice", bottom_left, {0, 1}, scaled(7),
                              ImGuiWindowFlags_NoInputs);
  const std::string text =
      tr("Cells have reached the edge, so the plane would differ. Under Board, edges can be None.");
  paragraph(is_compact() ? tr("Cells have reached the edge.") : text, kWarning, Font::Regular,
            width);
  narrate("edge", text);
}

}  // namespace golad::viewer
