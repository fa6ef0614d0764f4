#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/platform/stopwatch.h"

namespace golad::viewer {

/// Deals out generations at a steady speed.
class Pacer {
 public:
  static constexpr double kFrameSeconds = 1.0 / 60;

  /// The first generation is due at once.
  explicit Pacer(double per_second) : per_second_(per_second) {}

  [[nodiscard]] std::uint64_t take_due() {
    // A board that cannot keep up runs up no more than a second of debt.
    owed_ = std::min(owed_ + per_second_ * std::exchange(since_, {}).seconds(), per_second_);
    const auto due = static_cast<std::uint64_t>(owed_);
    owed_ -= static_cast<double>(due);
    return due;
  }

  /// No less than a frame after the last ones were taken.
  [[nodiscard]] double seconds_to_next() const {
    return std::max(kFrameSeconds, (1 - owed_) / per_second_) - since_.seconds();
  }

 private:
  double per_second_;
  double owed_ = 1;
  Stopwatch since_;
};

}  // namespace golad::viewer
