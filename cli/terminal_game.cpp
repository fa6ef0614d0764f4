#include "cli/terminal_game.h"

#include <fmt/core.h>

#include <iostream>

#include "cli/terminal.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/values.h"
#include "core/game/save_game.h"

namespace golad::cli {
namespace {

constexpr std::string_view kHelp = R"(A line is a whole turn. Join several actions with +.
  kill x,y             kill any live cell
  birth x,y a,b c,d    give birth at x,y, paid for with two cells of your own
  pass                 spend nothing
  try ACTIONS          show the board after these, without playing them
  look x,y             show that part of a large board
  undo, redo           whole turns
  save FILE            .golad for the game, .txt for an iOS string, .rle for the board
  resign, draw, quit, help
A dot in a cell, or a + or - before it, shows what the next generation makes of it.
)";

class Session {
 public:
  explicit Session(Game& game) : game_(game), focus_(game.settings().size.center()) {}

  /// False once the player wants to stop.
  bool obey(std::string_view line) {
    const std::vector words = split(line);
    if (words.empty()) return true;
    const std::string word = lowercase(words[0]);
    const std::string_view rest = trimmed(line.substr(words[0].size()));
    if (word == "quit" || word == "exit") return false;
    if (word == "help" || word == "?") {
      fmt::print("{}", kHelp);
    } else if (word == "save") {
      save_game(rest, game_);
      fmt::print("Saved {}.\n", rest);
    } else if (word == "look") {
      look(rest);
    } else if (word == "undo" || word == "redo") {
      travel(word == "redo");
    } else if (word == "try") {
      try_out(parse_turn(rest));
    } else {
      play(parse_turn(line));
    }
    return true;
  }

  void show() const {
    fmt::print("\n");
    print_game(game_, focus_);
  }

 private:
  void look(std::string_view place) {
    const std::vector numbers = split(place, " ,");
    if (numbers.size() != 2) throw BadInput("look takes a cell, such as 120,45");
    const Size size = game_.settings().size;
    focus_ = {static_cast<std::int64_t>(parse_count(numbers[0], 0, size.width - 1)),
              static_cast<std::int64_t>(parse_count(numbers[1], 0, size.height - 1))};
    show();
  }

  void travel(bool forwards) {
    if (game_.played() == (forwards ? game_.turns().size() : 0)) {
      throw BadInput(forwards ? "there is nothing to redo" : "there is nothing to undo");
    }
    game_.go_to(forwards ? game_.played() + 1 : game_.played() - 1);
    thinking_ = {};
    show();
  }

  void try_out(const Turn& turn) {
    std::optional<Foul> foul;
    for (const Action& action : turn.actions) foul = foul ? foul : game_.stage(action);
    if (!foul) show();
    game_.go_to(game_.played());
    if (foul) throw BadInput(to_string(*foul));
    fmt::print("That was only a try.\n");
  }

  void play(Turn turn) {
    if (game_.settings().clock_seconds > 0) {
      turn.milliseconds = static_cast<std::int64_t>(1000 * thinking_.seconds());
      if (turn.milliseconds > game_.standing().seats[game_.standing().mover].milliseconds_left) {
        fmt::print("Too late: the clock had run out.\n");
        turn = {Turn::Kind::Timeout, {}, {}, turn.milliseconds};
      }
    }
    if (const auto foul = game_.play(turn)) throw BadInput(to_string(*foul));
    if (!turn.actions.empty()) focus_ = turn.actions.back().target;
    show();
    thinking_ = {};
  }

  Game& game_;
  Point focus_;
  Stopwatch thinking_;
};

}  // namespace

void play_in_terminal(Game& game) {
  Session session(game);
  fmt::print("{}", kHelp);
  session.show();
  // A game that is opened when it is already over can still be stepped through.
  const bool reviewing = game.standing().result.has_value();
  for (std::string line; reviewing || !game.standing().result;) {
    fmt::print("{}> ", game.standing().result ? "" : name_of(game.standing().color_to_move()));
    std::fflush(stdout);
    if (!std::getline(std::cin, line) || interrupted()) {
      fmt::print("\n");
      break;
    }
    try {
      if (!session.obey(trimmed(line))) break;
    } catch (const std::runtime_error& error) {
      fmt::print("{}.\n", capitalized(error.what()));
    }
  }
  if (!reviewing) game.forget_undone_turns();
}

}  // namespace golad::cli
