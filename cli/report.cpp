#include "cli/report.h"

#include <fmt/core.h>

#include "core/base/text.h"

namespace golad::cli {
namespace {

/// A driver names its own device, so a spreadsheet must not take the name for a formula.
std::string csv_text(std::string_view text) {
  std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

}  // namespace

Report::Report(const WorldView& end, Stepper& stepper, std::uint64_t checksum, RunResult run)
    : size(end.size),
      colors(end.colors),
      automaton(end.automaton),
      generation(end.generation),
      population(stepper.population()),
      checksum(fmt::format("{:016x}", checksum)),
      backend(stepper.backend()),
      device(stepper.device()),
      run(run) {}

std::string Report::board_text() const {
  return fmt::format("{}, {}, {}, {} edges", to_string(size), to_string(automaton.rule),
                     counted(colors, "color"),
                     automaton.edges == Edges::Wrap ? "wrapping" : "dead");
}

std::string Report::skipping_text() const {
  if (run.skipped_updates == 0) return "";
  return fmt::format(", with {:.4g}% of the cells skipped as empty or settled",
                     std::min(99.99, 100 * skipped_share()));
}

void print_table(const Report& report) {
  std::string by_color;
  for (const Cell cell : kLiveCells) {
    if (report.colors == 1 || report.population[cell] == 0) continue;
    by_color += fmt::format("{}{} {}", by_color.empty() ? "" : ", ", name_of(cell),
                            with_commas(report.population[cell]));
  }
  fmt::print("board       {}\n", report.board_text());
  fmt::print("generation  {}\n", with_commas(report.generation));
  fmt::print("population  {}{}\n", with_commas(report.population.total()),
             by_color.empty() ? "" : " (" + by_color + ")");
  fmt::print("checksum    {}\n", report.checksum);
  fmt::print("backend     {} ({})\n", name_of(report.backend), report.device);
  if (report.run.generations == 0) return;
  fmt::print("speed       {} cells a second, for {:.{}f} s{}\n",
             large_number(report.cells_per_second()), report.run.seconds,
             report.run.seconds < 0.01 ? 6 : 3, report.skipping_text());
}

void print_csv(std::span<const Report> reports) {
  fmt::print(
      "width,height,rule,colors,edges,generation,backend,device,seconds,transfer_seconds,"
      "cells_per_second,speedup,population,checksum,agrees,skipped_share\n");
  for (const Report& report : reports) {
    const Comparison comparison = report.comparison.value_or(Comparison{});
    // The checksum has a prefix here, or a spreadsheet would round one that looks like a number.
    fmt::print("{},{},{},{},{},{},{},{},{:.6g},{:.6g},{:.6g},{},{},0x{},{},{:.6g}\n",
               report.size.width, report.size.height, to_string(report.automaton.rule),
               report.colors, to_string(report.automaton.edges), report.generation,
               name_of(report.backend), csv_text(report.device), report.run.seconds,
               comparison.transfer_seconds, report.cells_per_second(),
               comparison.speedup ? fmt::format("{:.4g}", *comparison.speedup) : "",
               report.population.total(), report.checksum, comparison.agrees,
               report.skipped_share());
  }
}

}  // namespace golad::cli
