#pragma once

#include <map>
#include <vector>

#include "core/game/position.h"
#include "core/game/rules.h"

namespace golad {

/// A game's settings and turns, and the position after any number of them.
class Game {
 public:
  /// Turns from the start, with what it takes to go to any of them.
  struct History {
    std::vector<Turn> turns;
    /// There is one more standing than turns.
    std::vector<Standing> standings;
    std::map<RepetitionKey, int> occurrences;
    /// The board after every `keyframe_gap` turns. The gap doubles when they take too much room.
    std::vector<std::shared_ptr<const Board>> keyframes;
    std::size_t keyframe_gap = 1;
  };

  /// Throws `BadInput` if the settings make no game.
  explicit Game(Settings settings, const LoadStepper& load = cpu_loader());

  [[nodiscard]] const Settings& settings() const { return settings_; }
  /// Hands a seat to the AI, or with nothing to a person. It may change at any time.
  void set_ai(int player, std::optional<Level> level) { settings_.ai[player] = level; }
  /// The board, with the staged actions made.
  [[nodiscard]] const Position& position() const { return position_; }
  /// The standing as the current turn began.
  [[nodiscard]] const Standing& standing() const { return history_.standings[played_]; }

  /// All turns, those that are undone too.
  [[nodiscard]] const std::vector<Turn>& turns() const { return history_.turns; }
  [[nodiscard]] const Standing& standing_after(std::size_t turns) const {
    return history_.standings[turns];
  }
  /// How many turns lead to this position.
  [[nodiscard]] std::size_t played() const { return played_; }

  // A turn can be built up an action at a time.
  [[nodiscard]] std::optional<Foul> check(const Action& action) const;
  [[nodiscard]] std::optional<Foul> stage(const Action& action);
  /// Takes an action back, and with it any later ones that it made possible.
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
  [[nodiscard]] const History& main_line() const {
    return set_aside_ ? set_aside_->history : history_;
  }
  /// Goes back to where the variation began, as going to any turn up to there does too.
  void leave_variation();
  /// Makes the variation the main line, which is then unprotected.
  void keep_variation();

 private:
  struct SetAside {
    History history;
    std::size_t shared_turns = 0;
  };

  void unstage_from(std::size_t index);
  /// Ends a turn whose actions are staged.
  [[nodiscard]] std::optional<Foul> finish(Turn turn);
  void add_to_history(Turn turn, Standing next);
  void keep_keyframe();
  void travel_to(std::size_t played);

  Settings settings_;
  Position position_;
  Position::Advance advance_;
  History history_;
  double keyframe_bytes_ = 256 << 20;
  std::size_t played_ = 0;
  bool is_protected_ = false;
  std::optional<SetAside> set_aside_;

  std::vector<Action> staged_;
  std::vector<Cell> staged_targets_;
};

}  // namespace golad
