#include "viewer/compare/state/speed_lines.h"

#include <algorithm>
#include <cmath>

#include "commands/bench/report.h"
#include "commands/bench/verdict.h"

namespace golad::viewer {

SpeedLines speed_lines_of(SharedResults all) {
  SpeedLines chart;
  std::vector<SpeedLine>& lines = chart.lines;
  const Comparison together = merged(all);
  const std::vector kinds = by_kind(together.measurements);
  for (const Measurements& kind : kinds) {
    const std::string board = &kind == kinds.data() ? "" : " (" + kind.front().kind_text() + ')';
    for (const Measurement& one : kind) {
      const std::string title = one.title() + board;
      auto line = std::ranges::find(lines, title, &SpeedLine::title);
      if (line == lines.end()) {
        line = lines.insert(line, {title, one.hardware == Hardware::Cpu ? "" : one.device,
                                   line_color(lines.size())});
      }
      line->marks.push_back({std::sqrt(one.size.cells()), one.cells_per_second()});
    }
  }
  if (all.size() != 1) return chart;
  if (const std::optional size = verdict_of(together).overtakes_at)
    chart.crossover_side = std::sqrt(size->cells());
  return chart;
}

}  // namespace golad::viewer
