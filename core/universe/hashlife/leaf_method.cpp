#include "core/universe/hashlife/leaf_method.h"

#include <cstring>

#include "core/universe/hashlife/leaf_step.h"

namespace golad::hashlife {
namespace {

void step_by_gates(const cpu::Kernel& kernel, LookupBatch& lookups, std::span<const Quad> quads,
                   int generations, Id* centers) {
  constexpr std::size_t kAtOnce = 16;
  std::array<FourLeaves, kAtOnce> squares;  // NOLINT(*member-init): filled as far as it is used
  std::array<Leaf, kAtOnce> leaves;         // NOLINT(*member-init)
  for (std::size_t first = 0; first < quads.size(); first += kAtOnce) {
    const std::size_t count = std::min(kAtOnce, quads.size() - first);
    for (std::size_t at = 0; at < count; ++at) {
      for (std::size_t part = 0; part < 4; ++part) {
        squares[at][part] = lookups.forest().rows(quads[first + at][part]);
        lookups.forest().prefetch_leaf(quads[first + at][part]);
      }
    }
    step_leaves(kernel, generations, {squares.data(), count}, leaves.data());
    lookups.find_leaves<Leaf>({leaves.data(), count}, centers + first);
  }
}

StateLeaf center_by_table(const RuleTable& table, const Forest& forest, const Quad& quad,
                          int generations) {
  constexpr std::ptrdiff_t kSide = kStateLeafSide;
  constexpr std::ptrdiff_t kPitch = 2 * kSide;
  std::array<std::array<std::uint8_t, kPitch * kPitch>, 2> squares{};
  std::uint8_t* now = squares[0].data();
  std::uint8_t* next = squares[1].data();
  for (std::ptrdiff_t part = 0; part < 4; ++part) {
    const std::uint8_t* states = forest.states(quad[part]);
    for (std::ptrdiff_t y = 0; y < kSide; ++y)
      std::memcpy(now + (part / 2 * kSide + y) * kPitch + part % 2 * kSide, states + y * kSide,
                  kSide);
  }
  // Only what the center will still depend on is stepped.
  for (std::ptrdiff_t margin = generations - 1; margin >= 0; --margin) {
    const std::ptrdiff_t first = (kSide / 2 - margin) * (kPitch + 1);
    table.step(now + first, kPitch, {kSide + 2 * margin, kSide + 2 * margin}, next + first);
    std::swap(now, next);
  }
  StateLeaf center;
  for (std::ptrdiff_t y = 0; y < kSide; ++y)
    std::memcpy(&center[y * kSide], now + (kSide / 2 + y) * kPitch + kSide / 2, kSide);
  return center;
}

void step_by_table(const RuleTable& table, LookupBatch& lookups, std::span<const Quad> quads,
                   int generations, Id* centers) {
  std::array<StateLeaf, LookupBatch::kMostLookups> leaves;  // NOLINT(*member-init)
  for (std::size_t at = 0; at < quads.size(); ++at)
    leaves[at] = center_by_table(table, lookups.forest(), quads[at], generations);
  lookups.find_leaves<StateLeaf>({leaves.data(), quads.size()}, centers);
}

}  // namespace

LeafMethod leaf_method_of(const cpu::Kernel& kernel) {
  return {kLeafLevel, [&](auto&&... job) { step_by_gates(kernel, job...); }};
}

LeafMethod leaf_method_of(const RuleTable& table) {
  return {kStateLeafLevel, [&](auto&&... job) { step_by_table(table, job...); }};
}

}  // namespace golad::hashlife
