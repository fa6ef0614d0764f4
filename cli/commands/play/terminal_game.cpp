#include <fmt/core.h>

#include <random>
#include <utility>

#include "cli/commands/play/play.h"
#include "cli/commands/play/terminal_board.h"
#include "cli/commands/play/terminal_view.h"
#include "cli/output/terminal.h"
#include "commands/rating.h"
#include "core/base/error.h"
#include "core/game/gestures/gestures.h"
#include "core/game/record.h"
#include "core/game/umpire.h"
#include "core/io/text.h"
#include "core/platform/console.h"

namespace golad::cli {
namespace {

constexpr std::string_view kHelp =
    R"(  back                 from turns tried after a review, to the game as it was played
  undo, redo           whole turns
  resign, draw, quit, help
)";

class Session {
 public:
  Session(Game& game, const ai::ThinkRequest& request, TerminalAutosave& autosave)
      : game_(game), request_(request), autosave_(autosave), view_(game, request, kHelp) {
    umpire_.begin_turn(game_);
  }

  void run() {
    view_.print_help();
    if (is_rated_) {
      fmt::print("This game is rated, unless you take a hint, undo a turn or quit.\n");
    } else if (is_at_terminal_ && game_.settings().has_person() &&
               (game_.settings().ai[0] || game_.settings().ai[1]) && !game_.standing().result) {
      fmt::print("This game is not rated. golad rating shows how to start one that is.\n");
    }
    view_.show();
    // After the end, a person may want a review. A program that plays through a pipe waits for us.
    const bool stays =
        game_.standing().result || (game_.settings().has_person() && is_at_terminal_);
    for (;;) {
      let_ai_play();
      if (interrupted() || (game_.standing().result && !stays)) break;
      autosave_.before_reading();
      const std::optional line =
          ask_for_line(game_.standing().result ? "review, undo, save or quit"
                                               : name_of(game_.standing().color_to_move()));
      try {
        if (!line || !obey(trimmed(*line))) break;
      } catch (const std::runtime_error& error) {
        print_refusal(error);
      }
    }
    // Turns that were undone in the course of play are given up. Looking back loses none.
    game_.leave_variation();
    if (autosave_.has_seen_a_turn() && !game_.standing_after(game_.turns().size()).result)
      game_.forget_undone_turns();
  }

 private:
  void let_ai_play() {
    play_ai_turns(game_, request_, [&](Cell color, const Turn& turn) {
      fmt::print("\n{} plays {}.\n", capitalized(name_of(color)),
                 describe_turn(turn, game_.settings()));
      show_after(turn);
    });
  }

  /// False once the player wants to stop.
  bool obey(std::string_view text) {
    const TypedLine line(text);
    if (line.quits()) return false;
    if (line.word == "hint") give_up_rating();
    if (line.word == "back") {
      go_back();
    } else if (line.word == "undo" || line.word == "redo") {
      travel(line.word == "redo");
    } else if (!view_.obey(line)) {
      play(parse_gestures(game_, text, request_.context));
    }
    return true;
  }

  void go_back() {
    if (!game_.variation_start()) throw BadInput("this is the game itself, and no variation");
    game_.leave_variation();
    umpire_.begin_turn(game_);
    view_.show();
  }

  void travel(bool forwards) {
    const std::optional played =
        forwards ? Umpire::played_after_redo(game_) : Umpire::played_after_undo(game_);
    if (!played) throw BadInput(forwards ? "there is nothing to redo" : "there is nothing to undo");
    give_up_rating();
    game_.go_to(*played);
    umpire_.begin_turn(game_);
    view_.show();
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
    view_.show_after(turn);
    umpire_.begin_turn(game_);
    const std::optional result = game_.standing().result;
    if (!result || !std::exchange(is_rated_, false)) return;
    rating::PlayerProgress progress;
    progress.add(rating::attempt_at_game(fmt::format("{:x}", std::random_device()()),
                                         game_.settings(), *result));
    fmt::print("{} golad rating names your next opponent.\n", count_for_user(progress));
  }

  void give_up_rating() {
    if (std::exchange(is_rated_, false)) fmt::print("This game is no longer rated.\n");
  }

  Game& game_;
  const ai::ThinkRequest& request_;
  TerminalAutosave& autosave_;
  TerminalView view_;
  Umpire umpire_;
  /// A program that plays through a pipe is not the user.
  const bool is_at_terminal_ = is_terminal(StandardStream::Input);
  bool is_rated_ = game_.turns().empty() && request_.nodes == 0 && is_at_terminal_ &&
                   rating::rated_opponent(game_.settings());
};

}  // namespace

void play_in_terminal(Game& game, const ai::ThinkRequest& request, TerminalAutosave& autosave) {
  Session(game, request, autosave).run();
}

}  // namespace golad::cli
