#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "cli/commands/play/terminal_game.h"
#include "core/io/text.h"
#include "core/picture/palette.h"
#include "core/platform/console.h"

namespace golad::cli {
namespace {

constexpr int kCellWidth = 3;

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
  const Point corner = focus - size.center();
  return Rect::at({std::clamp<std::int64_t>(corner.x, 0, board.width - size.width),
                   std::clamp<std::int64_t>(corner.y, 0, board.height - size.height)},
                  size);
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

void print_players(const Game& game) {
  const Settings& settings = game.settings();
  for (int player = 0; player < settings.players; ++player) {
    const Cell color = player_color(player);
    const Standing::Seat& seat = game.standing().seats[player];
    std::string line = counted(game.position().population()[color].number(), "cell");
    if (!game.standing().result)
      line += ", " + with_commas(game.position().forecast()[color]) + " after the step";
    if (settings.komi_of(color) > 0) line += ", " + with_commas(settings.komi) + " komi";
    if (settings.passing == Passing::Bank) line += fmt::format(", {} banked", seat.banked);
    if (settings.clock_seconds > 0) line += ", " + clock_text(seat.milliseconds_left);
    fmt::print("{}{:<7}{}{}{}\n", in_color() ? escape(38, color) : "", name_of(color),
               in_color() ? "\033[0m" : "", line, seat.out ? ", out" : "");
  }
}

}  // namespace

void print_game(const Game& game, Point focus) {
  print_board(game.position(), focus);
  print_players(game);
  if (const auto& result = game.standing().result) {
    fmt::print("{}. {}\n", headline(*result), explanation(*result));
    return;
  }
  fmt::print("Turn {}: {} to move, with {}.\n", game.played() + 1,
             name_of(game.standing().color_to_move()), counted(game.actions_left(), "action"));
}

}  // namespace golad::cli
