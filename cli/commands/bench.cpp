#include <fmt/core.h>

#include <utility>

#include "cli/commands/commands.h"
#include "cli/output/results.h"
#include "cli/output/terminal.h"
#include "commands/bench/command.h"
#include "commands/bench/report.h"
#include "commands/failed_saves.h"
#include "core/base/error.h"
#include "core/io/text.h"
#include "core/platform/atomic_file.h"
#include "core/stepping/cpu/tile.h"

namespace golad::cli {
namespace {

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
    for (const Backend backend : gpus_in(kind)) {
      const std::string text = crossover_text(kind, backend);
      if (!text.empty()) fmt::print("{}{} {}\n", std::exchange(gap, ""), name_of(backend), text);
    }
  }
}

void print_tables(SharedResults all) {
  for (const BenchResults& results : all) {
    if (&results != all.data()) fmt::print("\n");
    if (!results.name.empty()) fmt::print("{}\n", results.name);
    print_comparison(results.comparison.measurements);
  }
}

}  // namespace

Job bench_command(CommandSyntax& options) {
  auto& outputs = options.keep<std::vector<std::string>>();
  options.set_help("Step a board on each backend and compare speed and checksum",
                   "Examples:\n"
                   "  golad bench\n"
                   "  golad bench --sweep --colors 1,2 --output report.html\n"
                   "  golad bench --threads 1,2 --rule Life --rule HighLife --csv\n"
                   "  golad bench --show mine.json --show theirs.json --output both.html");
  auto& request = options.kept_request<BenchRequest>();
  options.add_repeated(
      "o,output", "FILE",
      "Save a report (.html), its main chart (.svg)\nor the figures (.csv, .json); "
      "may be repeated",
      [&](const std::string& name) { outputs.push_back(name); });
  const bool& avx2 = options.kept_flag("avx2", "Have the cpu backend leave out AVX-512");
  const bool& json = options.json_flag();
  const bool& csv = options.kept_flag("csv", "Print the result as CSV");
  options.exclude({"json"});
  return [&] {
    for (const std::string& output : outputs) {
      check_report_name(output);
      check_writable(output);
    }
    if (avx2) cpu::leave_out_avx512();
    const std::vector results = execute(request, terminal());
    const Comparison comparison = merged(results);
    FailedSaves saves(terminal());
    for (const std::string& output : outputs) {
      saves.attempt([&] { save_report(output, results); });
    }
    saves.finish([&] {
      const bool table = !json && !csv;
      if (json) print_json(document_of(results));
      if (csv) fmt::print("{}", as_csv(comparison.measurements));
      if (table) print_tables(results);
      print_absences(comparison.absences, table);
    });
    if (request.shown.empty() && !comparison.all_agree()) {
      throw Failure("the backends disagree; `golad verify` looks for a small case");
    }
  };
}

}  // namespace golad::cli
