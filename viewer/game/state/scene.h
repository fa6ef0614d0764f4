#pragma once

#include <memory>
#include <vector>

#include "core/game/position.h"
#include "viewer/shell/state/frame.h"

namespace golad::viewer {

/// What the window wants to see of a game.
struct Sight {
  View view;
  /// Whether cells are large enough to be drawn one by one, with their dots.
  bool close_up = false;
  Palette palette = kStandardPalette;

  friend bool operator==(const Sight&, const Sight&) = default;
};

/// Part of a game's board: close up as cells, and otherwise as a frame.
struct Scene {
  Rect region;
  Board cells;
  Board next;
  std::shared_ptr<const Frame> frame;
};

using Film = std::vector<std::shared_ptr<const Scene>>;

[[nodiscard]] std::shared_ptr<const Scene> make_scene(const Position& position, const Sight& sight);

/// A few scenes on the way through the next `generations`, the present first. None if that would
/// hold up the turn.
[[nodiscard]] Film make_film(const Position& position, const Sight& sight,
                             std::int64_t generations);

}  // namespace golad::viewer
