#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/json.h"
#include "cli/lineup.h"
#include "cli/terminal.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/stepping/regions.h"
#include "gpu/race.h"

namespace golad::cli {
namespace {

struct BenchCommand {
  BoardSource source;
  /// Empty means all.
  std::vector<Backend> backends;
  int threads = 0;
  std::optional<std::uint64_t> generations;
  bool sweep = false;
  bool skips = false;
  bool one_at_a_time = false;
  bool json = false;
  bool csv = false;
};

void describe(Options& options, BenchCommand& command) {
  options.set_help("Step one board on each backend and compare speed and checksum",
                   "Examples:\n"
                   "  golad bench\n"
                   "  golad bench --size 8192x8192 --generations 256 --sweep --csv");
  options.add_count("-n,--generations", "How many to step (64, or 512 with a GPU)",
                    command.generations, 1, kMostGenerations);
  options.add_flag("--sweep", "Also try every smaller size from 64x64 up, doubling", command.sweep);
  options.add_flag("--skip", "Let the cpu backend skip empty and settled space", command.skips);
  options.add_flag("--one-at-a-time", "Step single generations, as the viewer and games do",
                   command.one_at_a_time);
  add_backend_list(options, command.backends);
  add_threads(options, command.threads);
  Options::Option json = add_json(options, command.json);
  Options::allow_only_one_of(
      {json, options.add_flag("--csv", "Print the result as CSV", command.csv)});
  add_board_options(options, command.source, Opens::Patterns);
}

struct Workload {
  Size size;
  std::uint64_t generations;
};

/// Small enough for the reference stepper and a software renderer, and large enough for a GPU.
constexpr Workload kWorkloadWithoutGpu{{2048, 2048}, 64};
constexpr Workload kWorkloadWithGpu{{16384, 16384}, 512};
constexpr std::int64_t kSmallestSweptSide = 64;

constexpr int kMostTrials = 5;
constexpr double kEnoughSeconds = 1;

class Bench {
 public:
  explicit Bench(const BenchCommand& command)
      : command_(command),
        lineup_(command.backends, command.threads, command.skips ? Skipping::On : Skipping::Off) {}

  void run() {
    const bool has_gpu = std::ranges::any_of(lineup_.engines(), [](const Engine& engine) {
      return engine.stepper->hardware() == Hardware::Gpu;
    });
    const Workload workload = has_gpu ? kWorkloadWithGpu : kWorkloadWithoutGpu;
    const std::uint64_t generations = command_.generations.value_or(workload.generations);
    const World largest = command_.source.open(workload.size);
    check_board(largest.board.size(), largest.board.colors(), 3);
    if (command_.sweep) {
      const Size full = largest.board.size();
      for (std::int64_t side = kSmallestSweptSide; side < std::min(full.width, full.height);
           side *= 2) {
        compare({largest.board.copy({0, 0, side, side}), largest.automaton}, generations);
      }
    }
    compare(largest, generations);
  }

  [[nodiscard]] const std::vector<Report>& reports() const { return reports_; }
  [[nodiscard]] const Lineup& lineup() const { return lineup_; }

 private:
  [[nodiscard]] bool too_slow(const Engine& engine, double cell_updates) const {
    return !lineup_.is_named(engine.backend) &&
           is_too_slow(engine.backend, engine.stepper->hardware(), cell_updates);
  }

  void compare(const World& start, std::uint64_t generations) {
    const std::size_t first = reports_.size();
    const std::string size = to_string(start.board.size());
    for (const Engine& engine : lineup_.engines()) {
      if (too_slow(engine, start.board.size().cells() * static_cast<double>(generations))) {
        lineup_.note_absence(engine.backend,
                             fmt::format("too slow for {} generations of {}; --backend {} "
                                         "runs it anyway",
                                         generations, size, name_of(engine.backend)));
        continue;
      }
      try {
        reports_.push_back(measure(engine, start, generations));
      } catch (const std::runtime_error& error) {
        // A GPU may have no room for the board, or fail its check.
        const bool on_gpu = engine.stepper->hardware() != Hardware::Cpu;
        if (!on_gpu || lineup_.is_named(engine.backend) || interrupted()) throw;
        lineup_.note_absence(engine.backend, error.what());
      }
    }
    const std::span rivals = std::span(reports_).subspan(first);
    const auto cpu = std::ranges::find(rivals, Backend::Cpu, &Report::backend);
    for (Report& report : rivals) {
      report.comparison->agrees = report.checksum == rivals.front().checksum;
      if (cpu != rivals.end()) report.comparison->speedup = cpu->run.seconds / report.run.seconds;
    }
  }

  /// The best of a few trials, after one pass that is not timed: it compiles the shader, touches
  /// the memory and wakes the device.
  [[nodiscard]] Report measure(const Engine& engine, const World& start,
                               std::uint64_t generations) const {
    Stepper& stepper = *engine.stepper;
    ProgressBar bar(
        fmt::format("{} on {}", name_of(engine.backend), to_string(start.board.size())));
    check_against_cpu(stepper, start.board, start.automaton);
    stepper.load(Board(start.board), start.automaton);
    stepper.advance(std::min<std::uint64_t>(generations, stepper.generations_per_pass()));

    RunResult best;
    double upload_seconds = 0;
    const Stopwatch total;
    for (int trial = 0; trial == 0 || (trial < kMostTrials && total.seconds() < kEnoughSeconds);
         ++trial) {
      const Stopwatch upload;
      stepper.write({}, start.board);
      upload_seconds = upload.seconds();
      const RunResult run = run_in_slices(stepper, generations, [&](std::uint64_t done) {
        bar(static_cast<double>(done) / static_cast<double>(generations));
        return command_.one_at_a_time ? 1 : generations;
      });
      if (trial == 0 || run.seconds < best.seconds) best = run;
    }
    Report report({start.board, start.automaton, start.generation + generations}, stepper,
                  checksum(stepper, start.board.size()), best);
    const Stopwatch download;
    static_cast<void>(stepper.unload());
    const double transfer_seconds = upload_seconds + download.seconds();
    report.comparison.emplace().transfer_seconds =
        stepper.hardware() == Hardware::Cpu ? 0 : transfer_seconds;
    return report;
  }

  const BenchCommand& command_;
  Lineup lineup_;
  std::vector<Report> reports_;
};

void print_comparison(std::span<const Report> reports) {
  constexpr std::string_view kRow = "{:<10} {:>15} {:>9} {:>10} {:>10}  {:<8} {}\n";
  Size size;
  for (const Report& report : reports) {
    if (report.size != size) {
      fmt::print("{}{}, {}\n", size == Size{} ? "" : "\n", report.board_text(),
                 counted(report.run.generations, "generation"));
      fmt::print(kRow, "backend", "cells a second", "speed-up", "stepping", "transfer", "checksum",
                 "device");
      size = report.size;
    }
    const Comparison& comparison = *report.comparison;
    const auto milliseconds = [](double seconds) {
      return seconds > 0 ? fmt::format("{:.2f} ms", 1000 * seconds) : "-";
    };
    fmt::print(kRow, name_of(report.backend), large_number(report.cells_per_second()),
               comparison.speedup ? fmt::format("{:.3g}x", *comparison.speedup) : "-",
               milliseconds(report.run.seconds), milliseconds(comparison.transfer_seconds),
               comparison.agrees ? "agrees" : "DIFFERS", report.device + report.skipping_text());
  }
}

/// For each GPU backend of a sweep, the size from which it stays ahead of the CPU.
void print_crossovers(std::span<const Report> reports) {
  for (const Backend backend : {Backend::Gl, Backend::Cuda}) {
    std::optional<std::string> verdict;
    bool ahead = false;
    for (const Report& report : reports) {
      if (report.backend != backend || !report.comparison->speedup) continue;
      const bool was_ahead = std::exchange(ahead, *report.comparison->speedup > 1);
      if (!ahead) verdict = "has not overtaken the CPU by " + to_string(report.size);
      if (ahead && !was_ahead) verdict = "is ahead of the CPU from " + to_string(report.size);
    }
    if (verdict) fmt::print("{} {}\n", name_of(backend), *verdict);
  }
}

void execute(const BenchCommand& command) {
  if (command.sweep && command.source.has_pattern()) {
    throw BadInput("--sweep makes random boards of its own, so it takes no pattern");
  }
  Bench bench(command);
  bench.run();
  const std::span reports = bench.reports();
  const bool table = !command.json && !command.csv;
  if (command.json) print_json(reports);
  if (command.csv) print_csv(reports);
  if (table) print_comparison(reports);
  if (table && command.sweep) {
    fmt::print("\n");
    print_crossovers(reports);
  }
  bench.lineup().print_absences(table);
  if (!std::ranges::all_of(reports,
                           [](const Report& report) { return report.comparison->agrees; })) {
    throw Failure("the backends disagree; `golad verify` looks for a small case");
  }
}

}  // namespace

Job bench_command(Options& options) { return job_of<BenchCommand>(options); }

}  // namespace golad::cli
