#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/game/gestures/stamps.h"
#include "core/game/record.h"
#include "core/game/strikes/strike.h"
#include "net/protocol/messages.h"
#include "viewer/game/state/saved_game.h"

namespace golad::viewer {

/// What the pointer does on a large board.
enum class Brush { Strike, Stamp, Kill, Plant };

/// One whose target is within `reach` of the cell, or null.
[[nodiscard]] const Action* action_near(const std::vector<Action>& actions, Point cell,
                                        std::int64_t reach);

/// A place at a game on a server, which alone makes its turns until it has ended.
struct Seating {
  /// Nothing for a watcher.
  std::optional<int> seat;
  std::int64_t revision = 0;
  bool allows_hints = false;
  bool has_sent_turn = false;
};

/// Turns clicks and drags into a game's actions, and says what to do next.
class TurnEditor {
 public:
  explicit TurnEditor(Game game) : game_(std::move(game)) {}

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const std::optional<OpenBirth>& birth() const { return birth_; }
  /// The staged gestures that are strikes.
  [[nodiscard]] std::vector<Strike> strikes() const;
  /// Why the last thing asked for was not done, or nothing.
  [[nodiscard]] const std::string& complaint() const { return complaint_; }
  void complain(std::string why) { complaint_ = std::move(why); }
  [[nodiscard]] std::string prompt() const;
  /// Whether this turn is for the person here to make.
  [[nodiscard]] bool may_act() const;

  void click(Point cell);
  /// What follows is undone as one: a stroke, say.
  void begin_gesture() { ++gesture_; }
  /// Takes back a gesture within `reach` of the cell. Otherwise it stamps there, in place of the
  /// last gesture if there are too few actions for both.
  void stamp(const Stamp& stamp, Point cell, std::int64_t reach);
  /// Takes back the strike at that place. With none there, it stages the one that `find` gives, as
  /// one gesture.
  void strike(Point place, const std::function<Strike()>& find);
  /// Takes back the gesture that this action is part of, if it is staged.
  void take_back_with(const Action& action);
  /// Kills opponents' cells within `radius` of the line, or gives birth along it.
  void drag(Brush brush, Point from, Point to, std::int64_t radius);
  /// False if the turn cannot end yet.
  bool end_turn(std::int64_t milliseconds);
  /// In place of what is staged. False if it is not legal.
  bool play(const Turn& turn);
  /// The actions of a turn in place of what is staged. Each of `strikes` is a gesture among them,
  /// and the rest make a gesture for each place.
  void stage(const std::vector<Action>& actions, const std::vector<Strike>& strikes = {});
  void set_ai(int player, std::optional<Level> level);
  /// Drops the turns that have been undone, so that the AI moves here.
  void play_on();
  void step_with(Position::Advance advance) { game_.step_with(std::move(advance)); }
  /// Plays so many of the last turns again, and leaves all as it was.
  void replay(std::size_t turns);
  /// Throws `BadInput`.
  void continue_with(const Record& record);
  /// The game must have played the saved one's main line. Throws `BadInput`.
  void go_to_bookmark(const SavedGame& saved);
  void leave_variation();
  void keep_variation() { game_.keep_variation(); }

  // On a server.
  [[nodiscard]] const std::optional<Seating>& seating() const { return seating_; }
  /// Whether the server makes the turns.
  [[nodiscard]] bool is_live() const {
    return seating_ && !game_.main_line().standings.back().result;
  }
  /// Takes in a welcome, a turn or an undo, and says whether the turns changed. Throws `OutOfStep`.
  bool follow(const net::Reply& reply);
  /// What is staged, or a swap, if that can be played. Nothing more is staged until it comes back.
  [[nodiscard]] std::optional<net::Play> hand_in_turn(Turn::Kind kind);
  void recall_turn();

  /// The last gesture, or else the last turn.
  void undo();
  void redo();
  void go_to(std::size_t played);

 private:
  /// Complains of `foul` if there is one, and says whether there was none.
  bool accept(const std::optional<Foul>& foul);
  /// Complains if a birth is open.
  bool is_birth_paid();
  void kill_or_begin_birth(Point cell);
  void continue_birth(Point cell);
  /// If it could have been clicked.
  void resume_birth(const OpenBirth& birth);
  bool take_back_action_at(Point cell);
  /// All that were staged after the first so many belong to the present gesture.
  void note_gesture(std::size_t staged_before);
  [[nodiscard]] int gesture_of(const Action& action) const;
  void take_back_gesture(int gesture);
  /// A game that has ended is never overwritten by what is tried in it.
  void protect_if_ended();
  void kill_around(Point center, std::int64_t radius);
  void plant(Point cell);

  Game game_;
  std::optional<Seating> seating_;
  std::optional<OpenBirth> birth_;
  std::string complaint_;
  int gesture_ = 0;
  /// By the x and y of a staged action's target.
  std::map<std::pair<std::int64_t, std::int64_t>, int> gestures_;
  /// By the gesture.
  std::map<int, Point> strike_places_;
};

}  // namespace golad::viewer
