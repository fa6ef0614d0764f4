#include "cli/report.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/board/checksum.h"

namespace golad::cli {
namespace {

/// A driver names its own device, so a spreadsheet must not take the name for a formula.
std::string csv_text(std::string_view text) {
  std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

}  // namespace

Report::Report(const World& end, Backend backend, std::string device, RunResult run)
    : size(end.board.size()),
      colors(end.board.colors()),
      automaton(end.automaton),
      generation(end.generation),
      population(count_population(end.board)),
      checksum(fmt::format("{:016x}", golad::checksum(end.board))),
      backend(backend),
      device(std::move(device)),
      run(run) {}

std::string Report::board_text() const {
  return fmt::format("{}, {}, {} color{}, {} edges", to_string(size), to_string(automaton.rule),
                     colors, colors == 1 ? "" : "s",
                     automaton.edges == Edges::Wrap ? "wrapping" : "dead");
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
  fmt::print("speed       {} cells a second, for {:.3f} s\n",
             large_number(report.cells_per_second()), report.run.seconds);
}

void print_csv(std::span<const Report> reports) {
  fmt::print(
      "width,height,rule,colors,edges,generation,backend,device,seconds,transfer_seconds,"
      "cells_per_second,speedup,population,checksum,agrees\n");
  for (const Report& report : reports) {
    const Comparison comparison = report.comparison.value_or(Comparison{});
    // The checksum has a prefix here, or a spreadsheet would round one that looks like a number.
    fmt::print("{},{},{},{},{},{},{},{},{:.6g},{:.6g},{:.6g},{},{},0x{},{}\n", report.size.width,
               report.size.height, to_string(report.automaton.rule), report.colors,
               to_string(report.automaton.edges), report.generation, name_of(report.backend),
               csv_text(report.device), report.run.seconds, comparison.transfer_seconds,
               report.cells_per_second(),
               comparison.speedup ? fmt::format("{:.4g}", *comparison.speedup) : "",
               report.population.total(), report.checksum, comparison.agrees);
  }
}

}  // namespace golad::cli
