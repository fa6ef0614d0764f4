#include "cli/output/tables.h"

#include <fmt/core.h>

#include "cli/output/terminal.h"
#include "core/io/text.h"

namespace golad::cli {

void print_table(const RunReport& report) {
  std::string by_color;
  for (const Cell cell : kLiveCells) {
    if (report.colors == 1 || report.population[cell] == 0) continue;
    by_color += fmt::format("{}{} {}", by_color.empty() ? "" : ", ", name_of(cell),
                            with_commas(report.population[cell]));
  }
  if (report.population.dying > 0)
    by_color = "and " + with_commas(report.population.dying) + " dying";
  fmt::print("board       {}\n", report.board_text());
  fmt::print("generation  {}\n", with_commas(report.generation));
  fmt::print("population  {}{}\n", with_commas(report.population.total()),
             by_color.empty() ? "" : " (" + by_color + ")");
  fmt::print("checksum    {}\n", report.checksum);
  fmt::print("backend     {} ({})\n", name_of(report.backend),
             device_text(report.device, report.hardware));
  if (report.run.generations == 0) return;
  const bool is_plane = report.automaton.edges == Edges::None;
  fmt::print(
      "speed       {} {} a second, for {:.{}f} s{}\n",
      large_number(is_plane ? static_cast<double>(report.run.generations) / report.run.seconds
                            : report.cells_per_second()),
      is_plane ? "generations" : "cells", report.run.seconds, report.run.seconds < 0.01 ? 6 : 3,
      report.skipping_text());
}

void print_absences(const Absences& absences, bool under_table) {
  for (const auto& [backend, reason] : absences) {
    if (under_table) {
      fmt::print("{:<10} not run: {}\n", name_of(backend), with_flags(reason));
    } else {
      tell(fmt::format("{} not run: {}", name_of(backend), reason));
    }
  }
}

}  // namespace golad::cli
