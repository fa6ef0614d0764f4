#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/rules/rule.h"

// Rules as they are spelled out, without names or boards.

namespace golad {

[[nodiscard]] std::string notation_of(const Rule& rule);

/// A rule, or else what is wrong with a text that was surely meant for one, or else neither.
struct ParsedNotation {
  std::optional<Rule> rule = {};
  std::string fault = {};
};

/// `text` has no blanks. Capitals matter only in the table of a MAP rule.
[[nodiscard]] ParsedNotation parse_notation(std::string_view text);

}  // namespace golad
