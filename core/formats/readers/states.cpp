// The states that a file's rule adds. Under a Generations rule they are dying cells. Golly's
// History and Super rules add states that mark cells and leave trails, of which the odd ones are
// live.

#include <fmt/core.h>

#include <tuple>

#include "core/formats/readers/readers.h"
#include "core/io/text.h"
#include "core/rules/rule_text.h"

namespace golad {
namespace {

constexpr std::uint64_t kBoundaryState = 6;

std::string_view ending_of(Marks marks) { return marks == Marks::History ? "History" : "Super"; }
std::uint64_t last_state_of(Marks marks) { return marks == Marks::History ? 6 : 25; }

/// "B3/S23History:T9,9" is "B3/S23:T9,9" with `Marks::History`.
std::pair<std::string, Marks> split_marks(std::string_view rule) {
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
  return {std::string(rule), Marks::None};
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

}  // namespace

Cell read_rule_state(const TextReader& text, std::uint64_t state, Outline& outline) {
  if (outline.marks != Marks::None) return cell_without_mark(text, state, outline);
  if (state >= static_cast<std::uint64_t>(outline.states))
    text.fail(fmt::format("there is no state {} under a rule of {}", state, outline.states));
  outline.last_state = std::max(outline.last_state, static_cast<int>(state));
  return cell_in_state(static_cast<int>(state), outline.states);
}

void note_rule(const TextReader& text, std::string_view rule, Outline& outline) {
  if (trimmed(rule).empty()) return;
  std::tie(outline.rule, outline.marks) = split_marks(trimmed(rule));
  outline.states = known_rule(*outline.rule).value_or(RuleText{}).rule.states;
  outline.rule_place = text.place();
}

}  // namespace golad
