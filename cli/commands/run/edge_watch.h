#pragma once

#include <cstdint>
#include <optional>

#include "core/universe/pattern.h"

namespace golad::cli {

/// Finds the first generation in which a pattern meant for the infinite plane touches the edge.
class EdgeWatch {
 public:
  EdgeWatch(const Pattern& pattern, bool stands_for_plane)
      : pattern_(pattern), watching_(stands_for_plane) {}

  /// How many more generations may pass before it must look again.
  std::uint64_t look();
  void warn() const;

  [[nodiscard]] std::optional<Generation> touched() const { return touched_; }
  /// Takes over what an earlier part of the run saw.
  void resume(std::optional<Generation> touched) { touched_ = touched; }

 private:
  const Pattern& pattern_;
  bool watching_;
  Generation safe_until_;
  std::optional<Generation> touched_;
};

}  // namespace golad::cli
