#pragma once

#include <cstdint>
#include <string>

#include "commands/document.h"
#include "core/stepping/pace.h"
#include "core/universe/universe.h"

namespace golad {

/// What is known of a board without counting its cells.
struct BoardSummary {
  explicit BoardSummary(const Universe& board) : BoardSummary(board, board.engine()) {}

  /// On the plane, the corner and the size are those of the box of the live cells.
  Point corner;
  Size size;
  int colors;
  Automaton automaton;
  Generation generation;
  EngineKind backend;
  Hardware hardware;
  std::string device;
  std::string driver;
  std::string tuning;

 private:
  BoardSummary(const Universe& board, const Engine& engine);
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

[[nodiscard]] Document document_of(const BoardSummary& board);
[[nodiscard]] Document document_of(const RunReport& report);
/// The part of that which `bench` gives too.
[[nodiscard]] Document document_without_edge(const RunReport& report);

}  // namespace commands
}  // namespace golad
