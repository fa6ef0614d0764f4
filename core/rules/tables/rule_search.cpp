#include "core/rules/tables/rule_search.h"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "core/io/text.h"
#include "core/platform/atomic_file.h"
#include "core/platform/user_folders.h"
#include "core/rules/tables/table_reader.h"

namespace golad {

namespace {

namespace fs = std::filesystem;

fs::path users_rule_folder() { return user_folder(UserFolder::State) / "rules"; }

/// As in Golly, a slash in a rule's name is an underscore in its file's.
std::string file_stem_of(std::string name) {
  std::ranges::replace_if(
      name, [](char c) { return c == '/' || c == '\\'; }, '_');
  return name;
}

/// Capitals matter only between files that differ in nothing else, since patterns are written on
/// systems that ignore them.
std::optional<fs::path> rule_file_in(const fs::path& folder, const std::string& stem) {
  std::error_code absent;
  for (const char* ending : {".rule", ".table", ".tree"}) {
    if (is_regular_file(folder / (stem + ending), absent)) return folder / (stem + ending);
  }
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
    const fs::path& file = entry.path();
    if (names_rule_file(file.string()) && lowercase(file.stem().string()) == lowercase(stem) &&
        entry.is_regular_file(absent))
      return file;
  }
  return std::nullopt;
}

}  // namespace

RuleFolders usual_rule_folders() {
  RuleFolders folders{.usual = {users_rule_folder()}};
  for (const fs::path& golly : golly_folders()) folders.usual.push_back(golly / "Rules");
  return folders;
}

std::optional<RuleText> table_in(const std::vector<fs::path>& folders, const std::string& name) {
  for (const fs::path& folder : folders) {
    if (const std::optional file = rule_file_in(folder, file_stem_of(name)))
      return RuleText{read_rule_table(TextReader(*file), file->stem().string()), {}, {}};
  }
  return std::nullopt;
}

std::optional<RuleText> find_rule(std::string_view text, const RuleFolders& folders) {
  if (const auto spelled = spelled_rule(text)) return spelled;
  const std::string name = without_grid(text);
  if (const auto table = table_in(folders.named, name)) return table;
  if (const auto known = known_rule(text)) return known;
  return table_in(folders.usual, name);
}

RuleText parse_rule(std::string_view text, const RuleFolders& folders) {
  const std::optional found = find_rule(text, folders);
  return found ? with_suffix_of(text, *found) : parse_rule(text);
}

std::optional<std::string_view> rule_heading_in(std::string_view line) {
  const std::vector words = split(line.substr(0, line.find('\n')));
  if (words.size() < 2 || words[0] != "@RULE") return std::nullopt;
  return words[1];
}

bool holds_rule_file(TextReader& text) {
  text.rewind();
  if (names_rule_file(text.name())) return true;
  text.skip_comments();
  bool is_rule = rule_heading_in(text.ahead()).has_value();
  // A post may give a rule, and then a pattern under it.
  for (; is_rule && text.peek() != TextReader::kEnd; text.skip_space()) {
    is_rule = !text.ahead().starts_with("x = ") ||
              text.ahead().substr(0, 40).find(", y = ") == std::string_view::npos;
    text.skip_rest_of_line();
  }
  text.rewind();
  return is_rule;
}

Rule keep_rule_file(TextReader text) {
  const std::string name = file_stem_of(without_grid(
      rule_heading_in(text.opening()).value_or(fs::path(text.name()).stem().string())));
  text.rewind();
  const Rule rule = read_rule_table(std::move(text), name);
  create_directories(users_rule_folder());
  const fs::path file = users_rule_folder() / (name + ".rule");
  std::ostringstream kept;
  kept << std::ifstream(file, std::ios::binary).rdbuf();
  if (exists(file) && kept.str() != rule.table->source)
    static_cast<void>(copy_under_new_name(file));
  write_file(file, [&](const Sink& sink) { sink(rule.table->source); });
  return rule;
}

}  // namespace golad
