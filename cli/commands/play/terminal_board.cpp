#include "cli/commands/play/terminal_board.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "core/ai/land/land_map.h"
#include "core/game/gestures/places.h"
#include "core/game/setup/scaling.h"
#include "core/io/text.h"
#include "core/picture/picture.h"
#include "core/picture/tally_row.h"
#include "core/platform/console.h"

namespace golad::cli {
namespace {

constexpr int kCellWidth = 3;
constexpr std::int64_t kMostSquaresASide = 32;

bool in_color() {
  return is_terminal(StandardStream::Output) && std::getenv("NO_COLOR") == nullptr;
}

std::string escape(int layer, Cell cell) {
  const Color color = kStandardPalette[index_of(cell)];
  return fmt::format("\033[{};2;{};{};{}m", layer, color.red, color.green, color.blue);
}

std::string cell_text(Cell now, Cell next) {
  if (!in_color()) {
    const char letter = letter_of(now == Cell::Dead ? next : now);
    return {' ', now == next ? ' ' : now == Cell::Dead ? '+' : '-', letter};
  }
  const bool faint = now == Cell::Dead && next == Cell::Dead;
  return fmt::format("{}{} {} \033[0m", escape(48, now),
                     faint ? "\033[38;5;240m" : escape(38, next),
                     faint         ? "·"
                     : now == next ? " "
                                   : "●");
}

/// As much of the board as the terminal holds.
Rect window_around(Point focus, Size board) {
  const TerminalSize terminal = terminal_size().value_or(TerminalSize{.columns = 130, .rows = 48});
  const Size size{
      std::min<std::int64_t>(board.width, std::max(10, (terminal.columns - 8) / kCellWidth)),
      std::min<std::int64_t>(board.height, std::max(16, terminal.rows - 8))};
  return pushed_into(Rect::at(focus - size.center(), size), Rect::of(board));
}

void print_board(const Position& position, Point focus) {
  const Rect window = window_around(focus, position.bounds().size());
  const Board now = position.read(window);
  const Board next = position.future_of(window, 1);
  const std::size_t margin = std::to_string(window.bottom() - 1).size();
  std::string text(margin + 1, ' ');
  for (std::int64_t x = window.x; x < window.right(); ++x) {
    text += in_color() ? fmt::format("{:>2} ", x % 100) : fmt::format("{:>3}", x % 100);
  }
  for (Point at; at.y < window.height; ++at.y) {
    text += fmt::format("\n{:>{}} ", window.y + at.y, margin);
    for (at.x = 0; at.x < window.width; ++at.x) text += cell_text(now.at(at), next.at(at));
  }
  fmt::print("{}\n", text);
  if (window == position.bounds()) return;
  fmt::print("Columns {} to {} of a {} board.\n", window.x, window.right() - 1,
             to_string(position.bounds().size()));
}

/// Two characters: a capital or a solid color where a player lives, and a small letter or a dot
/// where their land will be.
std::string square_text(Cell holder, Cell claimant, bool is_marked) {
  if (!in_color()) {
    const char letter = holder != Cell::Dead     ? letter_of(holder)
                        : claimant != Cell::Dead ? lowercase(std::string(1, letter_of(claimant)))[0]
                                                 : '.';
    return {letter, is_marked ? '*' : ' '};
  }
  if (is_marked) return escape(48, holder) + "\033[97m()\033[0m";
  return fmt::format("{}{}{}\033[0m", escape(48, holder), escape(38, claimant),
                     holder == Cell::Dead ? "· " : "  ");
}

/// Where the others acted in their last turns, and the player to move so far.
std::vector<Rect> recent_places(const Game& game) {
  std::vector places = places_of(game.staged());
  const std::size_t turns = std::min<std::size_t>(game.played(), game.settings().players - 1);
  for (std::size_t turn = game.played() - turns; turn < game.played(); ++turn)
    std::ranges::copy(places_of(game.turns()[turn].actions), std::back_inserter(places));
  return places;
}

void print_map(const Game& game, const std::optional<ai::LandMap>& land) {
  const Size size = game.settings().size;
  const std::int64_t block = block_to_fit(size, kMostSquaresASide);
  const std::vector counts =
      game.position().with_board([&](const Board& board) { return count_blocks(board, block); });
  GridOf<std::uint8_t> marks(counts[0].size);
  for (const Rect place : recent_places(game))
    marks[{place.center().x / block, place.center().y / block}] = 1;
  const std::size_t margin = std::to_string(size.height - 1).size();
  std::string text(margin + 1, ' ');
  for (std::int64_t x = 0; x < size.width; x += 4 * block) text += fmt::format("{:<8}", x);
  for_each_point(Rect::of(marks.size), [&](Point at) {
    if (at.x == 0) text += fmt::format("\n{:>{}} ", at.y * block, margin);
    const auto most =
        std::ranges::max_element(counts, {}, [&](const auto& each) { return each[at]; });
    const Cell holder =
        (*most)[at] > 0 ? player_color(static_cast<int>(most - counts.begin())) : Cell::Dead;
    Cell claimant = Cell::Dead;
    if (land) {
      const Point cell = intersection(Rect::of_block(at, block), Rect::of(size)).center();
      const auto claim = land->claim_at({cell.x / land->block(), cell.y / land->block()});
      if (claim.distance <= land->reach()) claimant = player_color(claim.player);
    }
    text += square_text(holder, claimant, marks[at] != 0);
  });
  fmt::print("{}\nA square is {} cells a side.{} {} marks the last turns.\n", text, block,
             !land        ? ""
             : in_color() ? " Dots are the land to come."
                          : " Small letters are the land to come.",
             in_color() ? "()" : "*");
}

void print_players(const Game& game, const std::optional<ai::LandMap>& land) {
  const ai::Shares shares = land ? land->shares() : ai::Shares{};
  const Settings& settings = game.settings();
  for (int player = 0; player < settings.players; ++player) {
    const Cell color = player_color(player);
    const Standing::Seat& seat = game.standing().seats[player];
    std::string line = counted(game.position().population()[color].number(), "cell");
    if (!game.standing().result) {
      line += land ? fmt::format(", heading for {:.1f}% of the board", 100 * shares[player])
                   : ", " + with_commas(game.position().forecast()[color]) + " after the step";
    }
    if (settings.komi[player] > 0) line += ", " + with_commas(settings.komi[player]) + " komi";
    if (settings.passing == Passing::Bank) line += fmt::format(", {} banked", seat.banked);
    if (settings.clock_seconds > 0) line += ", " + clock_text(seat.milliseconds_left);
    fmt::print("{}{:<7}{}{}{}\n", in_color() ? escape(38, color) : "", name_of(color),
               in_color() ? "\033[0m" : "", line, seat.out ? ", out" : "");
  }
}

}  // namespace

std::optional<Point> first_focus(const Settings& settings, Point usual) {
  return growth_in(settings) != nullptr ? std::nullopt : std::optional(usual);
}

std::string describe_turn(const Turn& turn, const Settings& settings) {
  constexpr std::size_t kMostListedActions = 4;
  if (turn.actions.size() <= kMostListedActions || settings.size.cells() <= kLargestDuel)
    return to_string(turn);
  return counted(turn.actions.size(), "action") + " at " +
         to_string(places_of(turn.actions), " and ");
}

void print_game(const Game& game, std::optional<Point> focus) {
  std::optional<ai::LandMap> land;
  if (const Growth* growth = growth_in(game.settings())) {
    land = game.position().with_board([&](const Board& board) {
      return ai::LandMap(board, game.settings(), game.standing(), *growth);
    });
  }
  focus ? print_board(game.position(), *focus) : print_map(game, land);
  print_players(game, land);
  if (const auto& result = game.standing().result) {
    fmt::print("{}. {}\n", headline(*result), explanation(*result));
    return;
  }
  const std::string last =
      game.settings().ends_in_count()
          ? fmt::format(" of {}", game.settings().round_limit * game.settings().players)
          : "";
  fmt::print("Turn {}{}: {} to move, with {}.\n", game.played() + 1, last,
             name_of(game.standing().color_to_move()), counted(game.actions_left(), "action"));
}

}  // namespace golad::cli
