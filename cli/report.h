#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "core/board/population.h"
#include "core/formats/world.h"
#include "core/stepping/long_run.h"
#include "gpu/backends.h"

namespace golad::cli {

/// What `bench` adds to a result.
struct Comparison {
  double transfer_seconds = 0;
  /// Over the CPU backend on the same board, if that ran.
  std::optional<double> speedup;
  bool agrees = true;
};

/// How a board came out, and how fast.
struct Report {
  /// `stepper` holds the world.
  Report(const WorldView& end, Stepper& stepper, std::uint64_t checksum, RunResult run);

  Size size;
  int colors;
  Automaton automaton;
  std::uint64_t generation;
  Population population;
  std::string checksum;
  Backend backend;
  std::string device;
  RunResult run;
  std::optional<Comparison> comparison;

  [[nodiscard]] double cells_per_second() const {
    return run.seconds > 0 ? size.cells() * static_cast<double>(run.generations) / run.seconds : 0;
  }
  [[nodiscard]] double skipped_share() const {
    return run.skipped_updates / std::max(1.0, size.cells() * static_cast<double>(run.generations));
  }
  /// ", with 97% of the cells skipped …", or nothing if none were.
  [[nodiscard]] std::string skipping_text() const;
  /// "1024x1024, B3/S23, 2 colors, dead edges".
  [[nodiscard]] std::string board_text() const;
};

void print_table(const Report& report);
void print_csv(std::span<const Report> reports);

}  // namespace golad::cli
