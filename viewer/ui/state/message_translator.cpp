#include "viewer/ui/state/message_translator.h"

#include <fmt/args.h>
#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "core/io/text.h"

namespace golad::viewer {
namespace {

constexpr int kMostTries = 4000;
constexpr std::size_t kLongestTranslated = 4000;
constexpr std::size_t kMostKnownTexts = 2000;
/// A pattern with so many letters fits no other sentence by chance.
constexpr std::size_t kLettersOfLongPattern = 20;
constexpr std::array<std::string_view, 5> kHoleKinds{"text", "number", "words", "player", "title"};
/// Powers of ten, and what `large_number` calls them.
constexpr std::string_view kNumberScales = "3: thousand|6: million|9: billion|12: trillion";

bool is_small_letter(char letter) { return letter >= 'a' && letter <= 'z'; }

bool has_word(std::string_view text) {
  const auto are_small = [](char a, char b) { return is_small_letter(a) && is_small_letter(b); };
  return std::ranges::adjacent_find(text, are_small) != text.end();
}

/// The "2." of a numbered label is none, nor the "2," of a list.
bool is_figure(std::string_view text) {
  return text.find(' ') == std::string_view::npos && !has_word(text) &&
         std::ranges::any_of(text, is_digit) && text.find_last_of(".,:;") != text.size() - 1;
}

/// Where each sentence or line ends, but for the last.
std::vector<std::size_t> sentence_ends(std::string_view text) {
  std::vector<std::size_t> ends;
  for (std::size_t at = 1; at < text.size(); ++at) {
    const std::string_view before = text.substr(0, at);
    const bool has_stop = (before.ends_with('.') && !before.ends_with(" .")) ||
                          before.ends_with('?') || before.ends_with("…");
    if (text[at] == '\n' || (text[at] == ' ' && has_stop)) ends.push_back(at);
  }
  return ends;
}

std::string with_other_first_case(std::string_view text) {
  return is_small_letter(text[0]) ? capitalized(text)
                                  : lowercase(text.substr(0, 1)).append(text.substr(1));
}

/// Each power of ten, with its name.
std::map<int, std::string_view> scales_in(std::string_view list) {
  std::map<int, std::string_view> scales;
  for (const std::string_view scale : split(list, "|")) {
    if (const std::optional power = parse_number<int>(scale.substr(0, scale.find(':'))))
      scales[*power] = scale.substr(scale.find(':') + 1);
  }
  return scales;
}

}  // namespace

MessageTranslator::MessageTranslator(const Language& language) : language_(language) {
  for (const auto& [key, entry] : language.entries()) {
    add_pattern(key.first, key.second, entry);
    add_pattern(key.first, entry.english_plural, entry);
    if (!entry.english_plural.empty()) plurals_[entry.english_plural] = &entry;
  }
  std::ranges::stable_sort(patterns_, std::greater(), &Pattern::letters);
}

void MessageTranslator::add_pattern(std::string_view context, std::string_view english,
                                    const Language::Entry& entry) {
  Pattern pattern{context, &entry};
  std::size_t start = 0;
  for (std::size_t at = 0; (at = english.find('<', at)) != std::string_view::npos; ++at) {
    const std::string_view kind = english.substr(at + 1, english.find('>', at) - at - 1);
    if (std::ranges::count(kHoleKinds, kind) == 0) continue;
    pattern.pieces.push_back(english.substr(start, at - start));
    pattern.holes.push_back(kind);
    start = at + kind.size() + 2;
  }
  pattern.pieces.push_back(english.substr(start));
  pattern.letters = join(pattern.pieces, "").size();
  if (!pattern.holes.empty()) patterns_.push_back(std::move(pattern));
}

std::string MessageTranslator::translate(std::string_view text) {
  if (language_.entries().empty() || text.size() > kLongestTranslated) return std::string(text);
  if (const auto found = known_.find(text); found != known_.end()) return found->second;
  if (known_.size() >= kMostKnownTexts) known_.clear();
  tries_left_ = kMostTries;
  return known_[std::string(text)] = sentences(text);
}

std::string MessageTranslator::translate_name(std::string_view context, std::string_view name,
                                              std::vector<std::string> typed_names) {
  tries_left_ = kMostTries;
  is_lenient_ = false;
  if (const Answer found = by_entry({context, name})) return *found;
  typed_names_.swap(typed_names);
  const Answer found = by_pattern({context, name});
  typed_names_.swap(typed_names);
  return found.value_or(std::string(name));
}

void MessageTranslator::set_typed_names(std::vector<std::string> names) {
  if (names != typed_names_) known_.clear();
  typed_names_ = std::move(names);
}

std::string MessageTranslator::sentences(std::string_view text) {
  const std::size_t start = std::min(text.find_first_not_of(" \n"), text.size());
  std::string gap(text.substr(0, start));
  text.remove_prefix(start);
  if (text.empty()) return gap;
  std::vector ends = sentence_ends(text);
  ends.push_back(text.find_last_not_of(' ') + 1);
  std::ranges::sort(ends, std::greater());
  for (const bool is_lenient : {false, true}) {
    // An entry may have several sentences, so the longest run of them is tried first.
    for (const std::size_t end : ends) {
      is_lenient_ = is_lenient;
      const std::string_view head = text.substr(0, end);
      if (!has_word(head) && end != ends.back()) continue;
      if (const Answer found = phrase(head)) return gap + *found + sentences(text.substr(end));
    }
  }
  return gap + std::string(text.substr(0, ends.back())) + sentences(text.substr(ends.back()));
}

MessageTranslator::Answer MessageTranslator::phrase(std::string_view text) {
  if (Answer found = by_entry({"", text})) return found;
  if (!has_word(text)) return std::string(text);
  // Callers capitalize messages, and put a full stop after them.
  const std::string other = with_other_first_case(text);
  Answer found = by_entry({"", other});
  if (found && !is_small_letter(text[0])) found = capitalized(*found);
  // Or they take a sentence into one of their own.
  if (!found) {
    found = by_entry({"", other + '.'});
    if (found && found->ends_with('.')) found->pop_back();
  }
  if (!found) found = large_number_in(text);
  if (!found) found = by_pattern({"", text});
  if (!found && text.ends_with('.') && !text.ends_with("..")) {
    found = phrase(text.substr(0, text.size() - 1));
    if (found) *found += '.';
  }
  return found;
}

MessageTranslator::Answer MessageTranslator::by_entry(Language::Key key) const {
  if (const Language::Entry* entry = language_.find(key))
    return std::string(language_.form_for(*entry, 1));
  const auto plural = plurals_.find(key.second);
  if (plural == plurals_.end() || !key.first.empty()) return std::nullopt;
  return std::string(language_.form_for(*plural->second, 2));
}

MessageTranslator::Answer MessageTranslator::by_pattern(Language::Key key) {
  const auto [context, text] = key;
  if (text.empty() || --tries_left_ < 0) return std::nullopt;
  const std::string other = context.empty() ? with_other_first_case(text) : std::string(text);
  for (const Pattern& pattern : patterns_) {
    const std::string_view first = pattern.pieces.front();
    const std::string_view last = pattern.pieces.back();
    if (!text.ends_with(last) || !(text.starts_with(first) || other.starts_with(first)) ||
        pattern.context != context || (context.empty() && last.empty() && text.ends_with('.')))
      continue;
    std::vector<std::string> filled;
    if (!fill(pattern, text.substr(first.size()), filled)) continue;
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const std::string& each : filled) arguments.push_back(each);
    // The first hole of an entry with plural forms is what it counts.
    std::erase(filled.front(), ',');
    const auto count = parse_number<std::uint64_t>(filled.front()).value_or(2);
    try {
      const std::string whole = fmt::vformat(language_.form_for(*pattern.entry, count), arguments);
      return text.starts_with(first) || is_small_letter(text[0]) ? whole : capitalized(whole);
    } catch (const fmt::format_error&) {
      return std::nullopt;
    }
  }
  return std::nullopt;
}

bool MessageTranslator::fill(const Pattern& pattern, std::string_view text,
                             std::vector<std::string>& filled) {
  const std::size_t hole = filled.size();
  if (hole == pattern.holes.size()) return true;
  const std::string_view next = pattern.pieces[hole + 1];
  const bool is_last = hole + 1 == pattern.holes.size();
  if (text.size() <= next.size()) return false;
  for (std::size_t end = text.find(next, is_last ? text.size() - next.size() : 1);
       end != std::string_view::npos && --tries_left_ >= 0; end = text.find(next, end + 1)) {
    Answer content = fill_hole(pattern, hole, text.substr(0, end));
    if (!content) continue;
    filled.push_back(std::move(*content));
    if (fill(pattern, text.substr(end + next.size()), filled)) return true;
    filled.pop_back();
  }
  return false;
}

MessageTranslator::Answer MessageTranslator::fill_hole(const Pattern& pattern, std::size_t hole,
                                                       std::string_view text) {
  const std::string_view kind = pattern.holes[hole];
  if (kind == "number") return is_figure(text) ? Answer(text) : std::nullopt;
  if (kind == "words" && language_.find({"", text}) != nullptr) return by_entry({"", text});
  // A hole at the start must not take the sentences before its own, nor a file's place.
  const bool is_first = hole == 0 && pattern.pieces.front().empty();
  const bool is_clause = pattern.pieces[1].starts_with(':') || pattern.pieces[1].starts_with(';');
  if ((is_first || kind == "words") && !sentence_ends(text).empty()) return std::nullopt;
  if (text.find('\n') != std::string_view::npos ||
      (is_first && !is_clause && text.find(": ") != std::string_view::npos))
    return std::nullopt;
  if (is_first && is_clause && kind != "words") {
    // In place of a file's name, an error may start with "clipboard:3".
    if (Answer source = by_entry({"source", text})) return source;
    if (Answer source = by_pattern({"source", text})) return source;
  }
  if (kind == "text" || (kind == "player" && std::ranges::count(typed_names_, text) > 0))
    return std::string(text);
  Answer found = kind == "words" ? phrase(text) : by_entry({kind, text});
  if (!found && kind != "words") found = by_pattern({kind, text});
  const bool may_stay =
      kind != "words" || (is_lenient_ && pattern.letters >= kLettersOfLongPattern);
  return found || !may_stay ? found : std::string(text);
}

MessageTranslator::Answer MessageTranslator::large_number_in(std::string_view text) const {
  const std::string figure(text.substr(0, text.find(' ')));
  const Language::Entry* own = language_.find({"", kNumberScales});
  if (own == nullptr || !is_figure(figure)) return std::nullopt;
  for (const auto& [power, name] : scales_in(kNumberScales)) {
    if (text.substr(figure.size()) != name) continue;
    const double number = std::strtod(figure.c_str(), nullptr) * std::pow(10.0, power);
    std::string written = fmt::format("{:g}", number);
    for (const auto& [own_power, own_name] : scales_in(own->forms[0])) {
      const double unit = std::pow(10.0, own_power);
      if (number >= unit) written = fmt::format("{:g}{}", number / unit, own_name);
    }
    return written;
  }
  return std::nullopt;
}

}  // namespace golad::viewer
