#include "viewer/sandbox/panels/state_chooser.h"

#include "core/io/text.h"
#include "viewer/ui/panels/fields.h"

namespace golad::viewer {
namespace {

/// So many buttons stand beside the menu of all states. A phone has no such menu, and rows of so
/// many.
constexpr int kMostStateButtons = 6;

void draw_state_button(SandboxModel& sandbox, int state) {
  const Kinds kinds = sandbox.board().kinds();
  const Cell cell = cell_in_state(state, kinds.states);
  const float side = ImGui::GetFrameHeight();
  const std::string number = std::to_string(state);
  if (option_button(("##State " + number).c_str(), sandbox.editor().shows_ink(cell), {side, side}))
    sandbox.editor().set_ink(cell);
  tooltip(title_of_state(state, kinds));

  const Color color = color_of(cell, kinds, sandbox.preferences().palette());
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 inset{scaled(4), scaled(4)};
  fill_rect(corner + inset, ImGui::GetItemRectMax() - inset, to_imgui(color), scaled(3));
  constexpr float kTextShare = 0.8F;
  const Vec text = Vec{width_of(number), ImGui::GetFontSize()} * kTextShare;
  put_text(corner + to_imgui((Vec{side, side} - text) * 0.5), number,
           lightness_of(color) > 0.5 ? IM_COL32_BLACK : IM_COL32_WHITE, kTextShare);
}

void draw_state_menu(SandboxModel& sandbox) {
  const Kinds kinds = sandbox.board().kinds();
  Editor& editor = sandbox.editor();
  if (!begin_dropdown("States", title_of_state(state_of(editor.ink()), kinds), scaled(190))) return;
  for (int state = 1; state < kinds.states; ++state) {
    const Cell cell = cell_in_state(state, kinds.states);
    swatch(color_of(cell, kinds, sandbox.preferences().palette()));
    const ScopedId id(state);
    if (text_row(nullptr, shortened(title_of_state(state, kinds), scaled(360)),
                 cell == editor.ink()))
      editor.set_ink(cell);
  }
  ImGui::EndPopup();
}

}  // namespace

std::string title_of_state(int state, Kinds kinds) {
  const std::string name = kinds.legend != nullptr ? printable(kinds.legend->names[state])
                           : state == 0            ? "dead"
                           : state == 1            ? "live"
                                                   : "dying";
  return name.empty() ? tr("State {}", state) : tr("State {}: {}", state, tr_state(name));
}

void draw_state_chooser(SandboxModel& sandbox) {
  const Kinds kinds = sandbox.board().kinds();
  if (is_compact())
    label(shortened(title_of_state(state_of(sandbox.editor().ink()), kinds), scaled(280)));
  const int last = is_compact() ? kinds.states - 1 : std::min(kinds.states - 1, kMostStateButtons);
  for (int state = 1; state <= last; ++state) {
    draw_state_button(sandbox, state);
    if (!is_compact() || (state < last && state % kMostStateButtons != 0)) ImGui::SameLine();
  }
  if (is_compact()) return;
  draw_state_menu(sandbox);
  ImGui::SameLine();
}

}  // namespace golad::viewer
