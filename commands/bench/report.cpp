#include "commands/bench/report.h"

#include <fmt/core.h>

#include "commands/bench/results_json.h"
#include "commands/json.h"
#include "core/io/text.h"
#include "core/platform/atomic_file.h"

namespace golad {
namespace {

/// A driver names its own device, so a spreadsheet must not take the name for a formula.
std::string csv_text(std::string_view text) {
  std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

/// With Golly's suffix where the edges alone do not tell the surface.
std::string csv_rule(const Measurement& one) {
  const std::string rule = to_string(one.automaton.rule);
  if (one.automaton.topology != Topology{})
    return csv_text(rule + ':' + to_string(*Shape{one.size, one.colors, one.automaton}.grid()));
  // A wide rule has commas, and a table has anybody's name.
  return one.automaton.rule.has_arrangements() ? rule : csv_text(rule);
}

}  // namespace

std::string as_csv(Measurements measurements) {
  std::string csv =
      "width,height,rule,colors,edges,generation,backend,device,seconds,transfer_seconds,"
      "cells_per_second,speedup,population,checksum,agrees,skipped_share,"
      "threads,trials,median_cells_per_second,slowest_cells_per_second,driver,tuning,name\n";
  for (const Measurement& one : measurements) {
    // The checksum has a prefix here, or a spreadsheet would round one that looks like a number.
    csv += fmt::format(
        "{},{},{},{},{},{},{},{},{:.6g},{:.6g},{:.6g},{},{},0x{},{},{:.6g},", one.size.width,
        one.size.height, csv_rule(one), one.colors, to_string(one.automaton.edges),
        one.generation.number(), name_of(one.backend), csv_text(one.device), one.run.seconds,
        one.transfer_seconds, one.cells_per_second(),
        one.speedup ? fmt::format("{:.4g}", *one.speedup) : "", to_string(one.population.total()),
        one.checksum, one.agrees, one.skipped_share());
    csv += fmt::format("{},{},{:.6g},{:.6g},{},{},{}\n",
                       one.threads > 0 ? std::to_string(one.threads) : "", one.trials.size(),
                       one.median_cells_per_second(), one.slowest_cells_per_second(),
                       csv_text(one.driver), csv_text(one.tuning), csv_text(one.owner));
  }
  return csv;
}

void check_report_name(const std::filesystem::path& path) {
  for (const char* ending : {".html", ".svg", ".csv", ".json"}) {
    if (has_ending(path.string(), ending)) return;
  }
  throw BadInput(path.string() + ": the name must end in .html, .svg, .csv or .json");
}

void save_report(const std::filesystem::path& path, SharedResults all) {
  check_report_name(path);
  const Comparison together = merged(all);
  const auto text = [&, name = path.string()] {
    if (has_ending(name, ".json")) return json_text(commands::document_of(all));
    if (together.measurements.empty()) throw Failure("no backend ran, so there is no report");
    if (has_ending(name, ".csv")) return as_csv(together.measurements);
    if (has_ending(name, ".html")) return report_page(all);
    return speed_chart(together, all.size() == 1 ? all.front().machine : Machine{},
                       Transfers::LeftOut);
  }();
  write_file(path, [&](const Sink& sink) { sink(text); });
}

}  // namespace golad
