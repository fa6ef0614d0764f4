#include "core/game/settings.h"

#include <algorithm>

namespace golad {

std::optional<int> Settings::first_person() const {
  const auto seat = static_cast<int>(std::ranges::find(ai, std::optional<Level>()) - ai.begin());
  return seat < players ? std::optional(seat) : std::nullopt;
}

void Settings::start_from(Board board) {
  start = StartKind::Pattern;
  size = board.size();
  players = board.has(Cell::Yellow) ? 4 : board.has(Cell::Green) ? 3 : 2;
  pattern = std::make_shared<const Board>(std::move(board));
}

}  // namespace golad
