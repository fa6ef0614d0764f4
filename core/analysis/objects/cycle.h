#pragma once

#include <optional>

#include "core/analysis/stepping/run.h"
#include "core/platform/work_context.h"

namespace golad::analysis {

/// How a pattern comes back.
struct Periodicity {
  std::uint64_t period = 1;
  /// In each period.
  Point shift;

  [[nodiscard]] bool moves() const { return shift != Point{}; }
  [[nodiscard]] bool keeps_pace_with(Periodicity other) const;
  /// How far it has gone after the whole periods in so many generations, which may be negative.
  [[nodiscard]] Point shift_after(std::int64_t generations) const;

  friend bool operator==(Periodicity, Periodicity) = default;
};

/// "c/4 diagonal", "2c/5 orthogonal", "(2,1)c/6 oblique".
[[nodiscard]] std::string speed_text(Periodicity motion);

/// All that a periodic pattern does.
struct Cycle {
  Periodicity motion;
  std::vector<Spots> phases;

  [[nodiscard]] const Spots& phase_after(std::int64_t generations) const;
  [[nodiscard]] Spots after(std::int64_t generations) const {
    return moved(phase_after(generations), motion.shift_after(generations));
  }
};

/// The rule of a pattern's form, whatever its colors, from one generation on.
struct FormRule {
  Rule rule;
  Generation start = {};

  /// Every period is a multiple of this.
  [[nodiscard]] std::uint64_t least_period() const { return background_flashes(rule, 1) ? 2 : 1; }
  /// Whether a file with no generation may hold the phase that comes so much later.
  [[nodiscard]] bool can_start_with(std::uint64_t phase) const {
    return (start.number() + phase) % least_period() == 0;
  }
  /// Where cells are born in that phase.
  [[nodiscard]] Arrangements birth_in(std::uint64_t phase) const {
    return literal_rule_in(start.number() + phase, rule, 1).birth;
  }
};

/// If `form`, which is uncolored and at the origin, comes back within `longest` generations, and
/// all its phases fit in memory.
[[nodiscard]] std::optional<Cycle> find_cycle(SpotStepper& run, const FormRule& rule,
                                              const Spots& form, std::uint64_t longest,
                                              const WorkContext& context);

/// Places in a `Spots`, rising.
using SpotIndices = std::vector<std::size_t>;

/// The most pieces of the first phase that each do alone just what they do together: two for a
/// bi-block, and one for a pulsar. The rule must have arrangements.
[[nodiscard]] std::vector<SpotIndices> independent_parts(const Cycle& cycle, const FormRule& rule);
/// Likewise under any rule, but it only tries whether each island can do without the rest.
[[nodiscard]] std::vector<SpotIndices> independent_islands(const Cycle& cycle, const FormRule& rule,
                                                           SpotStepper& run,
                                                           const WorkContext& context);

}  // namespace golad::analysis
