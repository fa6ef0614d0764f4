#pragma once

#include <optional>
#include <span>
#include <vector>

#include "commands/backends/compared_backends.h"
#include "commands/run/report.h"

namespace golad {

/// One backend on one board. The report is of its best trial.
struct Measurement : RunReport {
  explicit Measurement(RunReport report) : RunReport(std::move(report)) {}

  /// Those of the CPU backend, and 0 for any other.
  int threads = 0;
  /// The seconds of each, the best first.
  std::vector<double> trials;
  /// To the device and back.
  double transfer_seconds = 0;
  /// How many generations a GPU steps for one trip through its memory, and 0 for any other.
  int generations_per_pass = 0;
  /// What a GPU takes to count the cells, which is little more than reading them.
  double count_seconds = 0;
  /// Over the fastest team of the CPU backend on the same board, if that ran.
  std::optional<double> speedup;
  /// With the first backend's checksum.
  bool agrees = true;
  /// Whose it is, among the results of several people.
  std::string owner;

  [[nodiscard]] double median_cells_per_second() const {
    return cell_updates() / trials[trials.size() / 2];
  }
  [[nodiscard]] double slowest_cells_per_second() const { return cell_updates() / trials.back(); }
  /// The share of the best speed that is left once transfers are counted.
  [[nodiscard]] double share_after_transfer() const {
    return run.seconds / (run.seconds + transfer_seconds);
  }
  /// How many it could have stepped in the time of the transfers, rounded up.
  [[nodiscard]] std::uint64_t generations_in_transfer() const;
  /// "4% in 8": how far the slowest of so many trials fell short of the best.
  [[nodiscard]] std::string spread_text() const;
  /// "CPU, 4 threads", "CUDA" or "OpenGL in software", after any owner.
  [[nodiscard]] std::string title() const;
};

using Measurements = std::span<const Measurement>;

struct Comparison {
  /// What was stepped: "A random soup", or a pattern's name.
  std::string subject;
  /// By rule and colors, within those by rising size, and within that by backend.
  std::vector<Measurement> measurements;
  Absences absences;

  [[nodiscard]] bool all_agree() const;
};

/// Cuts them where the rule, the colors or the edges change.
[[nodiscard]] std::vector<Measurements> by_kind(Measurements all);
/// Also where the size does.
[[nodiscard]] std::vector<Measurements> by_board(Measurements all);

/// Puts them in the order of a `Comparison`. Kinds stay in the order in which they first come.
void sort_by_board(std::vector<Measurement>& all);
/// The GPU backends that ran, on a software renderer or not.
[[nodiscard]] std::vector<Backend> gpus_in(Measurements all);

enum class Transfers : std::uint8_t { LeftOut, Counted };

/// The size from which `backend` stays ahead of the CPU, among measurements of one kind.
[[nodiscard]] std::optional<Size> crossover(Measurements kind, Backend backend,
                                            Transfers transfers);
/// "is ahead of the CPU from 512x512, …". Empty unless both ran on several sizes.
[[nodiscard]] std::string crossover_text(Measurements kind, Backend backend);

/// "3.1 ms", or "-" for no time.
[[nodiscard]] std::string duration_text(double seconds);
/// "12.5x", or "-".
[[nodiscard]] std::string speedup_text(std::optional<double> speedup);

}  // namespace golad
