#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "cli/commands/commands.h"
#include "cli/options/common_options.h"
#include "cli/output/failed_saves.h"
#include "cli/output/json.h"
#include "cli/output/tables.h"
#include "cli/output/terminal.h"
#include "core/base/error.h"
#include "core/formats/built_in_patterns.h"
#include "core/io/text.h"
#include "core/platform/atomic_file.h"
#include "core/stepping/cpu/tile.h"
#include "gpu/compare/bench.h"
#include "gpu/compare/save_report.h"

namespace golad::cli {
namespace {

struct BenchCommand {
  BoardSource source;
  BoardVariants variants;
  /// Empty means all.
  std::vector<Backend> backends;
  BackendOptions backend;
  std::vector<int> threads;
  std::optional<std::uint64_t> generations;
  std::vector<std::string> outputs;
  Course course;
  bool skips = false;
  bool avx2 = false;
  bool json = false;
  bool csv = false;
};

void describe(Options& options, BenchCommand& command) {
  options.set_help("Step a board on each backend and compare speed and checksum",
                   "Examples:\n"
                   "  golad bench\n"
                   "  golad bench --sweep --colors 1,2 --output report.html\n"
                   "  golad bench --threads 1,2 --rule Life --rule HighLife --csv");
  options.add_count("-n,--generations", "How many to step (64, or 512 with a GPU)",
                    command.generations, 1, kMostGenerations);
  options.add_repeated(
      "-o,--output", "FILE",
      "Save a report (.html), its main chart (.svg)\nor the figures (.csv, .json); "
      "may be repeated",
      [&](const std::string& name) { command.outputs.push_back(name); });
  options.add_flag("--sweep", "Also try every smaller size from 64x64 up, doubling",
                   command.course.sweeps);
  options.add_flag("--skip", "Let the cpu backend skip empty and settled space", command.skips);
  options.add_flag("--avx2", "Have the cpu backend leave out AVX-512", command.avx2);
  options.add_flag("--one-at-a-time", "Step single generations, as the viewer and games do",
                   command.course.one_at_a_time);
  add_backend_list(options, command.backends);
  add_device(options, command.backend);
  add_thread_list(options, command.threads);
  Options::Option json = add_json(options, command.json);
  Options::allow_only_one_of(
      {json, options.add_flag("--csv", "Print the result as CSV", command.csv)});
  add_board_options(options, command.source, Opens::Patterns, &command.variants);
}

struct Workload {
  Size size;
  std::uint64_t generations;
};

/// Small enough for the reference stepper and a software renderer, and large enough for a GPU.
constexpr Workload kWorkloadWithoutGpu{{2048, 2048}, 64};
constexpr Workload kWorkloadWithGpu{{16384, 16384}, 512};

void check_before_measuring(const BenchCommand& command, std::span<const BoardOptions> boards) {
  if (command.course.sweeps && command.source.has_pattern()) {
    throw BadInput("--sweep makes random boards of its own, so it takes no pattern");
  }
  if (command.course.sweeps && command.variants.sizes.size() > 1) {
    throw BadInput("--sweep takes one --size, the largest");
  }
  for (const BoardOptions& board : boards) {
    if (command.course.sweeps && board.edges == Edges::None)
      throw BadInput("the plane has no sizes to sweep");
    if (board.rule && board.colors) check_rule(board.rule->rule, *board.colors);
    if (board.size) check_board(*board.size, board.colors.value_or(1), 3);
  }
  for (const std::string& output : command.outputs) {
    if (!names_a_report(output) && !has_ending(output, ".json")) {
      throw BadInput(output + ": the name must end in .html, .svg, .csv or .json");
    }
    check_writable(output);
  }
}

std::string subject_of(const BoardSource& source) {
  if (source.file) return std::filesystem::path(*source.file).filename();
  return source.built_in ? built_in_pattern(*source.built_in).title : "A random soup";
}

Comparison compare_backends(const BenchCommand& command, std::span<const BoardOptions> boards) {
  if (command.avx2) cpu::leave_out_avx512();
  BackendOptions options = command.backend;
  options.skipping = command.skips ? Skipping::On : Skipping::Off;
  const Lineup lineup(options, command.backends, command.threads);
  const Workload workload = lineup.has(Hardware::Gpu) ? kWorkloadWithGpu : kWorkloadWithoutGpu;
  Course course = command.course;
  course.generations = command.generations.value_or(workload.generations);

  ProgressBar bar("measuring");
  double boards_done = 0;
  Bench bench(lineup, course, subject_of(command.source),
              [&](double done) { bar((boards_done + done) / static_cast<double>(boards.size())); });
  BoardSource source = command.source;
  for (const BoardOptions& board : boards) {
    source.options = board;
    source.shows_progress = boards_done == 0;
    bench.compare(source.open(workload.size));
    ++boards_done;
  }
  return bench.comparison();
}

void print_board(Measurements board) {
  constexpr std::string_view kRow = "{:<10} {:>15} {:>9} {:>9} {:>10} {:>10}  {:<8} {}\n";
  fmt::print("{}, {}\n", board.front().board_text(),
             counted(board.front().run.generations, "generation"));
  fmt::print(kRow, "backend", "cells a second", "spread", "speed-up", "stepping", "transfer",
             "checksum", "device");
  for (const Measurement& one : board) {
    fmt::print(kRow, name_of(one.backend), large_number(one.cells_per_second()), one.spread_text(),
               speedup_text(one.speedup), duration_text(one.run.seconds),
               duration_text(one.transfer_seconds), one.agrees ? "agrees" : "DIFFERS",
               device_text(one.device, one.hardware) + one.skipping_text());
    if (!one.tuning.empty()) fmt::print("{:<10} {}\n", "", one.tuning);
  }
}

void print_comparison(Measurements all) {
  for (const Measurements kind : by_kind(all)) {
    for (const Measurements board : by_board(kind)) {
      if (board.data() != all.data()) fmt::print("\n");
      print_board(board);
    }
    const char* gap = "\n";
    for (const Backend backend : {Backend::Gl, Backend::Cuda}) {
      const std::string text = crossover_text(kind, backend);
      if (!text.empty()) fmt::print("{}{} {}\n", std::exchange(gap, ""), name_of(backend), text);
    }
  }
}

void save_output(const std::string& output, const Comparison& comparison) {
  if (names_a_report(output)) return save_report(output, comparison);
  write_file(output, [&](const Sink& sink) { sink(json_text(comparison.measurements)); });
}

void execute(const BenchCommand& command) {
  const bool names_hashlife = std::ranges::count(command.backends, Backend::HashLife) > 0;
  const std::vector boards = command.variants.combined_with(
      command.source.with_plane(OnPlane::IfTooLarge, names_hashlife).options);
  check_before_measuring(command, boards);
  const Comparison comparison = compare_backends(command, boards);
  FailedSaves saves;
  for (const std::string& output : command.outputs) {
    saves.attempt([&] { save_output(output, comparison); });
  }
  saves.finish([&] {
    const bool table = !command.json && !command.csv;
    if (command.json) fmt::print("{}", json_text(comparison.measurements));
    if (command.csv) fmt::print("{}", as_csv(comparison.measurements));
    if (table) print_comparison(comparison.measurements);
    print_absences(comparison.absences, table);
  });
  if (!comparison.all_agree()) {
    throw Failure("the backends disagree; `golad verify` looks for a small case");
  }
}

}  // namespace

Job bench_command(Options& options) { return job_of<BenchCommand>(options); }

}  // namespace golad::cli
