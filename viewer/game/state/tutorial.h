#pragma once

#include <span>
#include <string_view>

#include "core/game/record.h"

namespace golad::viewer {

/// A position that red can win, against a blue who only passes.
struct Lesson {
  std::string_view title;
  std::string_view text;
  /// With none, it is a short game for land.
  std::string_view rle;

  [[nodiscard]] Record record() const;
};

[[nodiscard]] std::span<const Lesson> lessons();

}  // namespace golad::viewer
