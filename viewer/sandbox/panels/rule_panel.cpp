#include "core/base/error.h"
#include "core/io/text.h"
#include "viewer/sandbox/panels/sandbox_panels.h"

namespace golad::viewer {
namespace {

void draw_toggles(SandboxModel& sandbox, const char* letter, Counts Rule::*side,
                  std::string_view meaning) {
  ImGui::PushID(letter);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(3), scaled(6)});
  const float width = form_row(letter, scaled(18), kMaxNeighbors + 1);
  for (int count = 0; count <= kMaxNeighbors; ++count) {
    if (count > 0) ImGui::SameLine();
    const bool is_on = (sandbox.board().automaton.rule.*side >> count & 1) != 0;
    if (option_button(std::to_string(count).c_str(), is_on, {width, 0})) {
      // From the rule as it then is, which the snapshot may not show yet.
      sandbox.thread().act([=](Timeline& timeline) {
        Rule rule = timeline.board().automaton().rule;
        rule.*side ^= 1U << count;
        rule.fourth_color = false;
        timeline.edit(edits::set_rule(rule));
      });
    }
    tooltip(std::string(meaning) + counted(count, "live neighbor"));
  }
  ImGui::PopStyleVar(2);
  ImGui::PopID();
}

void draw_presets(SandboxModel& sandbox) {
  static const std::vector<NamedRule> presets = [] {
    std::vector<NamedRule> all(named_rules().begin(), named_rules().end());
    std::erase_if(all, [](const NamedRule& each) { return each.description.empty(); });
    all.insert(all.begin() + 1, {"QuadLife", "QuadLife", "Three colors give birth to the fourth"});
    return all;
  }();
  ImGui::BeginChild("presets", {}, false, ImGuiWindowFlags_NoNav);
  for (const NamedRule& preset : presets) {
    const RuleText text = parse_rule(preset.notation);
    const float left = ImGui::GetCursorPosX();
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::PushID(&preset);
    if (ImGui::Selectable("", text.rule == sandbox.board().automaton.rule, 0,
                          {0, 2 * ImGui::GetTextLineHeight()})) {
      sandbox.set_rule(text);
    }
    ImGui::PopID();
    ImGui::SameLine(left + scaled(4));
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    label(preset.name, kText, Font::Strong);
    ImGui::SameLine();
    const std::string notation = to_string(Rule{text.rule.birth, text.rule.survival});
    ImGui::SetCursorPosX(left + width - width_of(notation) - scaled(4));
    label(notation, kFaintText);
    label(preset.description, kFaintText);
    ImGui::PopStyleVar();
    ImGui::EndGroup();
  }
  ImGui::EndChild();
}

}  // namespace

void RulePanel::draw_text(SandboxModel& sandbox) {
  const Rule rule = sandbox.board().automaton.rule;
  if (shown_ != rule) {
    shown_ = rule;
    text_.set(to_string(rule));
    trouble_.clear();
  }
  const bool entered = text_.draw("##rule", share_of_line(1), "B3/S23");
  tooltip("Such as B36/S23, 23/36, Day & Night or Life:T200,100. Enter applies it.");
  if (ImGui::IsItemEdited()) trouble_.clear();
  if (entered) {
    try {
      sandbox.set_rule(parse_rule(text_.text()));
      shown_.reset();
    } catch (const BadInput& error) {
      trouble_ = capitalized(error.what());
    }
  }
  if (!trouble_.empty()) paragraph(trouble_, kWarning);
}

void RulePanel::draw(SandboxModel& sandbox) {
  draw_toggles(sandbox, "B", &Rule::birth, "A dead cell is born with ");
  draw_toggles(sandbox, "S", &Rule::survival, "A live cell survives with ");
  draw_text(sandbox);
  ImGui::Spacing();
  draw_presets(sandbox);
}

}  // namespace golad::viewer
