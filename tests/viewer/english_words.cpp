#include "tests/viewer/english_words.h"

#include <regex>

#include "core/rules/rule_names.h"
#include "core/rules/tables/built_in_tables.h"

namespace golad {

std::string english_word_in(std::string_view text) {
  for (const std::span rules : {preset_rules(), built_in_tables()}) {
    for (const NamedRule& rule : rules) {
      if (text == rule.name) return "";
    }
  }
  static const std::regex names(
      R"("[^"]*"|`[^`]*`|https?://\S*|(^|\s)/\S*|\.[a-z]+|\b(x[spq]\d|[BR][\d/])\S*|[0-9a-f]{16}|\bms\b)"
      "|Ctrl|Shift|Enter|Space|Escape|Tab|Backspace|Delete|Home|End|English|Golly|golad "
      "bench|apgcode"
      "|(High|Quad|Hash)Life|Life(History|:T)|History|Bosco|WireWorld|Day & "
      "Night|OpenGL|ffmpeg|WebM|llvmpipe.*");
  static const std::regex word("[A-Za-z]*[a-z]{2}[A-Za-z]*");
  const std::string rest = std::regex_replace(std::string(text), names, " ");
  std::smatch found;
  return std::regex_search(rest, found, word) ? found.str() : "";
}

}  // namespace golad
