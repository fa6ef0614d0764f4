#include <algorithm>

#include "core/io/text.h"
#include "core/rules/rule_table.h"
#include "viewer/sandbox/panels/sandbox_panels.h"

namespace golad::viewer {

void draw_table_states(const RuleTable& table) {
  constexpr int kMostRowsInSight = 8;
  const std::string states = tr_count(table.states(), "{} state", "{} states");
  const float room = ImGui::GetContentRegionAvail().x - width_of(states) - scaled(40);
  label(shortened(printable(table.name), room), kText, Font::Strong);
  right_label(states, kFaintText);
  const ItemSpacing spacing(scaled(6), scaled(3));
  const float pitch = ImGui::GetTextLineHeightWithSpacing();
  const int rows = std::min(table.states(), is_compact() ? kMostRowsInSight / 2 : kMostRowsInSight);
  const ChildWindow window("states", {0, pitch * static_cast<float>(rows)}, false,
                           ImGuiWindowFlags_NoNav);
  for_each_row(table.states(), pitch, [&](int state) {
    swatch(table.legend.colors[state]);
    label(std::to_string(state), kFaintText);
    ImGui::SameLine(scaled(11) + scaled_with_text(40));
    const std::string name = tr_state(printable(table.legend.names[state]));
    const std::string shown = shortened(name, ImGui::GetContentRegionAvail().x);
    label(shown);
    if (shown != name) tooltip(name);
  });
}

}  // namespace golad::viewer
