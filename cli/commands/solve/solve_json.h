#pragma once

#include "cli/commands/solve/query.h"

// Outside scripts read these keys, so they never change or go away.

namespace golad::cli {

/// How every mirrored start of a board ends.
struct StartCounts {
  std::uint64_t first_wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t second_wins = 0;

  [[nodiscard]] std::uint64_t starts() const { return first_wins + draws + second_wins; }
};

void print_json(const Answer& answer);
void print_json(const StartCounts& counts);

}  // namespace golad::cli
