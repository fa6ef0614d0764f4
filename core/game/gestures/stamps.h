#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/board/transform.h"
#include "core/game/gestures/payment.h"
#include "core/game/settings.h"
#include "core/game/turn.h"
#include "core/io/text_reader.h"

namespace golad {

/// A shape that a player can give birth to with one gesture.
struct Stamp {
  std::string name;
  /// Of one color, and no larger than its live cells.
  Board cells;

  [[nodiscard]] std::int64_t births() const;
  [[nodiscard]] Stamp turned(Orientation orientation) const {
    return {name, transformed(cells, orientation)};
  }
  [[nodiscard]] Rect place_at(Point center) const {
    return Rect::at(center - cells.size().center(), cells.size());
  }
};

/// A seed that catches under this rule, and the built-in patterns that are made for it. Without
/// banking, only those that a turn can pay for.
[[nodiscard]] std::vector<Stamp> stamps_for(const Settings& settings);

/// Any pattern as a stamp. Throws `BadInput`.
[[nodiscard]] Stamp read_stamp(TextReader text);

/// What it takes to put a stamp on the board, in this order.
struct Planting {
  /// Other colors' cells that are in the way.
  std::vector<Point> kills;
  std::vector<Point> births;

  [[nodiscard]] std::int64_t cost() const { return std::ssize(kills) + std::ssize(births); }
};

/// `under` holds the cells of the stamp's place, which begins at `corner`.
[[nodiscard]] Planting planting_of(const Stamp& stamp, const Board& under, Point corner,
                                   Cell color);

/// Its actions, after those of `earlier`. Nothing if there are too few cells to pay with.
[[nodiscard]] std::optional<std::vector<Action>> pay_for(const Planting& planting,
                                                         const SpareCells& spare,
                                                         std::vector<Action> earlier);

}  // namespace golad
