#pragma once

#include "core/analysis/ending_finder.h"

namespace golad::analysis {

/// Finds when things happen to a pattern. It looks as far as `identify` does.
class Milestones {
 public:
  /// The specimen must outlive it.
  Milestones(const Specimen& specimen, std::uint64_t most_generations, WorkContext context);

  struct Meeting {
    Generation generation;
    /// About where, in the specimen's pattern.
    Point place;
  };
  /// The first time that two cells of different colors have a neighbor in common.
  [[nodiscard]] std::optional<Meeting> meeting();
  using Extinction = std::pair<Cell, Generation>;
  /// The players' colors that die out, and when, the first first.
  [[nodiscard]] std::vector<Extinction> extinctions();
  [[nodiscard]] std::optional<Generation> settling();

  /// It is followed only once.
  const PatternEnding& ending();

 private:
  [[nodiscard]] std::uint64_t horizon();

  const Specimen& specimen_;
  std::uint64_t most_generations_;
  WorkContext context_;
  EndingFinder finder_{specimen_};
  std::optional<PatternEnding> ending_;
  /// At the horizon.
  Population last_population_;
};

}  // namespace golad::analysis
