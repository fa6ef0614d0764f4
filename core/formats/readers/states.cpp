#include "core/formats/readers/marks.h"

#include <fmt/core.h>

#include "core/io/text.h"
#include "core/rules/rule_text.h"

namespace golad {
namespace {

constexpr std::uint64_t kBoundaryState = 6;

std::string_view ending_of(Marks marks) { return marks == Marks::History ? "History" : "Super"; }
std::uint64_t last_state_of(Marks marks) { return marks == Marks::History ? 6 : 25; }

}  // namespace

MarkedRule split_marks(std::string_view rule) {
  const std::string_view suffix = rule.substr(std::min(rule.find(':'), rule.size()));
  const std::string_view name = trimmed(rule.substr(0, rule.size() - suffix.size()));
  for (const Marks marks : {Marks::History, Marks::Super}) {
    if (!has_ending(name, lowercase(ending_of(marks)))) continue;
    std::string_view plain = name.substr(0, name.size() - ending_of(marks).size());
    plain = plain.substr(0, plain.find_last_not_of(" -_") + 1);
    if (plain.empty()) plain = "Life";
    // Golly adds no marks to a rule with states of its own.
    const RuleText known = known_rule(plain).value_or(RuleText{});
    if (known.colors > 1 || known.rule.states > 2) break;
    return {std::string(plain).append(suffix), marks};
  }
  return {std::string(rule)};
}

Cell cell_without_mark(const TextReader& text, std::uint64_t state, Outline& outline) {
  if (state > last_state_of(outline.marks)) {
    text.fail(fmt::format("{} rules have no state {}", ending_of(outline.marks), state));
  }
  if (state == kBoundaryState) {
    text.fail(
        fmt::format("state 6 (F) of {} rules, a boundary that kills the cells next to it, is not "
                    "supported; erase those cells in Golly",
                    ending_of(outline.marks)));
  }
  if (state > 1) outline.dropped_marks = true;
  return state % 2 == 1 ? Cell::Red : Cell::Dead;
}

}  // namespace golad
