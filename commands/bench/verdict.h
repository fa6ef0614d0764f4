#pragma once

#include "commands/bench/comparison.h"

namespace golad {

/// Which of the CPU and the GPU is faster, from what size, and why, in plain words.
struct Verdict {
  struct Reason {
    /// "Launches", "Transfers", "Bandwidth", "Logic" or "A software renderer".
    std::string name;
    std::string text;
  };
  std::string headline;
  std::vector<Reason> reasons;
  /// The size from which the GPU stays ahead, if it is behind on a smaller one.
  std::optional<Size> overtakes_at;
};

/// Of one machine's comparison, which must not be empty. It speaks of the first kind of board, and
/// of the fastest GPU backend.
[[nodiscard]] Verdict verdict_of(const Comparison& comparison);

/// "512×512".
[[nodiscard]] std::string size_in_prose(Size size);

}  // namespace golad
