#include "core/rating/ladder.h"

#include <cmath>

#include "core/game/setup/presets.h"
#include "core/game/setup/scaling.h"

namespace golad::rating {
namespace {

// docs/ranks.md has the matches that these come from.
constexpr std::array<int, kRanks> kSmallGameRatings{400,  510,  610,  720,  820,  920,  1030,
                                                    1170, 1270, 1370, 1480, 1620, 1720, 1850,
                                                    1970, 2060, 2280, 2400, 2540, 2700};
constexpr std::array<int, kRanks> kConquestRatings{400,  530,  710,  860,  1040, 1180, 1260,
                                                   1340, 1490, 1550, 1690, 1900, 1980, 2130,
                                                   2260, 2360, 2490, 2640, 2710, 2870};

/// Whether the game is `usual` but for its size, its seats and the cells that were dealt.
bool is_played_as(const Settings& game, Settings usual) {
  usual.size = game.size;
  scale_turns(usual);
  usual.ai = game.ai;
  usual.seed = game.seed;
  usual.pattern = game.pattern;
  return game == usual;
}

}  // namespace

std::optional<Discipline> discipline_of(const Settings& settings) {
  const auto has_side = [&](std::int64_t least, std::int64_t most) {
    const auto [width, height] = settings.size;
    return width == height && width >= least && width <= most;
  };
  if (has_side(kLeastRatedSide, kMostRatedSide) && is_played_as(settings, even_game()))
    return Discipline::SmallGame;
  if (has_side(1024, 4096) && is_played_as(settings, preset("conquest")))
    return Discipline::Conquest;
  return std::nullopt;
}

std::optional<Level> rated_opponent(const Settings& settings) {
  const std::optional person = settings.first_person();
  return person && discipline_of(settings) ? settings.ai[1 - *person] : std::nullopt;
}

int rating_of(Level level, Discipline game) {
  return (game == Discipline::Conquest ? kConquestRatings : kSmallGameRatings)[rank_of(level) - 1];
}

Level even_rank(double rating, Discipline game) {
  const auto gap = [&](int rank) {
    return std::abs(rating_of(level_of_rank(rank), game) - rating);
  };
  int rank = 1;
  while (gap(rank + 1) < gap(rank)) ++rank;
  return level_of_rank(rank);
}

}  // namespace golad::rating
