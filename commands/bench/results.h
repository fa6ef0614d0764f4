#pragma once

#include "commands/bench/comparison.h"

namespace golad {

/// What a reader must know of where figures were measured, apart from the GPUs. A part is empty if
/// it was not recorded.
struct Machine {
  /// With its number of threads.
  std::string processor;
  std::string memory;
  std::string system;
  /// GOLAD's version, and its compiler's.
  std::string program;
  std::string date;
};

[[nodiscard]] Machine this_machine();

/// What one person has measured.
struct BenchResults {
  /// Empty for those that were measured here, and not read from a file.
  std::string name;
  Machine machine;
  Comparison comparison;

  [[nodiscard]] std::string title() const { return name.empty() ? "This machine" : name; }
};

using SharedResults = std::span<const BenchResults>;

/// Appends `more`, with a number after any name that is taken. Throws `BadInput`, and adds none, if
/// they would be too many for a chart.
void add_results(std::vector<BenchResults>& all, std::vector<BenchResults> more);

/// All in one comparison. Among those of several people, each measurement has its owner.
[[nodiscard]] Comparison merged(SharedResults all);

}  // namespace golad
