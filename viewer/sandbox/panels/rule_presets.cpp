#include "core/rules/rule_names.h"
#include "core/rules/tables/built_in_tables.h"
#include "viewer/sandbox/panels/sandbox_panels.h"

namespace golad::viewer {
namespace {

struct RulePreset : NamedRule {
  /// Nothing for a table, which is made only when it is chosen.
  std::optional<Rule> rule = {};

  [[nodiscard]] bool is(const Rule& other) const {
    return rule ? *rule == other : other.table != nullptr && other.table->name == name;
  }
};

std::vector<RulePreset> all_rule_presets() {
  std::vector<RulePreset> presets;
  for (const NamedRule& each : preset_rules())
    presets.push_back({each, parse_rule(each.notation).rule});
  presets.insert(presets.begin() + 1,
                 {{"QuadLife", "QuadLife", "Three colors give birth to the fourth"}, kQuadLife});
  for (const NamedRule& each : built_in_tables()) presets.push_back({each});
  return presets;
}

}  // namespace

void draw_rule_presets(SandboxModel& sandbox) {
  static const std::vector presets = all_rule_presets();
  const ChildWindow window(
      "presets",
      {0, is_compact() ? scaled(240) : std::max(scaled(120), ImGui::GetContentRegionAvail().y)},
      false, ImGuiWindowFlags_NoNav);
  for (const RulePreset& preset : presets) {
    const float left = ImGui::GetCursorPosX();
    const float width = ImGui::GetContentRegionAvail().x;
    const ScopedId id(&preset);
    if (ImGui::Selectable("", preset.is(sandbox.board().automaton.rule), 0,
                          {0, 2 * ImGui::GetTextLineHeight()})) {
      sandbox.set_rule(parse_rule(preset.notation));
    }
    const std::string whole = tr(preset.description);
    const std::string description = shortened(whole, width - scaled(4));
    if (description != whole) tooltip(whole);
    ImGui::SameLine(left + scaled(4));
    const ScopedGroup group;
    const ItemSpacing spacing(0, 0);
    label(preset.name, kText, Font::Strong);
    ImGui::SameLine();
    const std::string notation =
        shortened(preset.rule ? to_string(preset.rule->plain()) : tr("Rule table"), width / 2);
    ImGui::SetCursorPosX(left + width - width_of(notation) - scaled(4));
    label(notation, kFaintText);
    label(description, kFaintText);
  }
}

}  // namespace golad::viewer
