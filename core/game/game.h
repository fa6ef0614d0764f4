#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/game/position.h"
#include "core/game/standing.h"

namespace golad {

/// Why something cannot be played.
struct Foul {
  enum class Kind : std::uint8_t {
    GameOver,
    NoActionsLeft,
    OffBoard,
    NotLive,
    NotDead,
    NotOwn,
    SameSacrifice,
    MustAct,
    AlreadyOut,
    OutOfTime,
    NoSwap,
    TooManyTurns,
  };

  Kind kind;
  Point cell;
};

/// "cell 3,4 is already dead".
[[nodiscard]] std::string to_string(const Foul& foul);

/// The most that a game may have: as many as memory is sure to hold, so that its record opens
/// again.
[[nodiscard]] std::size_t most_turns();

/// A game's settings and turns, and the position after any number of them.
class Game {
 public:
  /// Throws `BadInput` if the settings make no game.
  explicit Game(Settings settings, const LoadStepper& load = cpu_loader());

  [[nodiscard]] const Settings& settings() const { return settings_; }
  /// Hands a seat to the AI, or with nothing to a person. It may change at any time.
  void set_ai(int player, std::optional<Level> level) { settings_.ai[player] = level; }
  /// With the staged actions made.
  [[nodiscard]] const Position& position() const { return position_; }
  /// As the current turn began.
  [[nodiscard]] const Standing& standing() const { return standings_[played_]; }

  /// All turns, those that are undone too.
  [[nodiscard]] const std::vector<Turn>& turns() const { return turns_; }
  [[nodiscard]] const Standing& standing_after(std::size_t turns) const {
    return standings_[turns];
  }
  /// How many of them lead to this position.
  [[nodiscard]] std::size_t played() const { return played_; }

  // A turn can be built up an action at a time.
  [[nodiscard]] std::optional<Foul> check(const Action& action) const;
  [[nodiscard]] std::optional<Foul> stage(const Action& action);
  /// Takes one back, and with it any later ones that it made possible.
  void unstage(std::size_t index);
  [[nodiscard]] const std::vector<Action>& staged() const { return staged_; }
  [[nodiscard]] std::int64_t actions_left() const;
  /// Replaces any undone turns, unless it is the same as the next of them.
  [[nodiscard]] std::optional<Foul> end_turn(std::int64_t milliseconds = 0);

  /// A whole turn in place of what is staged. After a foul, the game is as the turn began.
  [[nodiscard]] std::optional<Foul> play(const Turn& turn);

  /// Undoes or redoes turns until `played` lead here.
  void go_to(std::size_t played);
  void forget_undone_turns();

 private:
  /// The board, the player to move, and the banks.
  using Key = std::array<std::uint64_t, 2 + kMaxColors>;

  /// Gives what the target was.
  Cell apply(const Action& action, Cell color);
  [[nodiscard]] bool is_late(std::int64_t milliseconds) const;
  void unstage_from(std::size_t index);
  void finish(Turn turn);
  void keep_keyframe();

  Settings settings_;
  Position position_;
  std::vector<Turn> turns_;
  /// One more than turns.
  std::vector<Standing> standings_;
  std::size_t played_ = 0;
  std::map<Key, int> occurrences_;

  std::vector<Action> staged_;
  std::vector<Cell> staged_targets_;

  /// The board after every `keyframe_gap_` turns. The gap doubles whenever they take too much room.
  std::vector<Board> keyframes_;
  std::size_t keyframe_gap_ = 1;
};

}  // namespace golad
