#include "core/game/settings.h"

#include <algorithm>

namespace golad {

bool Settings::has_person() const {
  return std::count(ai.begin(), ai.begin() + players, std::nullopt) > 0;
}

void Settings::start_from(Board board) {
  start = StartKind::Pattern;
  size = board.size();
  players = board.has(Cell::Yellow) ? 4 : board.has(Cell::Green) ? 3 : 2;
  pattern = std::make_shared<const Board>(std::move(board));
}

}  // namespace golad
