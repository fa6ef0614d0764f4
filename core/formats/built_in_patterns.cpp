#include "core/formats/built_in_patterns.h"

#include "core/base/error.h"
#include "core/io/embedded.h"
#include "core/io/text.h"

namespace golad {

EmbeddedFiles embedded_patterns();

namespace {

/// The text after `tag`, on the first line that starts with it.
std::string tagged_line(std::string_view rle, std::string_view tag) {
  for (const std::string_view line : split(rle, "\n")) {
    if (line.starts_with(tag)) return std::string(line.substr(tag.size()));
  }
  return {};
}

}  // namespace

const std::vector<BuiltInPattern>& built_in_patterns() {
  static const std::vector patterns = vector_of(embedded_patterns(), [](const EmbeddedFile& file) {
    const auto& [name, rle] = file;
    return BuiltInPattern{std::string(name.substr(0, name.find('.'))), tagged_line(rle, "#N "),
                          tagged_line(rle, "#C "), rle};
  });
  return patterns;
}

const BuiltInPattern& built_in_pattern(std::string_view id) {
  for (const BuiltInPattern& pattern : built_in_patterns()) {
    if (pattern.id == id) return pattern;
  }
  const std::string ids = join(built_in_patterns(), ", ", &BuiltInPattern::id);
  throw BadInput("no built-in pattern is called " + in_quotes(id) + "; there are " + ids);
}

}  // namespace golad
