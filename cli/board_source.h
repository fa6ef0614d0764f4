#pragma once

#include <optional>
#include <string>

#include "core/formats/open.h"

namespace golad::cli {

/// Where a command's board comes from.
struct BoardSource {
  std::optional<std::string> file;
  std::optional<std::string> built_in;
  bool random = false;
  Soup soup;
  BoardOptions options;

  [[nodiscard]] bool has_pattern() const { return file || built_in; }

  /// The pattern if there is one, else a soup. Shows progress.
  [[nodiscard]] World open(Size default_soup_size) const;
};

}  // namespace golad::cli
