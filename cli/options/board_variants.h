#pragma once

#include <vector>

#include "core/formats/open.h"

namespace golad::cli {

/// The board options of which a command takes several values.
struct BoardVariants {
  std::vector<RuleText> rules;
  std::vector<int> colors;
  std::vector<Size> sizes;

  /// `common` with every combination: by rule, then by colors, then by rising size.
  [[nodiscard]] std::vector<BoardOptions> combined_with(const BoardOptions& common) const;
};

}  // namespace golad::cli
