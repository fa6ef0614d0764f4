#include "net/client/own_games.h"

#include <fmt/core.h>

#include <fstream>

#include "core/board/cell.h"
#include "net/protocol/link.h"

namespace golad::net {

// A game's name comes from a server, so each of these checks it before it is a file's.

void OwnGames::add(const std::string& game) const {
  if (!is_game_id(game)) return;
  std::error_code only_a_mark_is_lost;
  create_directories(folder_ / "listed", only_a_mark_is_lost);
  const std::ofstream empty(folder_ / "listed" / game);
}

bool OwnGames::has(const std::string& game) const {
  std::error_code absent;
  return is_game_id(game) && (exists(folder_ / "listed" / game, absent) || ticket_to(game));
}

std::optional<std::filesystem::path> OwnGames::ticket_to(const std::string& game) const {
  for (int seat = 0; is_game_id(game) && seat < kMaxColors; ++seat) {
    auto file = folder_ / "links" / fmt::format("{}-{}.link", game, name_of(player_color(seat)));
    if (std::error_code absent; exists(file, absent)) return file;
  }
  return std::nullopt;
}

}  // namespace golad::net
