#pragma once

#include <golad/common.h>

#include <memory>

namespace golad::v1 {

/// Many games of up to 32x32 cells that take their turns together, for training bots.
class GOLAD_API Batch {
 public:
  /// What `read_standings` gives of each game.
  struct Standing {
    /// The player, or -1 once the game is over.
    std::int32_t to_move;
    /// The player, or -1 in a draw and before the end.
    std::int32_t winner;
    /// That the player to move may make.
    std::int32_t actions;
    std::int32_t turns;
  };

  /// The options are preset and the settings of a record, without swap or an even start. The first
  /// game has the seed, and each later one the next.
  explicit Batch(std::int64_t count, const Options& options = {});
  Batch(Batch&& other) noexcept;
  Batch& operator=(Batch&& other) noexcept;
  ~Batch();

  [[nodiscard]] std::int64_t count() const;
  /// Of each board.
  [[nodiscard]] Region bounds() const;
  // One game after another.
  void read(std::uint8_t* cells) const;
  void read_standings(Standing* standings) const;

  /// Plays a turn of each game that is not over. Each has so many actions of three numbers: the
  /// target, and a birth's sacrifices or -1 twice. A cell is y * width + x, and a target of -1 is
  /// no action. If one turn is illegal, none is played. If it is cancelled, some are.
  void play(const std::int32_t* actions, std::int64_t actions_per_game,
            const Progress& progress = {});
  /// Deals new games in place of those that are over, and says how many.
  std::int64_t restart_finished();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace golad::v1
