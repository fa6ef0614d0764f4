// The states that a file's rule adds. Under a Generations rule they are dying cells. Golly's
// History and Super rules add states that mark cells and leave trails, of which the odd ones are
// live.

#include <fmt/core.h>

#include "core/formats/readers/readers.h"
#include "core/io/text.h"
#include "core/rules/rule_text.h"

namespace golad {
namespace {

std::string_view ending_of(Marks marks) { return marks == Marks::History ? "History" : "Super"; }
std::uint64_t last_state_of(Marks marks) { return marks == Marks::History ? 6 : 25; }

/// Under another rule, a table's states mean nothing.
std::optional<RuleText> meaning_of(std::string_view rule, const RuleReading& reading) {
  if (reading.given) {
    const std::optional known = known_rule(rule);
    return known && known->rule.table == nullptr ? known : std::nullopt;
  }
  if (const auto spelled = spelled_rule(rule)) return spelled;
  const auto found = reading.names.find(without_grid(rule));
  if (found == reading.names.end())
    throw RuleNameMet{without_grid(rule)};  // NOLINT(*exception-baseclass)
  return found->second;
}

Cell cell_without_mark(const TextReader& text, std::uint64_t state, Outline& outline) {
  if (state > last_state_of(outline.marks)) {
    text.fail(fmt::format("{} rules have no state {}", ending_of(outline.marks), state));
  }
  if (state == kBoundaryState) {
    text.fail(fmt::format(
        "state 6 (F) of {} rules, a boundary that kills the cells next to it, needs its own rule; "
        "erase those cells first",
        ending_of(outline.marks)));
  }
  if (state > 1) outline.dropped_marks = true;
  return state % 2 == 1 ? Cell::Red : Cell::Dead;
}

}  // namespace

Cell read_rule_state(const TextReader& text, std::uint64_t state, Outline& outline) {
  if (outline.marks != Marks::None) return cell_without_mark(text, state, outline);
  if (state >= static_cast<std::uint64_t>(outline.states))
    text.fail(fmt::format("there is no state {} under this rule, whose states are 0 to {}", state,
                          outline.states - 1));
  outline.last_state = std::max(outline.last_state, static_cast<int>(state));
  return cell_in_state(static_cast<int>(state), outline.states);
}

void note_rule(const TextReader& text, std::string_view rule, Outline& outline) {
  if (trimmed(rule).empty()) return;
  const RuleReading& reading = outline.reading;
  const auto [plain, marks] = split_marks(trimmed(rule));
  outline.meaning = meaning_of(rule, reading);
  // A table that replaces the rule takes states by their numbers, and every color for state 1.
  const bool keeps_states = reading.given && reading.given->table != nullptr &&
                            !(outline.meaning && outline.meaning->rule.states == 2);
  const bool is_marked = outline.meaning && without_marks(outline.meaning->rule);
  const bool drops_marks = marks != Marks::None && !keeps_states &&
                           (!outline.meaning || (is_marked && reading.drops_marks));
  outline.rule = drops_marks ? plain : trimmed(rule);
  outline.marks = drops_marks ? marks : Marks::None;
  if (drops_marks) outline.meaning = known_rule(plain);
  outline.take_states_of(keeps_states ? *reading.given : outline.meaning.value_or(RuleText{}).rule);
  outline.rule_place = text.place();
}

}  // namespace golad
