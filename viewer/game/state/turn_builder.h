#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/game/game.h"

namespace golad::viewer {

/// A birth that has been begun and not yet paid for.
struct OpenBirth {
  Point target;
  std::optional<Point> paid;
};

/// What a drag does.
enum class Brush { Kill, Plant };

/// Turns clicks and drags into a game's actions, and says what to do next.
class TurnBuilder {
 public:
  explicit TurnBuilder(Game game) : game_(std::move(game)) {}

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const std::optional<OpenBirth>& birth() const { return birth_; }
  /// Why the last thing asked for was not done, or nothing.
  [[nodiscard]] const std::string& complaint() const { return complaint_; }
  [[nodiscard]] std::string prompt() const;

  void click(Point cell);
  /// Kills opponents' cells within `radius` of the line, or gives birth along it.
  void drag(Brush brush, Point from, Point to, std::int64_t radius);
  /// False if the turn cannot end yet.
  bool end_turn(std::int64_t milliseconds);
  /// In place of what is staged. False if it is not legal.
  bool play(const Turn& turn);
  /// The actions of a turn in place of what is staged.
  void stage(const std::vector<Action>& actions);
  void set_ai(int player, std::optional<Level> level);
  /// Drops the turns that have been undone, so that the AI moves here.
  void play_on() { game_.forget_undone_turns(); }

  /// The last click, or else the last turn.
  void undo();
  void redo();
  void go_to(std::size_t played);

 private:
  /// Complains of `foul` if there is one, and says whether there was none.
  bool accept(const std::optional<Foul>& foul);
  void continue_birth(Point cell);
  bool take_back_action_at(Point cell);
  void kill_around(Point center, std::int64_t radius);
  void plant(Point cell);

  Game game_;
  std::optional<OpenBirth> birth_;
  std::string complaint_;
};

}  // namespace golad::viewer
