#pragma once

#include <string>
#include <vector>

#include "core/base/sink.h"
#include "core/io/text_reader.h"

namespace golad::viewer {

/// The lines of the form "# KEY VALUE" at the head of a game's or a sandbox's text. They hold what
/// only the viewer needs, and all other readers take them for comments.
class HeadLines {
 public:
  /// Leaves `text` after them.
  explicit HeadLines(TextReader& text);

  /// Whether one of them is "GOLAD FORMAT 1". Throws `BadInput` for a later version.
  [[nodiscard]] bool has_format(std::string_view format) const;
  [[nodiscard]] std::vector<std::string> all(std::string_view key) const;
  /// Empty if there is none.
  [[nodiscard]] std::string first(std::string_view key) const;

 private:
  std::string source_;
  std::vector<std::string> lines_;
};

/// Writes nothing for an empty value.
void write_head_line(const Sink& sink, std::string_view key, std::string_view value);

}  // namespace golad::viewer
