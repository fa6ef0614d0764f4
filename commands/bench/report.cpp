#include "commands/bench/report.h"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <ctime>

#include "core/io/text.h"
#include "core/platform/atomic_file.h"
#include "core/platform/memory.h"
#include "core/platform/parallel.h"
#include "core/platform/system_names.h"

namespace golad {
namespace {

#ifdef __clang__
constexpr const char* kCompiler = "clang " __clang_version__;
#else
constexpr const char* kCompiler = "GCC " __VERSION__;
#endif

/// A driver names its own device, so a spreadsheet must not take the name for a formula.
std::string csv_text(std::string_view text) {
  std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

}  // namespace

Machine this_machine() {
  return {processor_name() + ", " + counted(hardware_threads(), "thread"),
          format_bytes(memory_limit()), operating_system_name(),
          fmt::format("GOLAD {}, built with {}", GOLAD_VERSION, trimmed(kCompiler)),
          fmt::format("{:%F}", fmt::localtime(std::time(nullptr)))};
}

std::string as_csv(Measurements measurements) {
  std::string csv =
      "width,height,rule,colors,edges,generation,backend,device,seconds,transfer_seconds,"
      "cells_per_second,speedup,population,checksum,agrees,skipped_share,"
      "threads,trials,median_cells_per_second,slowest_cells_per_second,driver,tuning\n";
  for (const Measurement& one : measurements) {
    // The checksum has a prefix here, or a spreadsheet would round one that looks like a number.
    csv += fmt::format(
        "{},{},{},{},{},{},{},{},{:.6g},{:.6g},{:.6g},{},{},0x{},{},{:.6g},", one.size.width,
        one.size.height, to_string(one.automaton.rule), one.colors, to_string(one.automaton.edges),
        one.generation.number(), name_of(one.backend), csv_text(one.device), one.run.seconds,
        one.transfer_seconds, one.cells_per_second(),
        one.speedup ? fmt::format("{:.4g}", *one.speedup) : "", to_string(one.population.total()),
        one.checksum, one.agrees, one.skipped_share());
    csv += fmt::format("{},{},{:.6g},{:.6g},{},{}\n",
                       one.threads > 0 ? std::to_string(one.threads) : "", one.trials.size(),
                       one.median_cells_per_second(), one.slowest_cells_per_second(),
                       csv_text(one.driver), csv_text(one.tuning));
  }
  return csv;
}

bool names_a_report(const std::filesystem::path& path) {
  return has_ending(path.native(), ".html") || has_ending(path.native(), ".svg") ||
         has_ending(path.native(), ".csv");
}

void save_report(const std::filesystem::path& path, const Comparison& comparison) {
  if (!names_a_report(path)) {
    throw BadInput(path.string() + ": the name must end in .html, .svg or .csv");
  }
  if (comparison.measurements.empty()) throw Failure("no backend ran, so there is no report");
  const std::string text = has_ending(path.native(), ".csv") ? as_csv(comparison.measurements)
                           : has_ending(path.native(), ".svg")
                               ? speed_chart(comparison, this_machine(), Transfers::LeftOut)
                               : report_page(comparison, this_machine());
  write_file(path, [&](const Sink& sink) { sink(text); });
}

}  // namespace golad
