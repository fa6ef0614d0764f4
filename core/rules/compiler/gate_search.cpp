#include "core/rules/compiler/gate_search.h"

#include <algorithm>
#include <bit>

namespace golad::compiler {
namespace {

constexpr std::uint64_t kAll = ~std::uint64_t{0};

/// Draws cases from a set.
class CaseSampler {
 public:
  explicit CaseSampler(const Truth& cases) : cases_(cases) {
    for (std::size_t word = 0; word < cases.size(); ++word) {
      if (cases[word] != 0) words_.push_back(word);
    }
  }

  [[nodiscard]] bool empty() const { return words_.empty(); }

  [[nodiscard]] std::size_t draw(Random& random) const {
    const std::uint64_t luck = random.bits();
    const std::size_t word = words_[(luck >> 32) * words_.size() >> 32];
    const int from = static_cast<int>(luck % 64);
    return 64 * word + (from + std::countr_zero(std::rotr(cases_[word], from))) % 64;
  }

 private:
  const Truth& cases_;
  std::vector<std::size_t> words_;
};

/// A gate's inputs must tell each case in which it is on from each in which it is off. So one word
/// for each node, of which of 64 such pairs it tells apart, rules out nearly all sets of inputs.
std::vector<std::uint64_t> pairs_told_apart(const CaseSampler& on, const CaseSampler& off,
                                            const Simulation& truths, std::span<const int> pool,
                                            Random& random) {
  std::vector<std::uint64_t> told(pool.size());
  for (int pair = 0; pair < 64; ++pair) {
    const std::size_t one = on.draw(random);
    const std::size_t other = off.draw(random);
    for (std::size_t at = 0; at < pool.size(); ++at) {
      const TruthView truth = truths[pool[at]];
      told[at] |= ((truth[one / 64] >> one % 64 ^ truth[other / 64] >> other % 64) & 1) << pair;
    }
  }
  return told;
}

/// Calls `use` with each one, two and three nodes that tell all pairs apart, and need one another
/// for it, until that says it has enough.
template <class Use>
void for_each_cover(std::span<const int> pool, const std::vector<std::uint64_t>& told,
                    GateWidth width, Use use) {
  for (std::size_t a = 0; a < pool.size(); ++a) {
    if (told[a] == kAll && use(pool[a], 0, 0)) return;
  }
  for (std::size_t a = 0; a < pool.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      if ((told[a] | told[b]) == kAll && use(pool[a], pool[b], 0)) return;
    }
  }
  for (std::size_t a = 0; a < pool.size() && width == GateWidth::Three; ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const std::uint64_t missing = ~(told[a] | told[b]);
      for (std::size_t c = 0; c < b; ++c) {
        if ((missing & ~told[c]) == 0 && use(pool[a], pool[b], pool[c])) [[unlikely]]
          return;
      }
    }
  }
}

}  // namespace

std::optional<GateTable> table_for(const Demand& demand, const std::array<TruthView, 3>& inputs) {
  unsigned on = 0;
  unsigned off = 0;
  for (std::size_t at = 0; at < demand.on.size(); ++at) {
    if ((demand.on[at] | demand.off[at]) == 0) continue;
#pragma GCC unroll 8
    for (int entry = 0; entry < 8; ++entry) {
      const auto match = [&](int slot) {
        return (entry & 4 >> slot) != 0 ? inputs[slot][at] : ~inputs[slot][at];
      };
      const std::uint64_t cases = match(0) & match(1) & match(2);
      on |= ((cases & demand.on[at]) != 0 ? 1U : 0U) << entry;
      off |= ((cases & demand.off[at]) != 0 ? 1U : 0U) << entry;
    }
    if ((on & off) != 0) return std::nullopt;
  }
  return on;
}

std::vector<LooseGate> find_gates(const Demand& demand, const Simulation& truths,
                                  std::span<const int> pool, GateWidth width, std::size_t most,
                                  Random& random) {
  const CaseSampler on(demand.on);
  const CaseSampler off(demand.off);
  if (on.empty() || off.empty()) return {{{}, static_cast<GateTable>(on.empty() ? 0 : 0xff)}};
  std::vector<LooseGate> found;
  // Where a few rare cases decide, the pairs miss them, and let far too many through.
  int tries_left = 64;
  for_each_cover(pool, pairs_told_apart(on, off, truths, pool, random), width,
                 [&](std::uint16_t a, std::uint16_t b, std::uint16_t c) {
                   if (const auto table = table_for(demand, {truths[a], truths[b], truths[c]}))
                     found.push_back({{a, b, c}, *table});
                   return found.size() == most || (b == 0 && !found.empty()) || --tries_left == 0;
                 });
  return found;
}

}  // namespace golad::compiler
