#pragma once

#include "core/board/geometry.h"

// How large the window is, and its text and panels. Sizes are in the window's units.

namespace golad::viewer {

/// At a scale of 1.
inline constexpr Size kUsualWindow{1280, 800};
inline constexpr Size kSmallestLayout{1024, 640};
/// At any scale.
inline constexpr Size kSmallestWindow{320, 320};

inline constexpr double kLargestPhoneText = 1.5;

struct WindowLayout {
  enum class Form : std::uint8_t {
    Roomy,
    /// A phone on its side: fewer and larger controls, and the panel beside the board.
    Low,
    /// A phone upright: those controls, and the panel below the board.
    Upright
  };

  double scale = 1;
  Form form = Form::Roomy;
  /// Where a phone has no room for a larger layout, its text alone grows by this factor.
  double text_scale = 1;

  friend bool operator==(WindowLayout, WindowLayout) = default;
};

/// At the scale that the system and the user want together, or as much of it as leaves room in
/// `window` for every panel.
[[nodiscard]] WindowLayout layout_for(Size window, double system_scale, double own_scale);
/// `window` enlarged by `factor`, as far as there is `room`.
[[nodiscard]] Size enlarged_within(Size window, double factor, Size room);

}  // namespace golad::viewer
