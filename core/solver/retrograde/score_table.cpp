#include "core/solver/retrograde/score_table.h"

#include <algorithm>

#include "core/base/error.h"

namespace golad::solver {

OpenTable::OpenTable(std::unique_ptr<KeySet> keys, std::uint64_t finals, MemoryBudget& budget)
    : keys_(std::move(keys)), finals_(finals) {
  const std::size_t count = keys_->open_count();
  if (count >= kNoSlot) throw BadInput("this game has more positions than the solver can count");
  budget.take(count * sizeof(std::int16_t));
  memory_ = allocate_words(count * sizeof(std::int16_t) / sizeof(std::uint64_t) + 1);
  scores_ = {reinterpret_cast<std::int16_t*>(memory_.get()), count};
}

std::optional<Score> OpenTable::find(Key key) const {
  thread_local Slots slots;
  keys_->find({&key, 1}, slots);
  return slots[0] == kNoSlot ? std::nullopt : std::optional(at(slots[0]));
}

PositionCounts OpenTable::counts() const {
  PositionCounts counts{.finals = finals_};
  std::int16_t slowest = Score::win_in(0).bits();
  for (const std::int16_t bits : scores_) {
    counts.wins += bits > 0 ? 1 : 0;
    counts.losses += bits < 0 ? 1 : 0;
    slowest = std::min(slowest, bits > 0 ? bits : Score::win_in(0).bits());
  }
  counts.draws = size() - counts.wins - counts.losses;
  counts.longest_win = Score::from_bits(slowest).plies();
  return counts;
}

}  // namespace golad::solver
