#include "core/rules/tables/sections.h"

#include <fmt/core.h>

#include <utility>

#include "core/io/text.h"
#include "core/rules/tables/table_reader.h"

namespace golad {

RuleSections::RuleSections(TextReader text) : text_(std::move(text)) {}

bool RuleSections::is_at_heading() { return text_.has_more() && text_.peek() == '@'; }

bool RuleSections::is_at_tree() { return text_.has_more() && text_.ahead().starts_with("num_"); }

std::optional<std::string> RuleSections::next_section() {
  // Prose and icons may have lines of any length.
  while (!is_at_heading()) {
    if (text_.peek() == TextReader::kEnd) return std::nullopt;
    text_.skip_rest_of_line();
  }
  const std::string line = text_.take_line(kLongestRuleLine);
  return line.substr(0, line.find_first_of(" \t#"));
}

std::optional<std::string> RuleSections::next_line() {
  if (is_at_heading() || text_.peek() == TextReader::kEnd) return std::nullopt;
  std::string line = text_.take_line(kLongestRuleLine);
  constexpr std::string_view kNoBreakSpace = "\xc2\xa0";
  for (std::size_t at = 0; (at = line.find(kNoBreakSpace, at)) != std::string::npos;)
    line.replace(at, kNoBreakSpace.size(), "  ");
  return join(split(line), " ");
}

std::optional<std::string> RuleSections::next_definition() {
  while (const auto whole = next_line()) {
    const std::string_view line = trimmed(std::string_view(*whole).substr(0, whole->find('#')));
    if (line.empty()) continue;
    definition_.append(line) += '\n';
    if (definition_.size() > kMostRuleBytes)
      text_.fail(fmt::format("the rule takes over {} MiB", kMostRuleBytes >> 20));
    return std::string(line);
  }
  return std::nullopt;
}

int RuleSections::number(std::string_view word, int low, int high, std::string_view what) const {
  const std::optional value = parse_number<int>(word);
  if (!value || *value < low || *value > high)
    text_.fail(fmt::format("{} must be from {} to {}, not {}", what, low, high, in_quotes(word)));
  return *value;
}

}  // namespace golad
