#include "core/game/setup/start.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/board/population.h"
#include "core/board/soup.h"
#include "core/board/transform.h"
#include "core/stepping/regions.h"

namespace golad {
namespace {

constexpr int kMostDraws = 20'000;

std::uint64_t reversed(std::uint64_t bits) {
  bits = (bits & 0x5555555555555555) << 1 | (bits >> 1 & 0x5555555555555555);
  bits = (bits & 0x3333333333333333) << 2 | (bits >> 2 & 0x3333333333333333);
  bits = (bits & 0x0f0f0f0f0f0f0f0f) << 4 | (bits >> 4 & 0x0f0f0f0f0f0f0f0f);
  return __builtin_bswap64(bits);
}

/// Makes the second half the first turned by 180°, with red and blue swapped.
void mirror(Board& board) {
  const std::int64_t width = board.width();
  for (std::int64_t y = 0; 2 * y < board.height(); ++y) {
    const std::int64_t opposite = board.height() - 1 - y;
    const std::int64_t count = y == opposite ? width / 2 : width;
    for (int plane = 0; plane < 2; ++plane) {
      const std::uint64_t* from = board.row(y, plane);
      write_bits(board.row(opposite, 1 - plane), width - count, count,
                 [&](std::int64_t done, std::int64_t length) {
                   return reversed(read_bits(from, count - done - length, length)) >>
                          (kWordBits - length);
                 });
    }
  }
}

/// Makes each quarter of a square the one before it turned, in the next color.
void turn_quarters(Board& board) {
  const std::int64_t side = board.width();
  for (std::int64_t y = 0; y < side / 2; ++y) {
    for (std::int64_t x = 0; x < (side + 1) / 2; ++x) {
      Point point{x, y};
      Cell cell = board.at(point);
      for (int quarter = 1; quarter < 4; ++quarter) {
        point = {side - 1 - point.y, point.x};
        if (cell != Cell::Dead) cell = player_color(index_of(cell) % 4);
        board.set(point, cell);
      }
    }
  }
}

Point point_number(std::int64_t number, Size size) {
  return {number % size.width, number / size.width};
}

/// Kills cells at random until every player has equally many.
void level(Board& board, Random& random) {
  Population population = count_population(board);
  CellCount fewest = population.total();
  for (int player = 0; player < board.colors(); ++player) {
    fewest = std::min(fewest, population[player_color(player)]);
  }
  const std::int64_t last = board.size().area() - 1;
  while (population.total() > fewest.number() * board.colors()) {
    const Point point = point_number(random.between(0, last), board.size());
    const Cell cell = board.at(point);
    if (cell == Cell::Dead || population[cell] == fewest) continue;
    board.set(point, Cell::Dead);
    population[cell] -= 1;
  }
}

Board red_first_half(const Settings& settings, Random& random) {
  Board board(settings.size, 2);
  const std::int64_t half = board.size().area() / 2;
  for (std::int64_t left = std::llround(settings.density * static_cast<double>(half)); left > 0;) {
    const Point point = point_number(random.between(0, half - 1), board.size());
    if (board.at(point) != Cell::Dead) continue;
    board.set(point, Cell::Red);
    --left;
  }
  return board;
}

// Homelands are placed in integers, since a seed must give the same start everywhere.

/// Places are in these parts of the way from the board's center to its edge.
constexpr std::int64_t kParts = 1000;
constexpr std::int64_t kNearest = 450;
constexpr std::int64_t kFurthest = 650;

Point first_place(Random& random) {
  while (true) {
    const Point place{random.between(-kFurthest, kFurthest), random.between(-kFurthest, kFurthest)};
    const std::int64_t squared = squared_distance(place, {});
    if (squared >= kNearest * kNearest && squared <= kFurthest * kFurthest) return place;
  }
}

/// Two players are a quarter turn apart. If they were opposite, blue could mirror every turn.
Point next_place(Point place, int players) {
  if (players != 3) return {-place.y, place.x};
  constexpr std::int64_t kSineOfThird = 866;
  return {-place.x / 2 - place.y * kSineOfThird / kParts,
          -place.y / 2 + place.x * kSineOfThird / kParts};
}

/// Opposite parts give opposite cells, on a side of odd or even length.
std::int64_t cell_at(std::int64_t parts, std::int64_t side) {
  const std::int64_t outwards = side / 2 + std::abs(parts) * side / (2 * kParts);
  return parts >= 0 ? outwards : side - 1 - outwards;
}

/// One random disc for each player, turned with the board, and equally far from its center.
Board make_homelands(const Settings& settings, Random& random) {
  const auto [width, height] = settings.size;
  const std::int64_t side = std::min(width, height);
  const std::int64_t radius = std::min(std::max<std::int64_t>(side / 40, 7), side / 8);
  Board soup = make_soup({2 * radius + 1, 2 * radius + 1}, 1, {settings.density, random.bits()});
  Board board(settings.size, settings.players);
  Point place = first_place(random);
  for (int player = 0; player < settings.players; ++player) {
    const Point corner{cell_at(place.x, width) - radius, cell_at(place.y, height) - radius};
    for_each_live(soup, [&](Point cell, Cell /*red*/) {
      if (squared_distance(cell, {radius, radius}) <= radius * (radius + 1) &&
          board.bounds().contains(corner + cell))
        board.set(corner + cell, player_color(player));
    });
    soup = transformed(soup, Orientation{false, 1});
    place = next_place(place, settings.players);
  }
  return board;
}

Board draw(const Settings& settings, Random& random) {
  if (settings.start == StartKind::Homelands) return make_homelands(settings, random);
  const auto [width, height] = settings.size;
  Board board = settings.start == StartKind::Halves && settings.players == 2
                    ? red_first_half(settings, random)
                    : make_soup(settings.size, settings.players, {settings.density, random.bits()});
  if (settings.players == 3 || (settings.players == 4 && width != height)) {
    level(board, random);
    return board;
  }
  settings.players == 2 ? mirror(board) : turn_quarters(board);
  if (width % 2 == 1 && height % 2 == 1) board.set(settings.size.center(), Cell::Dead);
  return board;
}

std::optional<Cell> missing_color(const Board& board, int players) {
  for (int player = 0; player < players; ++player) {
    if (!board.has(player_color(player))) return player_color(player);
  }
  return std::nullopt;
}

Board from_pattern(const Board& pattern, int players) {
  if (const auto color = missing_color(pattern, players)) {
    throw BadInput(fmt::format("the start has no {} cells, and each of the {} players needs some",
                               name_of(*color), players));
  }
  for (int extra = players; extra < kMaxColors; ++extra) {
    if (!pattern.has(player_color(extra))) continue;
    throw BadInput(fmt::format("the start has {} cells, but there are only {} players",
                               name_of(player_color(extra)), players));
  }
  return with_colors(pattern, players);
}

}  // namespace

void check_game_automaton(const Automaton& automaton) {
  if (automaton.rule.table != nullptr)
    throw BadInput("no game is played under a rule table, since those have states and no colors");
  if (automaton.topology != Topology{})
    throw BadInput("a game is played with dead edges or on a plain torus, and not on a " +
                   std::string(name_of(automaton.topology)));
  if (automaton.rule.states > 2)
    throw BadInput("no game is played under a Generations rule, since those have one color");
  if (!can_look_ahead(automaton))
    throw BadInput("no game is played on triangles; choose another neighborhood");
}

void check_settings(const Settings& settings) {
  check_game_automaton(settings.automaton);
  // Stepping takes two copies, and going back a few more.
  check_board(settings.size, settings.players, 4);
  if (settings.automaton.rule.wide != nullptr && settings.start == StartKind::Even)
    throw BadInput("an even start cannot be found under Larger than Life; choose a mirrored one");
  check_rule(settings.automaton.rule, settings.players);
  if (settings.swap_rule && settings.players != 2)
    throw BadInput("the swap rule is for two players");
  if (settings.has_komi() && !settings.ends_in_count())
    throw BadInput("komi is for games in which cells are counted at a round limit");
  if (settings.final_generations > 0 && !settings.ends_in_count())
    throw BadInput("final generations are for games in which cells are counted at a round limit");
  if (std::any_of(settings.komi.begin() + settings.players, settings.komi.end(), std::identity{}))
    throw BadInput(fmt::format("there is komi for more than the {} players", settings.players));
  if (std::any_of(settings.head_start.begin() + settings.players, settings.head_start.end(),
                  std::identity{}))
    throw BadInput(
        fmt::format("there is a head start for more than the {} players", settings.players));
}

Board make_start(const Settings& settings) {
  check_settings(settings);
  if (settings.pattern) return from_pattern(*settings.pattern, settings.players);
  if (settings.start == StartKind::Even) throw BadInput("an even start must come with its cells");
  Random random(settings.seed);
  // Fewer cells than this are hopeless, and would take long to prove so on a large board.
  const bool possible = settings.size.cells() * settings.density >= settings.players / 2.0;
  for (int attempt = 0; possible && attempt < kMostDraws; ++attempt) {
    Board board = draw(settings, random);
    if (!missing_color(board, settings.players)) return board;
  }
  throw BadInput(fmt::format("a {} board at density {} is too empty to give {} players a cell each",
                             to_string(settings.size), settings.density, settings.players));
}

}  // namespace golad
