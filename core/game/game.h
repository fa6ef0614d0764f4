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
  /// The board, the player to move, and the banks.
  using Key = std::array<std::uint64_t, 2 + kMaxColors>;

  /// Turns from the start, with what it takes to go to any of them.
  struct Line {
    std::vector<Turn> turns;
    /// One more than turns.
    std::vector<Standing> standings;
    std::map<Key, int> occurrences;
    /// The board after every `keyframe_gap` turns. The gap doubles when they take too much room.
    std::vector<std::shared_ptr<const Board>> keyframes;
    std::size_t keyframe_gap = 1;
  };

  /// Throws `BadInput` if the settings make no game.
  explicit Game(Settings settings, const LoadStepper& load = cpu_loader());

  [[nodiscard]] const Settings& settings() const { return settings_; }
  /// Hands a seat to the AI, or with nothing to a person. It may change at any time.
  void set_ai(int player, std::optional<Level> level) { settings_.ai[player] = level; }
  /// With the staged actions made.
  [[nodiscard]] const Position& position() const { return position_; }
  /// As the current turn began.
  [[nodiscard]] const Standing& standing() const { return line_.standings[played_]; }

  /// All turns, those that are undone too.
  [[nodiscard]] const std::vector<Turn>& turns() const { return line_.turns; }
  [[nodiscard]] const Standing& standing_after(std::size_t turns) const {
    return line_.standings[turns];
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
  /// Has `advance` step the turns that are played from now on, so that it can show them.
  void step_with(Position::Advance advance) { advance_ = std::move(advance); }

  /// Keyframes are thinned to stay near this. With fewer, going back takes longer.
  void limit_keyframes(double bytes) { keyframe_bytes_ = bytes; }

  /// From now on, a turn that would replace undone ones begins a variation, and they are kept.
  void protect_line() { is_protected_ = true; }
  /// The turns that the variation shares with the main line, if there is one.
  [[nodiscard]] std::optional<std::size_t> variation_start() const;
  /// The game itself, whatever variation is being tried.
  [[nodiscard]] const Line& main_line() const { return set_aside_ ? set_aside_->line : line_; }
  /// Back to where it began, as going to any turn up to there does too.
  void leave_variation();
  /// Makes it the main line, which is then unprotected.
  void keep_variation();

 private:
  struct SetAside {
    Line line;
    std::size_t shared_turns = 0;
  };

  /// Gives what the target was.
  Cell apply(const Action& action, Cell color);
  [[nodiscard]] bool is_late(std::int64_t milliseconds) const;
  void unstage_from(std::size_t index);
  void finish(Turn turn);
  void keep_keyframe();
  void travel_to(std::size_t played);

  Settings settings_;
  Position position_;
  Position::Advance advance_;
  Line line_;
  double keyframe_bytes_ = 256 << 20;
  std::size_t played_ = 0;
  bool is_protected_ = false;
  std::optional<SetAside> set_aside_;

  std::vector<Action> staged_;
  std::vector<Cell> staged_targets_;
};

}  // namespace golad
