#include <fmt/core.h>

#include <algorithm>

#include "core/io/text.h"
#include "viewer/sandbox/panels/sandbox_panels.h"
#include "viewer/shell/panels/commands.h"

namespace golad::viewer {
namespace {

constexpr float kWidestOption = 76;

float note_width() { return std::min(scaled(470), ImGui::GetIO().DisplaySize.x - scaled(40)); }

/// On a phone, the line may have been full already.
void end_line() {
  ImGui::SameLine();
  ImGui::NewLine();
}

void draw_inks(App& app) {
  const float side = ImGui::GetFrameHeight();
  for (const Cell cell : kLiveCells) {
    const std::string name = capitalized(name_of(cell));
    command_button(app, name, ("##" + name).c_str(), {side, side});
    const ImVec2 corner = ImGui::GetItemRectMin();
    const float inset = scaled(6);
    ImGui::GetWindowDrawList()->AddRectFilled(
        {corner.x + inset, corner.y + inset}, {corner.x + side - inset, corner.y + side - inset},
        to_imgui(app.preferences().palette()[index_of(cell)]), scaled(3));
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

void draw_buttons(App& app, std::initializer_list<std::pair<const char*, const char*>> buttons) {
  for (const auto& [name, text] : buttons) {
    command_button(app, name, text);
    same_line_if_room(scaled(kWidestOption));
  }
}

void draw_transforms(App& app) {
  draw_buttons(app, {{"Rotate right", "Rotate"},
                     {"Flip left to right", "Flip ↔"},
                     {"Flip top to bottom", "Flip ↕"}});
}

void draw_held(App& app, const Editor::Held& held) {
  draw_inks(app);
  draw_transforms(app);
  draw_buttons(app, {{"Stop, or let go", "Cancel"}});
  end_line();
  draw_buttons(app, {{"Paste mode: Or", "Or"},
                     {"Paste mode: Copy", "Copy"},
                     {"Paste mode: Xor", "Xor"},
                     {"Paste mode: And", "And"}});
  constexpr std::array kEffects{" Adds its live cells", " Replaces all under it",
                                " Flips the cells under it", " Keeps only the cells under it"};
  if (!is_upright())
    label(kEffects[static_cast<int>(app.sandbox().editor().paste_mode)], kFaintText);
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

void draw_selection(App& app, Rect selection) {
  draw_buttons(app,
               {{"Cut", "Cut"}, {"Copy", "Copy"}, {"Clear", "Clear"}, {"Random fill", "Random"}});
  draw_transforms(app);
  end_line();
  draw_inks(app);
  draw_buttons(app, {{"Recolor", "Recolor"}, {"Identify", "Identify"}});
  label(fmt::format(" {} × {} cells", with_commas(selection.width), with_commas(selection.height)),
        kFaintText);
}

}  // namespace

void draw_tool_options(App& app, ImVec2 corner) {
  Editor& editor = app.sandbox().editor();
  const bool paints = editor.has_brush();
  if (!paints && !editor.held() && !editor.selection()) return;
  const Overlay overlay("tool options", corner, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(5), scaled(5)});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(9), scaled(is_compact() ? 8 : 5)});
  ImGui::AlignTextToFramePadding();
  if (const std::optional held = editor.held()) {
    draw_held(app, *held);
  } else if (paints) {
    if (editor.tool != Tool::Erase) {
      draw_buttons(app, {{"Draw", "Freehand"}, {"Line", "Line"}, {"Rectangle", "Rectangle"}});
      if (is_upright()) end_line();
      draw_inks(app);
    }
    draw_brush(app.preferences());
  } else {
    draw_selection(app, *editor.selection());
  }
  ImGui::PopStyleVar(2);
}

}  // namespace golad::viewer
