#include "core/formats/readers/comments.h"

#include <algorithm>

#include "core/io/text.h"
#include "core/rules/rule_text.h"

namespace golad {
namespace {

/// What follows `tag`, in either case, if a blank or the line's end comes between them. It keeps
/// any further indentation, since comments may hold tables and drawings.
std::optional<std::string_view> text_after(std::string_view tag, std::string_view line) {
  if (lowercase(line.substr(0, tag.size())) != lowercase(tag)) return std::nullopt;
  line.remove_prefix(tag.size());
  if (line.empty()) return line;
  if (is_blank(line[0])) return line.substr(1);
  return tag.ends_with(':') ? std::optional(line) : std::nullopt;
}

std::optional<std::string_view> text_after_any(std::initializer_list<std::string_view> tags,
                                               std::string_view line) {
  for (const std::string_view tag : tags) {
    if (const auto text = text_after(tag, line)) return text;
  }
  return std::nullopt;
}

}  // namespace

std::string take_comment(TextReader& text) { return text.take_line(kMostNoteBytes + 1); }

bool looks_like_row(std::string_view comment) {
  return comment.find_first_not_of("#. ") == std::string_view::npos;
}

void keep_note(std::string_view line, Outline& outline) {
  outline.note_bytes += line.size();
  if (outline.note_bytes > kMostNoteBytes) return;
  Notes& notes = outline.notes;
  const std::optional name = text_after_any({"#N", "!Name:"}, line);
  if (name && notes.name.empty()) {
    notes.name = trimmed(*name);
  } else if (const auto author = text_after_any({"#O", "!Author:"}, line)) {
    if (!notes.author.empty() && !author->empty()) notes.author += "; ";
    notes.author += trimmed(*author);
  } else {
    const std::string_view comment =
        text_after_any({"#C", "#D", "#N", "#", "!"}, line).value_or(line.substr(1));
    if (!comment.empty() || !notes.comments.empty()) notes.comments.emplace_back(comment);
  }
}

std::optional<std::string_view> value_after(std::string_view tag, std::string_view line) {
  if (const auto value = text_after(tag, line)) return trimmed(*value);
  const bool is_numbers =
      lowercase(line.substr(0, tag.size())) == lowercase(tag) &&
      line.find_first_not_of("0123456789+-, \t", tag.size()) == std::string_view::npos &&
      std::ranges::any_of(line, is_digit);
  return is_numbers ? std::optional(line.substr(tag.size())) : std::nullopt;
}

std::optional<std::string_view> rule_in_comment(std::string_view line) {
  if (const auto rule = text_after("#R", line)) return trimmed(*rule);
  if (!line.starts_with("#R") && !line.starts_with("#r")) return std::nullopt;
  // Without the blank, it may as well be a comment that starts with an R.
  const std::string_view rest =
      trimmed(text_after_any({"#Rule:", "#Rule"}, line).value_or(line.substr(2)));
  const bool has_sides = split(rest).size() == 1 && rest.find('/') != std::string_view::npos &&
                         std::ranges::any_of(rest, is_digit);
  return has_sides || known_rule(rest) ? std::optional(rest) : std::nullopt;
}

}  // namespace golad
