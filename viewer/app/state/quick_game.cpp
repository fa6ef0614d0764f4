#include "viewer/app/state/quick_game.h"

#include <fmt/format.h>

#include "core/game/setup/presets.h"
#include "core/game/setup/scaling.h"
#include "core/io/text.h"

namespace golad::viewer {

Settings QuickGame::settings() const {
  Settings game = is_conquest ? preset("conquest") : even_game();
  const std::int64_t size = is_conquest ? conquest_size : life_size;
  game.size = {size, size};
  scale_turns(game);
  return game;
}

std::string QuickGame::description() const {
  const Settings game = settings();
  const std::string aim = is_conquest ? "Plant seeds that grow into countries, or strike at your "
                                        "opponent's. The most land wins."
                          : game.size.cells() > kLargestDuel
                              ? fmt::format("Strike with {} a turn. The most cells after {} win.",
                                            counted(game.actions_per_turn, "action"),
                                            counted(game.round_limit, "round"))
                          : game.round_limit > 0
                              ? fmt::format("The last color left wins, or the most cells after {}.",
                                            counted(game.round_limit, "round"))
                              : "The last color left wins, from a start that favors neither side.";
  return aim + ' ' + describe_length(game);
}

}  // namespace golad::viewer
