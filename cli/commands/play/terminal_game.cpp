#include "cli/commands/play/terminal_game.h"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>

#include "cli/output/terminal.h"
#include "core/base/error.h"
#include "core/game/gestures/gestures.h"
#include "core/game/record.h"
#include "core/game/save_game.h"
#include "core/game/umpire.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"
#include "core/platform/console.h"

namespace golad::cli {
namespace {

constexpr std::string_view kHelp = R"(A line is a whole turn. Join several actions with +.
  kill x,y             kill any live cell
  birth x,y a,b c,d    give birth at x,y, paid for with two cells of your own
  stamp NAME x,y       the births of a shape, paid for you; add right, left, flip-x or flip-y
  sweep x,y RADIUS     kill opponents' cells there, the nearest first
  pass                 spend nothing
  try ACTIONS          show the board after these, without playing them
  swap                 under the swap rule, take red's side as blue's first turn
  hint                 the AI's choice, and everyone's chances
  review               the turns where the game swung, and better ones
  back                 from turns tried after a review, to the game as it was played
  map, look x,y        show all of a large board, or the cells of one part
  stamps               list the shapes; a pattern file's name will do too
  undo, redo           whole turns
  save FILE            .golad for the game, .txt for an iOS string, .rle for the board
  resign, draw, quit, help
A dot in a cell, or a + or - before it, shows what the next generation makes of it.
)";

ai::Advice ask_ai(const Game& game, ai::Request request, Level level) {
  const ai::Situation situation = ai::situation_of(game);
  request.level = level;
  request.stop = interruption();
  request.seed = game.settings().seed + game.played();
  if (request.nodes == 0) request.seconds = ai::seconds_for_turn(situation);
  return ai::think(situation, request);
}

class Session {
 public:
  Session(Game& game, const ai::Request& request, TerminalAutosave& autosave)
      : game_(game),
        request_(request),
        autosave_(autosave),
        focus_(first_focus(game.settings(), game.settings().size.center())) {
    umpire_.begin_turn(game_);
  }

  void let_ai_play() {
    play_ai_turns(game_, request_, [&](Cell color, const Turn& turn) {
      fmt::print("\n{} plays {}.\n", capitalized(name_of(color)),
                 describe_turn(turn, game_.settings()));
      show_after(turn);
    });
  }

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
      if (rest.empty()) throw BadInput("save takes a file's name, such as game.golad");
      save_game(rest, game_);
      fmt::print("Saved {}.\n", printable(rest));
    } else if (word == "look") {
      look(rest);
    } else if (word == "map") {
      focus_.reset();
      show();
    } else if (word == "stamps") {
      list_stamps();
    } else if (word == "back") {
      go_back();
    } else if (word == "undo" || word == "redo") {
      travel(word == "redo");
    } else if (word == "hint") {
      hint();
    } else if (word == "review") {
      review();
    } else if (word == "try") {
      try_out(parse_gestures(game_, rest));
    } else {
      play(parse_gestures(game_, line));
    }
    return true;
  }

  /// Turns that were undone in the course of play are given up. Looking back loses none.
  void leave() {
    game_.leave_variation();
    if (autosave_.has_seen_a_turn() && !game_.standing_after(game_.turns().size()).result)
      game_.forget_undone_turns();
  }

  void show() const {
    fmt::print("\n");
    print_game(game_, focus_);
    if (game_.variation_start()) fmt::print("This is a variation; back returns to the game.\n");
    flush_output();
  }

 private:
  void look(std::string_view place) {
    const std::vector numbers = split(place, " ,");
    if (numbers.size() != 2) throw BadInput("look takes a cell, such as 120,45");
    const Size size = game_.settings().size;
    focus_ = Point{static_cast<std::int64_t>(parse_count(numbers[0], 0, size.width - 1)),
                   static_cast<std::int64_t>(parse_count(numbers[1], 0, size.height - 1))};
    show();
  }

  void list_stamps() const {
    const std::vector stamps = stamps_for(game_.settings());
    for (const Stamp& stamp : stamps)
      fmt::print("{:<24}{}\n", stamp.name, counted(stamp.births(), "action"));
    if (stamps.empty()) fmt::print("No built-in shape suits this game, but a pattern file may.\n");
  }

  void go_back() {
    if (!game_.variation_start()) throw BadInput("this is the game itself, and no variation");
    game_.leave_variation();
    umpire_.begin_turn(game_);
    show();
  }

  void travel(bool forwards) {
    const std::optional played =
        forwards ? Umpire::played_after_redo(game_) : Umpire::played_after_undo(game_);
    if (!played) throw BadInput(forwards ? "there is nothing to redo" : "there is nothing to undo");
    game_.go_to(*played);
    umpire_.begin_turn(game_);
    show();
  }

  void try_out(const Turn& turn) {
    if (turn.kind != Turn::Kind::Play) throw BadInput("try takes kills and births");
    std::optional<Foul> foul;
    for (const Action& action : turn.actions) foul = foul ? foul : game_.stage(action);
    if (!foul) show();
    game_.go_to(game_.played());
    if (foul) throw BadInput(to_string(*foul));
    fmt::print("That was only a try.\n");
  }

  void hint() const {
    if (game_.standing().result) throw BadInput("the game is over");
    const ai::Advice advice = ask_ai(game_, request_, Level::Master);
    fmt::print("The AI would play {}.\n", describe_turn(advice.turn, game_.settings()));
    std::string places;
    for (const Point place : advice.places) places += "  " + to_string(place);
    if (!places.empty()) fmt::print("Promising places for a seed:{}\n", places);
    fmt::print("Chances then:");
    for (int player = 0; player < game_.settings().players; ++player) {
      fmt::print("{} {} {:.0f}%", player > 0 ? "," : "", name_of(player_color(player)),
                 100 * advice.chances[player]);
    }
    fmt::print(".\n");
  }

  void review() {
    game_.leave_variation();
    if (game_.main_line().standings.back().result) game_.protect_line();
    const ai::Review review = [&] {
      ProgressBar bar("reviewing");
      return ai::review(record_of(game_), std::ref(bar));
    }();
    for (const ai::Swing& swing : review.swings) {
      fmt::print("Turn {}: {} fell from {:.0f}% to {:.0f}% with {}. Better was {}.\n",
                 swing.turn + 1, name_of(player_color(swing.player)),
                 100 * review.chances[swing.turn][swing.player],
                 100 * review.chances[swing.turn + 1][swing.player],
                 describe_turn(game_.turns()[swing.turn], game_.settings()),
                 describe_turn(swing.better, game_.settings()));
    }
    if (review.swings.empty()) fmt::print("No one turn swung the game.\n");
  }

  void play(const Turn& wish) {
    if (umpire_.ai_to_move()) throw BadInput("this turn is the AI's; redo shows what it played");
    const Turn turn = umpire_.timed(wish);
    if (turn.kind != wish.kind) fmt::print("Too late: the clock had run out.\n");
    if (const auto foul = game_.play(turn)) throw BadInput(to_string(*foul));
    // Even if this turn is the one that was undone, the AI answers it afresh.
    if (Umpire::is_ai_to_move(game_)) game_.forget_undone_turns();
    show_after(turn);
  }

  void show_after(const Turn& turn) {
    autosave_.after_turn();
    if (focus_ && !turn.actions.empty()) focus_ = turn.actions.back().target;
    show();
    umpire_.begin_turn(game_);
  }

  Game& game_;
  const ai::Request& request_;
  TerminalAutosave& autosave_;
  /// Nothing for the map.
  std::optional<Point> focus_;
  Umpire umpire_;
};

}  // namespace

void play_ai_turns(Game& game, const ai::Request& request,
                   const std::function<void(Cell, const Turn&)>& played) {
  Umpire umpire;
  for (umpire.begin_turn(game); umpire.is_ai_due() && !interrupted(); umpire.begin_turn(game)) {
    const Cell color = game.standing().color_to_move();
    Turn turn = ask_ai(game, request, *umpire.ai_to_move()).turn;
    if (interrupted()) return;
    // A budget of nodes is for games that repeat exactly, so it leaves the clock alone.
    if (request.nodes == 0) turn = umpire.timed(turn);
    play_or_refuse(game, turn);
    played(color, turn);
  }
}

void play_in_terminal(Game& game, const ai::Request& request, TerminalAutosave& autosave) {
  Session session(game, request, autosave);
  fmt::print("{}", kHelp);
  session.show();
  // After the end, a person may want a review. A program that plays through a pipe waits for us.
  const bool stays = game.standing().result ||
                     (game.settings().has_person() && is_terminal(StandardStream::Input));
  for (std::string line;;) {
    session.let_ai_play();
    if (interrupted() || (game.standing().result && !stays)) break;
    autosave.before_reading();
    fmt::print("{}> ", game.standing().result ? "review, undo, save or quit"
                                              : name_of(game.standing().color_to_move()));
    flush_output();
    if (!std::getline(std::cin, line) || interrupted()) {
      fmt::print("\n");
      break;
    }
    try {
      if (!session.obey(trimmed(line))) break;
    } catch (const std::runtime_error& error) {
      fmt::print("{}.\n", capitalized(printable(error.what())));
    }
  }
  session.leave();
}

}  // namespace golad::cli
