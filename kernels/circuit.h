#pragma once

#include <array>
#include <cstdint>
#include <tuple>

namespace golad::kernels {

/// The compiled forms of the rule. Each is a way to decide who lives (Life's own circuit, or one
/// that serves any rule) with a way to color the newborn; a board pays only for what it uses.
enum class Circuit : std::uint8_t {
  LifeOneColor,
  LifeRedOrBlue,
  LifeTwoColors,
  LifeFourColors,
  AnyRuleOneColor,
  AnyRuleTwoColors,
  AnyRuleFourColors,
};

inline constexpr int kCircuitCount = 7;

constexpr const char* name_of(Circuit circuit) {
  constexpr std::array<const char*, kCircuitCount> kNames{
      "life-1", "life-red-or-blue", "life-2", "life-4", "any-1", "any-2", "any-4"};
  return kNames[static_cast<int>(circuit)];
}

inline constexpr int kFourthColorTerm = 18;
inline constexpr int kRuleTermCount = 19;

/// A rule as the circuits read it: the coefficients of the polynomial in `rule/any_rule.inc`, and
/// last whether this is QuadLife.
using RuleTerms = std::array<bool, kRuleTermCount>;

/// Bit n of `birth` and of `survival` stands for n live neighbors.
constexpr RuleTerms make_rule_terms(unsigned birth, unsigned survival, bool fourth_color) {
  // Entry 2 * total + self of the truth table, where the total includes the cell itself.
  const auto lives = [&](int entry) {
    return (((entry % 2 == 0 ? birth : survival << 1) >> (entry / 2)) & 1) != 0;
  };
  // The first 16 terms take totals of 8 and 9 for 0 and 1, and the next two add the difference. A
  // live cell never has a total of 0, so that entry is free to make its 8 differ as its 9 does.
  const bool dead_differs = lives(16) != lives(0);
  const bool live_differs = lives(19) != lives(3);
  const auto wanted = [&](int entry) {
    return entry == 1 ? lives(17) != live_differs : lives(entry);
  };
  RuleTerms terms{};
  for (int term = 0; term < 16; ++term) {
    for (int entry = 0; entry < 16; ++entry) {
      if ((entry & term) == entry) terms[term] = terms[term] != wanted(entry);
    }
  }
  terms[16] = dead_differs;
  terms[17] = dead_differs != live_differs;
  terms[kFourthColorTerm] = fourth_color;
  return terms;
}

}  // namespace golad::kernels
