#pragma once

#include <optional>
#include <string>

#include "viewer/ui/state/camera.h"

namespace golad::viewer {

enum class Tool : std::uint8_t { Move, Draw, Erase, Select, Line, Rectangle };

/// How a board is looked at, which the library keeps with it.
struct Outlook {
  /// The cell in the middle of the view.
  Point center;
  /// Pixels to the side of a cell.
  double zoom = 1;
  Tool tool = Tool::Move;

  friend bool operator==(const Outlook&, const Outlook&) = default;
};

/// "12 -40 6 draw".
[[nodiscard]] std::string text_of(const Outlook& outlook);
/// Nothing for any other text, since a board opens well enough without.
[[nodiscard]] std::optional<Outlook> outlook_in(std::string_view text);

}  // namespace golad::viewer
