#pragma once

#include "core/solver/retrograde/key_set.h"

namespace golad::solver {

/// How many positions a table covers. The values are for the player to move.
struct PositionCounts {
  /// These are counted, but have no entry.
  std::uint64_t finals = 0;
  std::uint64_t wins = 0;
  std::uint64_t losses = 0;
  std::uint64_t draws = 0;
  /// In plies.
  std::uint64_t longest_win = 0;

  [[nodiscard]] std::uint64_t open() const { return wins + losses + draws; }
  [[nodiscard]] std::uint64_t positions() const { return finals + open(); }

  friend bool operator==(const PositionCounts&, const PositionCounts&) = default;
};

/// The scores of some open positions. Any number of threads may read one.
class ScoreTable {
 public:
  virtual ~ScoreTable() = default;

  [[nodiscard]] virtual std::optional<Score> find(Key key) const = 0;
  [[nodiscard]] virtual PositionCounts counts() const = 0;
};

/// A `Score::bits` for each slot.
using ScoreBits = std::span<std::int16_t>;

/// A table as the solver works on it: large, and quick to read.
class OpenTable final : public ScoreTable {
 public:
  /// `keys` must be sealed. Every score starts as a draw.
  OpenTable(std::unique_ptr<KeySet> keys, std::uint64_t finals, MemoryBudget& budget);

  [[nodiscard]] std::optional<Score> find(Key key) const override;
  [[nodiscard]] PositionCounts counts() const override;

  [[nodiscard]] const KeySet& keys() const { return *keys_; }
  [[nodiscard]] std::size_t size() const { return scores_.size(); }
  [[nodiscard]] Score at(std::size_t slot) const { return Score::from_bits(scores_[slot]); }
  [[nodiscard]] ScoreBits bits() { return scores_; }

 private:
  std::unique_ptr<KeySet> keys_;
  std::uint64_t finals_;
  Words memory_;
  ScoreBits scores_;
};

}  // namespace golad::solver
