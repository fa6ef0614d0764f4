#include <algorithm>
#include <cmath>

#include "core/board/grid_of.h"
#include "core/rules/hensel.h"
#include "core/rules/rule_variation.h"
#include "core/rules/tables/rule_search.h"
#include "viewer/sandbox/panels/sandbox_panels.h"
#include "viewer/sandbox/state/rule_changes.h"
#include "viewer/ui/panels/layout_file.h"

namespace golad::viewer {
namespace {

constexpr float kIndent = 18;
constexpr const char* kNoTableVariation = "A rule table cannot be varied";

/// Births or survivals.
struct RuleHalf {
  const char* letter;
  Arrangements Rule::*set;
};

constexpr std::array kSides{RuleHalf{"B", &Rule::birth}, RuleHalf{"S", &Rule::survival}};

void toggle(SandboxModel& sandbox, const RuleHalf& side,
            std::function<Arrangements(Neighborhood)> part) {
  change_rule(sandbox, [set = side.set, part = std::move(part)](Rule rule) {
    if (rule.has_arrangements()) rule.*set = (rule.*set).toggled(part(rule.neighborhood));
    return rule;
  });
}

/// It keeps the counts, and takes Life's in place of a wide rule's.
Rule with_neighbors(const Rule& rule, Neighborhood to) {
  const Rule& from = rule.has_arrangements() ? rule : kLife;
  Rule changed{{}, {}, to, rule.states};
  for (const RuleHalf& side : kSides) {
    for (int count = 0; count <= kMaxNeighbors; ++count) {
      if ((from.*side.set).has_any(counts({count}, from.neighborhood)))
        changed.*side.set = (changed.*side.set).with(counts({count}, to));
    }
  }
  return changed;
}

void draw_neighborhoods(SandboxModel& sandbox) {
  constexpr std::array kAll{Neighborhood::Moore, Neighborhood::Hexagonal, Neighborhood::VonNeumann};
  const Rule& shown = sandbox.board().automaton.rule;
  std::size_t chosen = shown.wide != nullptr
                           ? kAll.size()
                           : std::ranges::find(kAll, shown.neighborhood) - kAll.begin();
  const bool has_changed =
      choice(share_of_line(4), chosen, {"Moore", "Hexagonal", "von Neumann", "Wider"});
  tooltip(tr("Larger than Life, whose cells count all others within a range"));
  if (!has_changed) return;
  if (chosen < kAll.size())
    return change_rule(sandbox,
                       [to = kAll[chosen]](const Rule& rule) { return with_neighbors(rule, to); });
  change_rule(sandbox,
              [](const Rule& rule) { return with_states(parse_rule("Bosco").rule, rule.states); });
}

Rule unmarked_rule_of(const SandboxModel& sandbox) {
  const Rule& rule = sandbox.board().automaton.rule;
  return without_marks(rule).value_or(rule);
}

bool can_have_marks(const Rule& rule) {
  return rule.has_arrangements() && rule.states == 2 && !rule.has_b0();
}

void draw_marks_switch(SandboxModel& sandbox, const Rule& rule, float width) {
  const std::optional plain = without_marks(rule);
  if (option_button(marks_of(rule) == Marks::Super ? "Super" : "History", plain.has_value(),
                    {width, 0}))
    sandbox.set_rule({plain ? *plain : with_marks(rule, Marks::History), {}, {}});
  tooltip(tr(plain ? "Go back to the plain rule, which drops all marks"
                   : "Show where cells have lived, and allow marks. There is then one color"));
}

void draw_counts(SandboxModel& sandbox, const RuleHalf& side) {
  const Rule& rule = sandbox.board().automaton.rule;
  const ScopedId id(side.letter);
  const float width = form_row(side.letter, scaled(kIndent), kMaxNeighbors + 1);
  for (int count = 0; count <= neighbors_in(rule.neighborhood); ++count) {
    if (count > 0) ImGui::SameLine();
    const Arrangements all = counts({count}, rule.neighborhood);
    const bool is_on = (rule.*side.set).has_all(all);
    const bool is_partly_on = !is_on && (rule.*side.set).has_any(all);
    if (option_button(std::to_string(count).c_str(), is_on, {width, 0}))
      toggle(sandbox, side,
             [count](Neighborhood neighborhood) { return counts({count}, neighborhood); });
    if (is_partly_on) outline_item(kAccent, scaled(2));
    const std::string meaning = side.set == &Rule::birth
                                    ? tr_count(count, "A dead cell is born with {} live neighbor",
                                               "A dead cell is born with {} live neighbors")
                                    : tr_count(count, "A live cell survives with {} live neighbor",
                                               "A live cell survives with {} live neighbors");
    tooltip(is_partly_on ? tr("{}, in some arrangements", meaning) : meaning);
  }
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
    fill_rect(first, {first.x + pitch - 1, first.y + pitch - 1},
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
      tooltip(name + ". " +
              tr(side.set == &Rule::birth
                     ? "A dead cell is born with these neighbors, however they are turned"
                     : "A live cell survives with these neighbors, however they are turned"));
    }
  }
  ImGui::PopStyleVar();
  ImGui::Spacing();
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
  tooltip(
      tr("Such as B36/S23, B2-a/S12, B2/S34H, 345/2/4, Day & Night, WireWorld or Life:T200,100"));
  if (ImGui::IsItemEdited()) trouble_.clear();
  // Leaving the field applies its text too, unless Escape has taken that back.
  const bool is_new = text_.text() != to_string(rule);
  if (entered || (is_new && ImGui::IsItemDeactivatedAfterEdit())) {
    trouble_ = refusal_of([&] {
      // A table's own name reads its file again, if it has one.
      if (is_new || (rule.table != nullptr && find_rule(text_.text(), usual_rule_folders())))
        sandbox.set_rule(parse_rule(text_.text(), usual_rule_folders()));
      shown_.reset();
    });
  }
  if (!trouble_.empty()) paragraph(tr_message(trouble_), kWarning);
}

void RulePanel::draw_letters(SandboxModel& sandbox) {
  ImGui::PushID("letters");
  const float width = form_row("Letters", scaled(kRuleWordIndent), kMaxNeighbors - 1);
  for (int count = 1; count < kMaxNeighbors; ++count) {
    if (count > 1) ImGui::SameLine();
    const std::string text = std::to_string(count) + "…";
    if (option_button(text.c_str(), count == lettered_, {width, 0}))
      lettered_ = count == lettered_ ? 0 : count;
    tooltip(tr_count(count, "Choose among the ways in which {} neighbor can lie",
                     "Choose among the ways in which {} neighbors can lie"));
  }
  ImGui::PopID();
  if (lettered_ != 0) draw_letters_for(sandbox, lettered_);
}

std::optional<int> HeldSlider::draw(const char* id, float width, int present, int least, int most) {
  int value = held_.value_or(present);
  if (slider(id, width, value, least, most, "%d", true)) held_ = value;
  note_item(id);
  if (ImGui::IsItemActive()) return std::nullopt;
  const std::optional chosen = std::exchange(held_, std::nullopt);
  return chosen != present ? chosen : std::nullopt;
}

void RulePanel::draw_editor(SandboxModel& sandbox) {
  const Rule rule = sandbox.board().automaton.rule;
  if (rule.table != nullptr) {
    draw_table_states(*rule.table);
    if (without_marks(rule)) draw_marks_switch(sandbox, rule, share_of_line(1));
    return;
  }
  const ItemSpacing spacing(scaled(3), scaled(6));
  draw_neighborhoods(sandbox);
  if (rule.wide != nullptr) {
    wide_editor_.draw(sandbox, *rule.wide);
  } else {
    for (const RuleHalf& side : kSides) draw_counts(sandbox, side);
    if (rule.neighborhood == Neighborhood::Moore) draw_letters(sandbox);
  }
  const float switch_width = can_have_marks(rule) ? std::round(scaled_with_text(76)) : 0;
  const float width = form_row("States", scaled(kRuleWordIndent)) - switch_width;
  if (const std::optional states = states_.draw("##states", width, rule.states, 2, kMaxStates))
    change_rule(sandbox, [states](const Rule& now) { return with_states(now, *states); });
  tooltip(tr("With more than two, a cell fades through the others as it dies"));
  if (switch_width > 0) {
    ImGui::SameLine();
    draw_marks_switch(sandbox, rule, share_of_line(1));
  }
}

void RulePanel::draw_exploring_buttons(SandboxModel& sandbox) {
  const bool can_vary = unmarked_rule_of(sandbox).table == nullptr;
  const ItemSpacing spacing(scaled(3), scaled(6));
  const ImVec2 size{share_of_line(3), 0};
  if (button_if(can_vary, "Random rule", size)) change_to_random_rule(sandbox);
  tooltip(tr(can_vary ? "One of this family under which soups stay lively" : kNoTableVariation));
  ImGui::SameLine();
  if (button_if(can_vary, "Nearby rule", size)) change_to_nearby_rule(sandbox);
  tooltip(tr(can_vary ? "This rule with one small change" : kNoTableVariation));
  ImGui::SameLine();
  if (option_button("Search soups", is_searching_, size)) is_searching_ = !is_searching_;
  tooltip(tr("Look for spaceships and oscillators under this rule"));
}

void RulePanel::draw(SandboxModel& sandbox) {
  // A phone has no room for both the editor and the finds.
  if (!is_searching_ || !is_compact()) draw_editor(sandbox);
  draw_text(sandbox);
  const bool was_searching = is_searching_;
  draw_exploring_buttons(sandbox);
  if (is_searching_ && !was_searching && is_compact()) ImGui::SetScrollY(0);
  is_searching_ ? finds_.draw(sandbox, unmarked_rule_of(sandbox).for_colors(1))
                : draw_rule_presets(sandbox);
}

}  // namespace golad::viewer
