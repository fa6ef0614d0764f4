#include "core/timeline/fate.h"

#include "core/base/random.h"
#include "core/io/text.h"
#include "core/stepping/regions.h"

namespace golad {
namespace {

constexpr std::size_t kMostRemembered = 1 << 16;
/// A checksum that takes longer than this gets a twentieth of the time at most.
constexpr double kQuickChecksumSeconds = 0.002;
constexpr double kChecksumShare = 0.05;

std::uint64_t hash_of(const Population& population) {
  std::uint64_t hash = 0;
  for (const Cell cell : kLiveCells) hash = Random(hash, population[cell]).bits();
  return hash;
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

std::optional<std::uint64_t> FateWatch::next_look() const {
  if (!cycle_) return std::nullopt;
  return cycle_->found_in + cycle_->periods.back();
}

void FateWatch::seek_cycle(const LoadedBoard& board, std::uint64_t generation) {
  if (populations_.size() + generation_of_checksum_.size() > kMostRemembered) *this = {};
  // A board can be one seen before only if its population is, and that is known already.
  if (populations_.insert(hash_of(board.population())).second) return;
  if (checksum_seconds_ >
      std::max(kQuickChecksumSeconds, kChecksumShare * since_checksum_.seconds()))
    return;
  since_checksum_ = {};
  const std::uint64_t sum = checksum(board.stepper(), board.size());
  checksum_seconds_ = since_checksum_.seconds();
  const auto [seen, is_new] = generation_of_checksum_.try_emplace(sum, generation);
  if (!is_new) cycle_ = {seen->second, generation, sum, divisors_of(generation - seen->second)};
}

std::optional<Fate> FateWatch::look(const LoadedBoard& board, std::uint64_t generation) {
  if (board.population().total() == 0 && !board.automaton().rule.is_born(0)) {
    return Fate{0, generation};
  }
  if (!cycle_) seek_cycle(board, generation);
  if (!cycle_) return std::nullopt;
  std::vector<std::uint64_t>& periods = cycle_->periods;
  if (generation == next_look()) {
    if (checksum(board.stepper(), board.size()) == cycle_->checksum) {
      return Fate{periods.back(), cycle_->since};
    }
    periods.pop_back();
  }
  if (periods.size() > 1) return std::nullopt;
  return Fate{periods.front(), cycle_->since};
}

}  // namespace golad
