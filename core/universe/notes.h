#pragma once

#include <string>
#include <vector>

namespace golad {

/// What a pattern file tells people: its name, its author's credit, and its other comments. They
/// are the file's own bytes, so pass them through `printable` to show them.
struct Notes {
  std::string name;
  std::string author;
  std::vector<std::string> comments;

  bool operator==(const Notes&) const = default;
  [[nodiscard]] bool empty() const { return name.empty() && author.empty() && comments.empty(); }
};

}  // namespace golad
