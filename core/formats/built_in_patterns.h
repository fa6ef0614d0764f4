#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/io/text_reader.h"

namespace golad {

/// One of the patterns in assets/patterns.
struct BuiltInPattern {
  /// The file's name without ".rle", as `--pattern` takes it.
  std::string id;
  std::string title;
  std::string description;
  std::string_view rle;

  [[nodiscard]] TextReader open() const { return {id, std::string(rle)}; }
};

[[nodiscard]] const std::vector<BuiltInPattern>& built_in_patterns();

/// Throws `BadInput`, listing the patterns, if there is none with this id.
[[nodiscard]] const BuiltInPattern& built_in_pattern(std::string_view id);

}  // namespace golad
