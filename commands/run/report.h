#pragma once

#include <cstdint>
#include <string>

#include "commands/document.h"
#include "core/stepping/pace.h"
#include "core/universe/universe.h"

namespace golad {

/// What steps a board, and what is known of the board without counting its cells.
struct BoardSummary : Engine {
  explicit BoardSummary(const Universe& board);

  /// On the plane, the corner and the size are those of the box of the live cells.
  Point corner;
  Size size;
  int colors;
  Automaton automaton;
  Generation generation;
};

/// How a board came out, and how fast.
struct RunReport : BoardSummary {
  RunReport(const Universe& end, RunResult run);

  Population population;
  std::string checksum;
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
  /// "56.1 billion cells a second, for 0.019 s". The plane's speed is in generations.
  [[nodiscard]] std::string speed_text() const;
  /// ", with 97% of the cells skipped …", or nothing if none were.
  [[nodiscard]] std::string skipping_text() const;
  /// "B3/S23, 2 colors, dead edges".
  [[nodiscard]] std::string kind_text() const;
  /// `kind_text`, after the size.
  [[nodiscard]] std::string board_text() const;
};

/// The device's name, and after that of a software renderer, what it is.
[[nodiscard]] std::string device_text(const std::string& device, Hardware hardware);

namespace commands {

[[nodiscard]] Document document_of(const BoardSummary& board, bool with_corner);
[[nodiscard]] Document document_of(const RunReport& report);
/// The part of a report's document that `bench` gives too.
[[nodiscard]] Document document_without_edge(const RunReport& report);

}  // namespace commands
}  // namespace golad
