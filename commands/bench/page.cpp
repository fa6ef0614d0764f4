#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "commands/bench/report.h"
#include "commands/bench/verdict.h"
#include "core/io/text.h"

namespace golad {
namespace {

constexpr std::string_view kHead = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>GOLAD: CPU against GPU</title>
<style>
body { margin: 0 auto; padding: 24px 32px 64px; max-width: 1120px; color: #161b22; background: white;
       font: 16px/1.5 Inter, Helvetica, Arial, sans-serif }
h1 { font-size: 34px; margin: 16px 0 4px }
h2 { font-size: 22px; margin: 40px 0 8px }
h3 { font-size: 16px; margin: 24px 0 4px }
svg { width: 100%; height: auto; margin: 16px 0; border: 1px solid #dfe3e8; border-radius: 8px }
table { border-collapse: collapse; width: 100%; font-size: 14px; font-variant-numeric: tabular-nums }
th, td { padding: 3px 12px 3px 0; text-align: left; vertical-align: top }
th, small { color: #5b6472; font-weight: 500 }
.facts th { width: 130px }
.figures :is(th, td):nth-child(n+3):nth-child(-n+7) { text-align: right; white-space: nowrap }
.figures :is(th, td):nth-child(8) { padding-left: 24px }
.figures tbody { border-top: 1px solid #dfe3e8 }
.lead { font-size: 19px; margin: 4px 0 }
.good { color: #00785a } .bad { color: #c2260f; font-weight: 700 }
</style>
<h1>CPU against GPU</h1>
)";

std::string element(std::string_view tag, std::string_view text, std::string_view style = "") {
  return fmt::format("<{0}{1}>{2}</{0}>", tag,
                     style.empty() ? "" : fmt::format(" class='{}'", style), as_markup(text));
}

std::string fact(std::string_view name, std::string_view value) {
  return "<tr>" + element("th", name) + element("td", value.empty() ? "Not recorded" : value) +
         "</tr>\n";
}

/// The largest of the first kind.
Measurements main_board(Measurements all) { return by_board(by_kind(all).front()).back(); }

std::string headline(Measurements all) {
  const Measurements board = main_board(all);
  const Measurement& best = *std::ranges::max_element(board, {}, &RunReport::cells_per_second);
  const bool beats_cpu = best.backend != Backend::Cpu && best.speedup;
  return fmt::format("Fastest on {}: {}{}, at {} cells a second{}.", best.board_text(),
                     best.title(), best.hardware == Hardware::Gpu ? " on " + best.device : "",
                     large_number(best.cells_per_second()),
                     beats_cpu ? ", " + speedup_text(best.speedup) + " the CPU" : "");
}

std::string agreement(const Comparison& comparison) {
  if (!comparison.all_agree()) {
    return element("p", "The backends' checksums DIFFER, so these speeds mean nothing.",
                   "lead bad");
  }
  const auto compared = std::ranges::count_if(by_board(comparison.measurements),
                                              [](Measurements board) { return board.size() > 1; });
  if (compared == 0) return element("p", "One backend ran, so no checksums were compared.", "lead");
  return element("p",
                 compared == 1
                     ? "The backends' checksums agree."
                     : fmt::format("The backends' checksums agree on all {} boards.", compared),
                 "lead good");
}

/// Empty unless a GPU ran beside the CPU.
std::string explanation(const Comparison& comparison) {
  const Verdict verdict = verdict_of(comparison);
  std::string rows;
  for (const auto& [name, text] : verdict.reasons) rows += fact(name, text);
  if (rows.empty()) return "";
  return element("p", verdict.headline, "lead") + "\n<table class='facts'>\n" + rows + "</table>\n";
}

std::string crossovers(Measurements all) {
  std::string rows;
  for (const Measurements kind : by_kind(all)) {
    for (const Backend backend : gpus_in(kind)) {
      const std::string text = crossover_text(kind, backend);
      if (text.empty()) continue;
      rows += element(
          "li", fmt::format("{}: {} {}.", kind.front().kind_text(),
                            std::ranges::find(kind, backend, &RunReport::backend)->title(), text));
    }
  }
  return rows.empty() ? "" : "<h2>Where the GPU overtakes</h2>\n<ul>" + rows + "</ul>\n";
}

std::string transfers(const Comparison& comparison, const Machine& machine) {
  std::string rows;
  for (const Measurement& one : main_board(comparison.measurements)) {
    if (one.transfer_seconds == 0) continue;
    rows += element(
        "li", fmt::format("{}: {} for {}, which is as long as stepping it for {}.", one.title(),
                          duration_text(one.transfer_seconds), one.board_text(),
                          counted(one.generations_in_transfer(), "generation")));
  }
  if (rows.empty()) return "";
  return "<h2>What transfers cost</h2>\n<p>The speeds above are for a board that is on the device "
         "already. Here each run also pays for one copy there and one back.</p>\n<ul>" +
         rows + "</ul>\n" + speed_chart(comparison, machine, Transfers::Counted);
}

std::string the_machine(const Comparison& comparison, const Machine& machine) {
  std::string rows = fact("CPU", machine.processor) + fact("Memory", machine.memory);
  std::set<EngineKind> told;
  for (const Measurement& one : comparison.measurements) {
    if (one.backend == Backend::Reference || one.backend == kHashLife ||
        !told.insert(one.backend).second)
      continue;
    rows += one.backend == Backend::Cpu
                ? fact("CPU backend", one.device.substr(0, one.device.rfind(',')))
                : fact(title_of(one.backend), device_text(one.device, one.hardware)) +
                      fact("Its driver", one.driver);
  }
  for (const auto& [backend, reason] : comparison.absences) {
    const bool ran = std::ranges::count(comparison.measurements, backend, &RunReport::backend) > 0;
    rows += fact(title_of(backend), (ran ? "Sat some out: " : "Not run: ") + reason);
  }
  return "<table class='facts'>\n" + rows + fact("System", machine.system) +
         fact("Program", machine.program) + fact("Date", machine.date) + "</table>\n";
}

std::string figures_of(Measurements kind) {
  std::string table =
      element("h3", kind.front().kind_text()) + "\n<table class='figures'><thead><tr>";
  for (const char* title : {"Board", "Backend", "Cells a second", "Spread", "Over CPU", "Stepping",
                            "Transfer", "Checksum"}) {
    table += element("th", title);
  }
  table += "</tr></thead>\n";
  for (const Measurements board : by_board(kind)) {
    table += "<tbody>";
    for (const Measurement& one : board) {
      table += "<tr>" + element("td", &one == board.data() ? to_string(one.size) : "") + "<td>" +
               as_markup(one.title()) +
               (one.tuning.empty() ? "" : "<br>" + element("small", one.tuning)) + "</td>";
      for (const std::string& cell :
           {large_number(one.cells_per_second()), one.spread_text(), speedup_text(one.speedup),
            duration_text(one.run.seconds), duration_text(one.transfer_seconds)}) {
        table += element("td", cell);
      }
      table +=
          element("td", one.checksum + (one.agrees ? "" : " DIFFERS"), one.agrees ? "" : "bad") +
          "</tr>\n";
    }
    table += "</tbody>";
  }
  return table + "</table>\n";
}

std::string summary(const Comparison& comparison) {
  const Measurements all = comparison.measurements;
  return element("p", headline(all), "lead") + agreement(comparison) +
         (gpus_in(all).empty() ? element("p", "No GPU took part.", "lead")
                               : explanation(comparison));
}

std::string all_figures(Measurements all) { return join(by_kind(all), "", figures_of); }

constexpr const char* kAboutFigures =
    "<p>A trial repeats a short run many times. The speed is that of the best trial, and the "
    "spread "
    "is how far the slowest of so many fell short of it. Each checksum is of the board after the "
    "run.</p>\n";

std::string page_of_one(const Comparison& comparison, const Machine& machine) {
  const Measurements all = comparison.measurements;
  return std::string(kHead) + summary(comparison) +
         speed_chart(comparison, machine, Transfers::LeftOut) + crossovers(all) +
         transfers(comparison, machine) + "<h2>The machine</h2>\n" +
         the_machine(comparison, machine) + "<h2>All figures</h2>\n" + kAboutFigures +
         all_figures(all) + "</html>\n";
}

}  // namespace

std::string report_page(SharedResults all) {
  if (all.size() == 1) return page_of_one(all.front().comparison, all.front().machine);
  std::string page =
      std::string(kHead) + speed_chart(merged(all), {}, Transfers::LeftOut) + kAboutFigures;
  for (const BenchResults& results : all) {
    page += element("h2", results.title()) + summary(results.comparison) +
            "<h3>The machine</h3>\n" + the_machine(results.comparison, results.machine) +
            all_figures(results.comparison.measurements);
  }
  return page + "</html>\n";
}

}  // namespace golad
