#include "core/universe/plane/engine_race.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace golad {

void EngineRace::note_hashlife(std::uint64_t generations, double seconds) {
  credit_ -= seconds;
  if (generations > 0) unpaid_ += static_cast<double>(generations) - std::exchange(advanced_, 0);
}

void EngineRace::note_dense(std::uint64_t generations, double seconds, double cells) {
  const double measured = seconds / static_cast<double>(generations) / cells;
  dense_seconds_per_cell_ += (measured - dense_seconds_per_cell_) / 4;
  credit_ += kShareForTries * seconds;
  unpaid_ = advanced_ = 0;
  if (credit_ < next_try_) return;
  hashes_ = true;
  next_try_ *= 2;
}

void EngineRace::settle(double cells, std::uint64_t step) {
  // It is paid a little at a time, since the pattern's size may change.
  constexpr double kMostCredit = 0.25;
  if (std::isinf(cells)) {
    credit_ = kMostCredit;
    return;
  }
  unpaid_ += static_cast<double>(step) - std::exchange(advanced_, static_cast<double>(step));
  const double seconds_per_generation = cells * dense_seconds_per_cell_;
  const double paid = std::clamp(unpaid_ * seconds_per_generation, 0.0, kMostCredit - credit_);
  unpaid_ -= paid / seconds_per_generation;
  credit_ += paid;
  hashes_ = credit_ >= 0;
}

}  // namespace golad
