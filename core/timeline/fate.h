#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "core/platform/stopwatch.h"
#include "core/universe/universe.h"

namespace golad {

/// How a board ends up.
struct Fate {
  /// The least one: 1 for a board that holds still, and 0 for one that has died.
  std::uint64_t period = 0;
  /// It is so from this generation on, and maybe from an earlier one.
  Generation since = {};

  friend constexpr bool operator==(Fate, Fate) = default;
};

/// "Repeats every 3 generations".
[[nodiscard]] std::string to_string(Fate fate);

/// Finds a board's fate from looks at some of its generations. Two that are alike lie a multiple of
/// the period apart, and looks at the divisors of that multiple then tell which it is.
class FateWatch {
 public:
  /// The generation rises from call to call, and never passes `next_look`.
  [[nodiscard]] std::optional<Fate> look(const Universe& board);
  [[nodiscard]] std::optional<Generation> next_look() const;

 private:
  struct Recurrence {
    Generation since = {};
    Generation found_in = {};
    std::uint64_t checksum = 0;
    /// The periods that it may still have, the least last.
    std::vector<std::uint64_t> periods;
  };

  void seek_cycle(const Universe& board);

  std::unordered_set<std::uint64_t> populations_;
  std::unordered_map<std::uint64_t, Generation> generation_of_checksum_;
  double checksum_seconds_ = 0;
  Stopwatch since_checksum_;
  std::optional<Recurrence> cycle_;
};

}  // namespace golad
