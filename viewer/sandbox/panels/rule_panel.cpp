#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/board/grid_of.h"
#include "core/io/text.h"
#include "core/rules/hensel.h"
#include "core/rules/rule_names.h"
#include "viewer/sandbox/panels/sandbox_panels.h"

namespace golad::viewer {
namespace {

constexpr float kIndent = 18;
constexpr float kWordIndent = 58;

/// Births or survivals.
struct RuleHalf {
  const char* letter;
  Arrangements Rule::*set;
  std::string_view meaning;
};

constexpr std::array kSides{RuleHalf{"B", &Rule::birth, "A dead cell is born with "},
                            RuleHalf{"S", &Rule::survival, "A live cell survives with "}};

/// From the rule as it then is, which the snapshot may not show yet.
void change_rule(SandboxModel& sandbox, std::function<void(Rule&)> change) {
  sandbox.thread().act([change = std::move(change)](Timeline& timeline) {
    Rule rule = timeline.board().automaton().rule.plain();
    change(rule);
    timeline.edit(edits::set_rule(rule));
  });
}

void toggle(SandboxModel& sandbox, const RuleHalf& side,
            std::function<Arrangements(Neighborhood)> part) {
  change_rule(sandbox, [set = side.set, part = std::move(part)](Rule& rule) {
    rule.*set = (rule.*set).toggled(part(rule.neighborhood));
  });
}

void draw_neighborhoods(SandboxModel& sandbox) {
  constexpr std::array kAll{Neighborhood::Moore, Neighborhood::Hexagonal, Neighborhood::VonNeumann};
  auto chosen = std::ranges::find(kAll, sandbox.board().automaton.rule.neighborhood) - kAll.begin();
  if (!choice(share_of_line(3), chosen, {"Moore", "Hexagonal", "von Neumann"})) return;
  change_rule(sandbox, [to = kAll[chosen]](Rule& rule) {
    for (const RuleHalf& side : kSides) {
      Arrangements kept;
      for (int count = 0; count <= kMaxNeighbors; ++count) {
        if ((rule.*side.set).has_any(counts({count}, rule.neighborhood)))
          kept = kept.with(counts({count}, to));
      }
      rule.*side.set = kept;
    }
    rule.neighborhood = to;
  });
}

void draw_counts(SandboxModel& sandbox, const RuleHalf& side) {
  const Rule& rule = sandbox.board().automaton.rule;
  ImGui::PushID(side.letter);
  const float width = form_row(side.letter, scaled(kIndent), kMaxNeighbors + 1);
  for (int count = 0; count <= neighbors_in(rule.neighborhood); ++count) {
    if (count > 0) ImGui::SameLine();
    const Arrangements all = counts({count}, rule.neighborhood);
    const bool is_on = (rule.*side.set).has_all(all);
    const bool is_partly_on = !is_on && (rule.*side.set).has_any(all);
    if (option_button(std::to_string(count).c_str(), is_on, {width, 0}))
      toggle(sandbox, side,
             [count](Neighborhood neighborhood) { return counts({count}, neighborhood); });
    if (is_partly_on) {
      ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), kAccent,
                                          ImGui::GetStyle().FrameRounding, 0, scaled(2));
    }
    tooltip(std::string(side.meaning) + counted(count, "live neighbor") +
            (is_partly_on ? ", in some arrangements" : ""));
  }
  ImGui::PopID();
}

/// A button that shows the nine cells.
bool block_button(const std::string& name, unsigned block, bool is_on, float side) {
  const bool is_clicked = option_button(("##" + name).c_str(), is_on, {side, side});
  const ImVec2 corner = ImGui::GetItemRectMin();
  const float pitch = std::floor((side - scaled(4)) / 3);
  const float margin = std::floor((side - 3 * pitch + 1) / 2);
  for_each_point(Rect::of({3, 3}), [&](Point at) {
    const ImVec2 first = to_imgui(to_vec(corner) + Vec{margin, margin} + to_vec(at) * pitch);
    const bool is_live = (block >> (3 * at.y + at.x) & 1) != 0;
    ImGui::GetWindowDrawList()->AddRectFilled(first, {first.x + pitch - 1, first.y + pitch - 1},
                                              is_live ? (is_on ? kText : kFaintText) : kWell);
  });
  return is_clicked;
}

void draw_letters_for(SandboxModel& sandbox, int count) {
  constexpr int kMostLetters = 13;
  const std::vector<HenselLetter>& letters = hensel_letters(count);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(2), scaled(2)});
  const float width = std::floor(form_row(
      "", scaled(kIndent), std::clamp(static_cast<int>(letters.size()), 10, kMostLetters)));
  for (float left = ImGui::GetCursorPosX(); const HenselLetter& each : letters) {
    const std::string_view letter(&each.letter, 1);
    ImGui::SameLine(left + (width - width_of(letter)) / 2);
    label(letter, kFaintText);
    left += width + scaled(2);
  }
  for (const RuleHalf& side : kSides) {
    form_row(side.letter, scaled(kIndent));
    for (const HenselLetter& each : letters) {
      if (&each != letters.data()) ImGui::SameLine();
      const std::string name = side.letter + std::to_string(count) + each.letter;
      if (block_button(name, block_of(each.example, side.set == &Rule::survival),
                       (sandbox.board().automaton.rule.*side.set).has_all(each.all), width)) {
        toggle(sandbox, side, [&each](Neighborhood neighborhood) {
          return neighborhood == Neighborhood::Moore ? each.all : Arrangements{};
        });
      }
      tooltip(name + ". " + std::string(side.meaning) + "these neighbors, however they are turned");
    }
  }
  ImGui::PopStyleVar();
  ImGui::Spacing();
}

void draw_presets(SandboxModel& sandbox) {
  static const std::vector<NamedRule> presets = [] {
    std::vector<NamedRule> all(preset_rules().begin(), preset_rules().end());
    all.insert(all.begin() + 1, {"QuadLife", "QuadLife", "Three colors give birth to the fourth"});
    return all;
  }();
  ImGui::BeginChild("presets", {0, is_compact() ? scaled(240) : 0}, false, ImGuiWindowFlags_NoNav);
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
    const std::string notation = shortened(to_string(text.rule.plain()), width / 2);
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
  tooltip("Such as B36/S23, B2-a/S12, B2/S34H, 345/2/4, Day & Night or Life:T200,100");
  if (ImGui::IsItemEdited()) trouble_.clear();
  // Leaving the field applies its text too, unless Escape has taken that back.
  if (entered || (ImGui::IsItemDeactivatedAfterEdit() && text_.text() != to_string(rule))) {
    try {
      sandbox.set_rule(parse_rule(text_.text()));
      shown_.reset();
    } catch (const BadInput& error) {
      trouble_ = capitalized(error.what());
    }
  }
  if (!trouble_.empty()) paragraph(trouble_, kWarning);
}

void RulePanel::draw_letters(SandboxModel& sandbox) {
  ImGui::PushID("letters");
  const float width = form_row("Letters", scaled(kWordIndent), kMaxNeighbors - 1);
  for (int count = 1; count < kMaxNeighbors; ++count) {
    if (count > 1) ImGui::SameLine();
    const std::string text = std::to_string(count) + "…";
    if (option_button(text.c_str(), count == lettered_, {width, 0}))
      lettered_ = count == lettered_ ? 0 : count;
    tooltip("Choose among the ways in which " + counted(count, "neighbor") + " can lie");
  }
  ImGui::PopID();
  if (lettered_ != 0) draw_letters_for(sandbox, lettered_);
}

void RulePanel::draw_states(SandboxModel& sandbox) {
  const int present = sandbox.board().automaton.rule.states;
  int states = states_.value_or(present);
  const float width = form_row("States", scaled(kWordIndent));
  if (slider("##states", width, states, 2, kMaxStates, "%d", true)) states_ = states;
  tooltip("With more than two, a cell fades through the others as it dies");
  if (ImGui::IsItemActive() || !states_) return;
  if (states != present) change_rule(sandbox, [states](Rule& rule) { rule.states = states; });
  states_.reset();
}

void RulePanel::draw(SandboxModel& sandbox) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(3), scaled(6)});
  draw_neighborhoods(sandbox);
  for (const RuleHalf& side : kSides) draw_counts(sandbox, side);
  if (sandbox.board().automaton.rule.neighborhood == Neighborhood::Moore) draw_letters(sandbox);
  draw_states(sandbox);
  ImGui::PopStyleVar(2);
  draw_text(sandbox);
  ImGui::Spacing();
  draw_presets(sandbox);
}

}  // namespace golad::viewer
