#pragma once

#include <cstdint>
#include <string>

#include "core/stepping/pace.h"
#include "core/universe/universe.h"

namespace golad {

/// How a board came out, and how fast.
struct Report {
  Report(const Universe& end, RunResult run) : Report(end, end.engine(), run) {}

  /// On the plane, both are of the box of the live cells.
  Point corner;
  Size size;
  int colors;
  Automaton automaton;
  Generation generation;
  Population population;
  std::string checksum;
  Backend backend;
  Hardware hardware;
  std::string device;
  std::string driver;
  std::string tuning;
  RunResult run;
  /// When a cell first touched the edge of a board, if that was watched for.
  std::optional<Generation> reached_edge;

  [[nodiscard]] double cell_updates() const {
    return size.cells() * static_cast<double>(run.generations);
  }
  [[nodiscard]] double cells_per_second() const {
    return run.seconds > 0 ? cell_updates() / run.seconds : 0;
  }
  [[nodiscard]] double skipped_share() const {
    return run.skipped_updates / std::max(1.0, cell_updates());
  }
  /// ", with 97% of the cells skipped …", or nothing if none were.
  [[nodiscard]] std::string skipping_text() const;
  /// "B3/S23, 2 colors, dead edges".
  [[nodiscard]] std::string kind_text() const;
  /// The same, after the size.
  [[nodiscard]] std::string board_text() const;

 private:
  Report(const Universe& end, const Engine& engine, RunResult run);
};

/// The device's name, and after that of a software renderer, what it is.
[[nodiscard]] std::string device_text(const std::string& device, Hardware hardware);

}  // namespace golad
