#pragma once

#include "commands/bench/results.h"
#include "core/board/palette.h"

namespace golad::viewer {

/// The speed of one person's backend against the size of the board.
struct SpeedLine {
  struct Mark {
    /// That of a square with as many cells.
    double side = 0;
    double cells_per_second = 0;
  };
  std::string title;
  std::string device;
  Color color;
  /// By rising size.
  std::vector<Mark> marks = {};

  [[nodiscard]] std::string legend() const {
    return device.empty() ? title : title + " · " + device;
  }
};

struct SpeedLines {
  std::vector<SpeedLine> lines;
  /// Where the GPU overtakes, in a chart of one person's results.
  std::optional<double> crossover_side;

  /// The first line of each title.
  [[nodiscard]] std::vector<SpeedLine> in_legend() const;
};

inline constexpr const char* kSpeedLinesTitle = "Cells a second, by the size of the board";

/// With more people than this, lines are told apart only by what stepped.
inline constexpr std::size_t kMostNamedPeople = 6;

[[nodiscard]] SpeedLines speed_lines_of(SharedResults all);
/// For how many of them the GPU has won.
[[nodiscard]] std::string class_headline(SharedResults all);

}  // namespace golad::viewer
