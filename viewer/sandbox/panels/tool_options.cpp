#include <fmt/core.h>

#include "core/io/text.h"
#include "viewer/sandbox/panels/sandbox_panels.h"
#include "viewer/shell/panels/commands.h"

namespace golad::viewer {
namespace {

constexpr float kWidestNote = 470;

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
    ImGui::SameLine();
  }
}

void draw_brush(Preferences& preferences) {
  label("Brush", kFaintText);
  ImGui::SameLine();
  slider("##brush", scaled(130), preferences.brush_width, 1, edits::kWidestBrush, "%d", true);
  tooltip("Cells across");
}

void draw_buttons(App& app, std::initializer_list<std::pair<const char*, const char*>> buttons) {
  for (const auto& [name, text] : buttons) {
    command_button(app, name, text);
    ImGui::SameLine();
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
  ImGui::NewLine();
  draw_buttons(app, {{"Paste mode: Or", "Or"},
                     {"Paste mode: Copy", "Copy"},
                     {"Paste mode: Xor", "Xor"},
                     {"Paste mode: And", "And"}});
  constexpr std::array kEffects{" Adds its live cells", " Replaces all under it",
                                " Flips the cells under it", " Keeps only the cells under it"};
  label(kEffects[static_cast<int>(app.sandbox().editor().paste_mode)], kFaintText);
  const std::string credit = held.about.credit();
  if (!credit.empty()) label(shortened(credit, scaled(kWidestNote)));
  label("Click to put it down, or Shift-click to stamp it.", kFaintText);
  if (held.foreign_rule)
    label("It was made for " + shortened(to_string(*held.foreign_rule), scaled(300)) + ".",
          kWarning);
  ImGui::PushTextWrapPos(scaled(kWidestNote));
  for (const std::string& warning : held.about.warnings) label(warning, kWarning);
  ImGui::PopTextWrapPos();
}

void draw_selection(App& app, Rect selection) {
  draw_buttons(app,
               {{"Cut", "Cut"}, {"Copy", "Copy"}, {"Clear", "Clear"}, {"Random fill", "Random"}});
  draw_transforms(app);
  ImGui::NewLine();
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
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(9), scaled(5)});
  ImGui::AlignTextToFramePadding();
  if (const std::optional held = editor.held()) {
    draw_held(app, *held);
  } else if (paints) {
    if (editor.tool != Tool::Erase) {
      draw_buttons(app, {{"Draw", "Freehand"}, {"Line", "Line"}, {"Rectangle", "Rectangle"}});
      draw_inks(app);
    }
    draw_brush(app.preferences());
  } else {
    draw_selection(app, *editor.selection());
  }
  ImGui::PopStyleVar(2);
}

}  // namespace golad::viewer
