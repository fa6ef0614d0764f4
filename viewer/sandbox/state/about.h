#pragma once

#include "core/formats/open.h"

namespace golad::viewer {

/// What a pattern's file says of it, and what its reader said of the file, all fit to be shown.
struct About {
  Notes notes;
  std::vector<std::string> warnings;

  [[nodiscard]] bool empty() const { return notes.empty() && warnings.empty(); }
  /// The name and the author, in one line.
  [[nodiscard]] std::string credit() const;
};

[[nodiscard]] About about(const OpenedPattern& opened);

}  // namespace golad::viewer
