#include "core/game/gestures/payment.h"

#include <algorithm>

#include "core/base/vector_of.h"
#include "core/game/gestures/places.h"
#include "core/picture/picture.h"
#include "core/picture/tally_row.h"
#include "core/stepping/cpu/cpu_stepper.h"
#include "core/stepping/regions.h"

namespace golad {
namespace {

bool is_block_quick_to_step(const Rule& rule, int colors) {
  constexpr double kMostWork = 1e6;
  return rule.wide == nullptr ||
         work_of_wide_generation(Rect{}.grown(rule.range()).size(), rule, colors) <= kMostWork;
}

std::vector<Rect> richest_blocks(const Board& board, Cell color) {
  const std::int64_t block = std::max<std::int64_t>(16, block_to_fit(board.size(), 256));
  const std::vector counts = count_blocks(board, block);
  std::vector<std::pair<int, Rect>> ranked;
  for_each_point(Rect::of(counts[0].size), [&](Point at) {
    const int own = counts[index_of(color) - 1][at];
    int others = -own;
    for (const GridOf<int>& each : counts) others += each[at];
    if (own > 0) ranked.emplace_back(4 * others - own, Rect::of_block(at, block));
  });
  std::ranges::stable_sort(ranked, {}, &std::pair<int, Rect>::first);
  return vector_of(ranked,
                   [&](const auto& each) { return intersection(each.second, board.bounds()); });
}

}  // namespace

SpareCells::SpareCells(const Board& board, const Rule& rule, Cell color)
    : board_(board),
      rule_(rule),
      foresees_(is_block_quick_to_step(rule, board.colors())),
      color_(color),
      blocks_(richest_blocks(board, color)) {}

std::vector<Point> SpareCells::find(std::size_t count, Rect place,
                                    const std::vector<Action>& earlier) const {
  // A sacrifice this far off does not spoil what a strike has foreseen.
  constexpr std::int64_t kWellAway = 40;
  constexpr std::int64_t kNextTo = 2;
  std::vector<Point> cells;
  for (const auto& [margin, own] :
       {std::pair(kWellAway, place), {kNextTo, place}, {kNextTo, Rect{}}}) {
    std::vector spared = places_of(earlier);
    if (!own.empty()) spared.push_back(own);
    for (Rect& each : spared) each = each.grown(margin);
    cells = find_outside(count, spared);
    if (cells.size() == count) break;
  }
  return cells;
}

std::vector<Point> SpareCells::find_outside(std::size_t count,
                                            const std::vector<Rect>& spared) const {
  // Cells that are about to die cost least, but are not worth a search of the whole board.
  constexpr std::size_t kLeastChoice = 8;
  std::vector<Point> doomed;
  std::vector<Point> lasting;
  for (const Rect block : blocks_) {
    if (doomed.size() >= count || lasting.size() >= kLeastChoice * count) break;
    const Rect around = intersection(block.grown(foresees_ ? rule_.range() : 0), board_.bounds());
    const Board now = board_.copy(around);
    const Board next = foresees_ ? stepped_on_cpu(now, {rule_}, 1) : now;
    for_each_live(now, [&](Point within, Cell cell) {
      const Point point = around.corner() + within;
      const auto holds_it = [&](Rect place) { return place.contains(point); };
      if (cell == color_ && block.contains(point) && std::ranges::none_of(spared, holds_it))
        (next.at(within) == Cell::Dead ? doomed : lasting).push_back(point);
    });
  }
  doomed.insert(doomed.end(), lasting.begin(), lasting.end());
  doomed.resize(std::min(doomed.size(), count));
  return doomed;
}

}  // namespace golad
