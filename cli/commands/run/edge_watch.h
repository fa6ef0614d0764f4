#pragma once

#include <cstdint>
#include <optional>

#include "core/formats/world.h"

namespace golad::cli {

/// Finds the first generation in which a pattern meant for the infinite plane touches the edge.
class EdgeWatch {
 public:
  EdgeWatch(const WorldView& world, bool stands_for_plane)
      : size_(world.size),
        watching_(stands_for_plane),
        fills_plane_(world.automaton.rule.is_born(0)) {}

  /// How many more generations may pass before it must look again.
  std::uint64_t look(Stepper& stepper, std::uint64_t generation);
  void warn() const;

  [[nodiscard]] std::optional<std::uint64_t> touched() const { return touched_; }
  /// Takes over what an earlier part of the run saw.
  void resume(std::optional<std::uint64_t> touched) { touched_ = touched; }

 private:
  Size size_;
  bool watching_;
  bool fills_plane_;
  std::uint64_t safe_until_ = 0;
  std::optional<std::uint64_t> touched_;
};

}  // namespace golad::cli
