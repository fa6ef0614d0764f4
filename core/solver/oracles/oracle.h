#pragma once

#include "core/solver/retrograde/score_table.h"

namespace golad::solver {

/// Tells the score of any open position of one game, and keeps what it learns on the way. For one
/// thread at a time. Whatever it throws, it can be asked again.
class Oracle {
 public:
  virtual ~Oracle() = default;

  /// Throws `BadInput` at the memory limit, and whatever the effort's functions throw.
  [[nodiscard]] virtual std::vector<Score> scores(std::span<const Key> keys,
                                                  const Resources& resources) = 0;
  /// How many positions its first table has, or its searches have looked at.
  [[nodiscard]] virtual std::uint64_t positions() const = 0;
  /// Of its first table.
  [[nodiscard]] virtual std::optional<PositionCounts> counts() const { return std::nullopt; }
  /// Checks what it has worked out itself against the successors, and counts what fails.
  [[nodiscard]] virtual std::uint64_t count_faults(const Resources& resources) const = 0;
};

/// Answers from `first`, if there is one. For a position outside its tables it solves another, of
/// all that the position leads to and the others lack. `graph` must outlive it.
[[nodiscard]] std::unique_ptr<Oracle> make_table_oracle(
    const Graph& graph, std::unique_ptr<ScoreTable> first = nullptr);

enum class Precision : std::uint8_t {
  /// A win or a loss may be given with more plies than it needs.
  Value,
  Plies,
};

/// Answers by a search, for games that are too large for a table. It needs a good `Graph::promise`,
/// and a move in every open position. `graph` must outlive it.
[[nodiscard]] std::unique_ptr<Oracle> make_search_oracle(const Graph& graph, Precision precision);

}  // namespace golad::solver
