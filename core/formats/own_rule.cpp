#include "core/formats/own_rule.h"

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/formats/readers/rle_header.h"
#include "core/io/copied_text.h"
#include "core/io/text.h"
#include "core/rules/tables/table_reader.h"

namespace golad {

namespace {

void skip_line(TextReader& text) {
  text.skip_rest_of_line();
  if (text.peek() == '\n') text.skip();
}

bool ends_table(std::string_view ahead) {
  return closes_code(ahead) || rule_heading_in(ahead) || starts_rle_header(ahead);
}

std::optional<Rule> table_within(TextReader& text, const std::string& name) {
  constexpr std::size_t kLongestTableLine = 1 << 16;
  // With a blank line for each that is passed over, so that messages name the file's own lines.
  std::string table;
  bool is_within = false;
  bool is_tagged = false;
  for (text.rewind(); text.peek() != TextReader::kEnd; skip_line(text), table += '\n') {
    text.skip_blanks();
    const bool has_tag = text.peek() == '#' && text.ahead().starts_with(kTableLineTag);
    if (has_tag) text.skip(kTableLineTag.size());
    if (is_within && (is_tagged ? !has_tag : ends_table(text.ahead()))) break;
    if (!is_within) is_tagged = has_tag;
    is_within =
        is_within || (text.peek() == '@' &&
                      lowercase(rule_heading_in(text.ahead()).value_or("")) == lowercase(name));
    if (is_within) table += text.take_line(kLongestTableLine);
  }
  if (!is_within) return std::nullopt;
  return read_rule_table({text.name(), std::move(table)}, name);
}

/// Whether a file of this rule's name says something else, as it does while its author works on it.
bool has_other_table(const std::vector<std::filesystem::path>& folders, const Rule& rule) {
  const auto after_heading = [](const Rule& each) {
    return each.table->source.substr(each.table->source.find('\n'));
  };
  try {
    const std::optional found = table_in(folders, rule.table->name);
    return found && after_heading(found->rule) != after_heading(rule);
  } catch (const BadInput&) {
    return true;
  }
}

}  // namespace

void write_own_rule(const Rule& rule, std::string_view line_tag, const Sink& sink) {
  if (rule.table == nullptr) return;
  for (const std::string_view line : split(rule.table->source, "\n"))
    sink(std::string(line_tag).append(line) + '\n');
}

std::optional<RuleText> find_rule_of(TextReader& pattern, const std::string& name,
                                     RuleFolders folders, std::vector<std::string>& warnings) {
  if (!pattern.folder().empty()) folders.named.insert(folders.named.begin(), pattern.folder());
  if (const std::optional own = table_within(pattern, name)) {
    if (has_other_table(folders.named, *own)) {
      warnings.push_back(
          fmt::format("it carries its own copy of {0}, which differs from the rule file of that "
                      "name; for the file's, give option `rule={0}`",
                      printable(name)));
    }
    return RuleText{*own, {}, {}};
  }
  for (const ZipMember& file : pattern.zipped().rules) {
    if (lowercase(std::filesystem::path(file.name).stem().string()) != lowercase(name)) continue;
    return RuleText{
        read_rule_table({pattern.name() + '/' + printable(file.name), file.text}, name), {}, {}};
  }
  return find_rule(name, folders);
}

}  // namespace golad
