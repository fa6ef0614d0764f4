#pragma once

#include <cstdint>
#include <optional>

#include "core/universe/universe.h"

namespace golad::cli {

/// Finds the first generation in which a cell touches the edge of a board.
class EdgeWatch {
 public:
  EdgeWatch(const Universe& board, bool stands_for_plane)
      : pattern_(board), stands_for_plane_(stands_for_plane) {}

  /// How many more generations may pass before it must look again.
  std::uint64_t look();
  /// Of a board that only stands for the plane.
  void warn() const;

  [[nodiscard]] std::optional<Generation> touched() const { return touched_; }
  /// Takes over what an earlier part of the run saw.
  void resume(std::optional<Generation> touched) { touched_ = touched; }

 private:
  const Universe& pattern_;
  bool stands_for_plane_;
  /// Whether the cells may still be so far from the edge that it pays to find them all.
  bool is_roomy_ = true;
  Generation safe_until_;
  std::optional<Generation> touched_;
};

}  // namespace golad::cli
