#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/geometry.h"

namespace golad {

/// A kill of `target`, or its birth if there are sacrifices.
struct Action {
  Point target;
  std::optional<std::array<Point, 2>> sacrifices;

  static Action kill(Point target) { return {target, std::nullopt}; }
  static Action birth(Point target, Point first, Point second) {
    return {target, std::array{first, second}};
  }

  /// The target, then any sacrifices.
  [[nodiscard]] std::vector<Point> cells() const;

  friend bool operator==(const Action&, const Action&) = default;
};

struct Turn {
  /// Only `Play` steps the board. `Swap` exchanges the colors of red's and blue's cells.
  enum class Kind : std::uint8_t { Play, Resign, Timeout, AgreedDraw, Swap };

  Kind kind = Kind::Play;
  /// None for a pass.
  std::vector<Action> actions;
  /// Who resigns or runs out of time, if it is not the player to move.
  std::optional<int> player;
  std::int64_t milliseconds = 0;

  static Turn of(Kind kind, std::optional<int> player = std::nullopt) {
    return {kind, {}, player, 0};
  }

  friend bool operator==(const Turn&, const Turn&) = default;
};

/// "kill 3,4", "birth 1,1 2,2 3,3".
[[nodiscard]] std::string to_string(const Action& action);
/// Its actions joined by " + ", or "pass", "resign", "timeout", "draw" or "swap". Not its time.
[[nodiscard]] std::string to_string(const Turn& turn);

/// Throws `BadInput`.
[[nodiscard]] Turn parse_turn(std::string_view text);

}  // namespace golad
