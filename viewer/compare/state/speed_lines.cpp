#include "viewer/compare/state/speed_lines.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "commands/bench/report.h"
#include "commands/bench/verdict.h"

namespace golad::viewer {

namespace {

SpeedLine line_in_class(const Measurement& one) {
  if (one.hardware == Hardware::Cpu) return {"CPUs", "", line_color(0)};
  if (one.hardware == Hardware::Gpu) return {"GPUs", "", line_color(1)};
  return {"Software renderers", "", line_color(2)};
}

}  // namespace

std::vector<SpeedLine> SpeedLines::in_legend() const {
  std::vector<SpeedLine> named;
  for (const SpeedLine& line : lines) {
    if (std::ranges::count(named, line.title, &SpeedLine::title) == 0) named.push_back(line);
  }
  return named;
}

std::string class_headline(SharedResults all) {
  const auto has_faster_gpu = [](const BenchResults& results) {
    const auto is_faster = [](const Measurement& one) {
      return one.hardware == Hardware::Gpu && one.agrees && one.speedup > 1;
    };
    return std::ranges::any_of(by_board(results.comparison.measurements).back(), is_faster);
  };
  return fmt::format("On their largest boards, the GPU is faster for {} of {} people.",
                     std::ranges::count_if(all, has_faster_gpu), all.size());
}

SpeedLines speed_lines_of(SharedResults all) {
  SpeedLines chart;
  std::vector<SpeedLine>& lines = chart.lines;
  std::map<std::string, std::size_t> numbers;
  const Comparison together = merged(all);
  const std::vector kinds = by_kind(together.measurements);
  for (const Measurements& kind : kinds) {
    const std::string board = kinds.size() == 1 ? "" : " (" + kind.front().kind_text() + ')';
    for (const Measurement& one : kind) {
      // The speed of a wrong result means nothing.
      if (!one.agrees) continue;
      const auto [number, is_new] = numbers.emplace(one.title() + board, lines.size());
      if (is_new) {
        lines.push_back(all.size() > kMostNamedPeople
                            ? line_in_class(one)
                            : SpeedLine{number->first,
                                        one.hardware == Hardware::Cpu ? "" : one.device,
                                        line_color(lines.size())});
      }
      lines[number->second].marks.push_back({std::sqrt(one.size.cells()), one.cells_per_second()});
    }
  }
  if (all.size() != 1) return chart;
  if (const std::optional size = verdict_of(together).overtakes_at)
    chart.crossover_side = std::sqrt(size->cells());
  return chart;
}

}  // namespace golad::viewer
