#include "core/timeline/fate.h"

#include <utility>

#include "core/base/random.h"
#include "core/io/text.h"

namespace golad {
namespace {

/// Finding the divisors of a longer one would take seconds.
constexpr std::uint64_t kLongestCycle = std::uint64_t{1} << 48;
constexpr std::size_t kMostRemembered = 1 << 16;
/// A checksum that takes longer than this gets a twentieth of the time at most.
constexpr double kQuickChecksumSeconds = 0.002;
constexpr double kChecksumShare = 0.05;

std::uint64_t hash_of(const Population& population) {
  std::uint64_t hash = 0;
  for (const Cell cell : kLiveCells) hash = Random(hash, population[cell].number()).bits();
  return hash;
}

/// Under a flashing background, the same cells have two futures.
std::uint64_t hash_of(const Universe& board) {
  return board.checksum() + (board.shape().flashes() ? board.generation().number() % 2 : 0);
}

/// The greatest first.
std::vector<std::uint64_t> divisors_of(std::uint64_t number) {
  std::vector<std::uint64_t> divisors;
  for (std::uint64_t small = 1; small * small <= number; ++small) {
    if (number % small != 0) continue;
    divisors.push_back(small);
    if (small * small < number) divisors.push_back(number / small);
  }
  std::sort(divisors.rbegin(), divisors.rend());
  return divisors;
}

}  // namespace

std::string to_string(Fate fate) {
  if (fate.period == 0) return "Died out by generation " + with_commas(fate.since);
  if (fate.period == 1) return "Nothing changes any more";
  return "Repeats every " + with_commas(fate.period) + " generations";
}

std::optional<Generation> FateWatch::next_look() const {
  if (!cycle_) return std::nullopt;
  return cycle_->found_in + cycle_->periods.back();
}

void FateWatch::seek_cycle(const Universe& board) {
  const Generation generation = board.generation();
  if (populations_.size() + generation_of_checksum_.size() > kMostRemembered) *this = {};
  // A board can be one seen before only if its population is, and that is known already.
  if (populations_.insert(hash_of(board.population())).second) return;
  if (checksum_seconds_ >
      std::max(kQuickChecksumSeconds, kChecksumShare * since_checksum_.seconds()))
    return;
  since_checksum_ = {};
  const std::uint64_t sum = hash_of(board);
  checksum_seconds_ = since_checksum_.seconds();
  const auto [seen, is_new] = generation_of_checksum_.try_emplace(sum, generation);
  if (is_new) return;
  const Generation since = std::exchange(seen->second, generation);
  if (generation - since <= kLongestCycle)
    cycle_ = {since, generation, sum, divisors_of(generation - since)};
}

std::optional<Fate> FateWatch::look(const Universe& board) {
  const Generation generation = board.generation();
  if (board.population() == Population{} && !board.shape().fills_empty_space()) {
    return Fate{0, generation};
  }
  if (!cycle_) seek_cycle(board);
  if (!cycle_) return std::nullopt;
  std::vector<std::uint64_t>& periods = cycle_->periods;
  if (generation == next_look()) {
    if (hash_of(board) == cycle_->checksum) {
      return Fate{periods.back(), cycle_->since};
    }
    periods.pop_back();
  }
  if (periods.size() > 1) return std::nullopt;
  return Fate{periods.front(), cycle_->since};
}

}  // namespace golad
