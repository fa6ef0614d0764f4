#pragma once

#include <cstdint>
#include <optional>

#include "commands/front_end.h"
#include "core/universe/universe.h"

namespace golad::commands {

/// Finds the first generation in which a cell touches the edge of a board.
class EdgeWatch {
 public:
  EdgeWatch(const Universe& board, bool is_sized_by_margin)
      : pattern_(board), is_sized_by_margin_(is_sized_by_margin) {}

  /// How many more generations may pass before it must look again.
  std::uint64_t look();
  /// Warns if cells have touched an edge whose place nobody chose.
  void warn(const FrontEnd& front) const;

  [[nodiscard]] std::optional<Generation> touched() const { return touched_; }
  /// Takes over what an earlier part of the run saw.
  void resume(std::optional<Generation> touched) { touched_ = touched; }

 private:
  const Universe& pattern_;
  bool is_sized_by_margin_;
  /// Whether the cells may still be so far from the edge that it pays to find them all.
  bool is_roomy_ = true;
  Generation safe_until_;
  std::optional<Generation> touched_;
};

}  // namespace golad::commands
