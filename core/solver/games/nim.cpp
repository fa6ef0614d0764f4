#include "core/solver/games/nim.h"

#include <fmt/core.h>
#include <algorithm>
#include <numeric>
#include <vector>

#include "core/base/error.h"
#include "core/io/text.h"

namespace golad::solver {

template class GameOf<Nim>;

namespace {

/// So many moves are about a minute's work.
constexpr double kMostMovesInAll = 2e9;

/// How many rising lists of heaps fit under `limits`, which rise too.
double count_positions(std::span<const std::int16_t> limits) {
  std::vector<double> by_last_heap{1};
  for (const int limit : limits) {
    by_last_heap.resize(limit + 1);
    std::partial_sum(by_last_heap.begin(), by_last_heap.end(), by_last_heap.begin());
  }
  return std::reduce(by_last_heap.begin(), by_last_heap.end());
}

}  // namespace

Nim::Nim(std::span<const int> heaps, bool misere)
    : count_(static_cast<int>(heaps.size())), misere_(misere) {
  const auto fits = [](int heap) { return heap >= 0 && heap <= kLargestHeap; };
  if (heaps.empty() || heaps.size() > kMostHeaps || !std::ranges::all_of(heaps, fits)) {
    throw BadInput(fmt::format("Nim takes 1 to {} heaps of up to {}, such as 3 4 5", kMostHeaps,
                               kLargestHeap));
  }
  std::ranges::copy(heaps, start_.begin());
  std::ranges::partial_sort_copy(heaps, limits_);
  const double positions = count_positions(std::span(limits_).first(count_));
  const double moves = positions * std::reduce(heaps.begin(), heaps.end()) / 2;
  if (moves > kMostMovesInAll) {
    throw BadInput(
        fmt::format("these heaps are too large: they lead to about {:.2g} moves, and the "
                    "limit is {:g}",
                    moves, kMostMovesInAll));
  }
}

std::string Nim::name() const {
  return fmt::format("Nim on heaps of {}, where the last object {}", text(limits_),
                     misere_ ? "loses" : "wins");
}

std::string Nim::text(const Heaps& heaps) const {
  return join(std::span(heaps).first(count_), " ", [](int heap) { return std::to_string(heap); });
}

std::string Nim::text(const Heaps& /*heaps*/, Move move) {
  return fmt::format("take {} from heap {}", move.taken, move.heap + 1);
}

Key Nim::key_of(Heaps heaps) const {
  std::sort(heaps.begin(), heaps.begin() + count_);
  Key key = 0;
  for (int heap = count_ - 1; heap >= 0; --heap) key = key * (limits_[heap] + 1) + heaps[heap];
  return key;
}

Nim::Heaps Nim::position_at(Key key) const {
  Heaps heaps{};
  for (int heap = 0; heap < count_; key /= limits_[heap++] + 1) {
    heaps[heap] = static_cast<std::int16_t>(key % (limits_[heap] + 1));
  }
  return heaps;
}

}  // namespace golad::solver
