#pragma once

#include <array>
#include <cstdint>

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
inline constexpr int kFourthColorTerm = 19;
inline constexpr int kRuleTermCount = 20;

/// A rule as the circuits read it: the coefficients of the polynomial in `rule/any_rule.inc`, and
/// last whether this is QuadLife.
using RuleTerms = std::array<bool, kRuleTermCount>;

/// Bit n of `birth` and of `survival` stands for n live neighbors.
constexpr RuleTerms make_rule_terms(unsigned birth, unsigned survival, bool fourth_color) {
  // Entry 2 * total + self of the truth table, where the total includes the cell itself.
  const auto lives = [&](int entry) {
    return (((entry % 2 == 0 ? birth : survival << 1) >> (entry / 2)) & 1) != 0;
  };
  RuleTerms terms{};
  for (int term = 0; term < 16; ++term) {
    for (int entry = 0; entry < 16; ++entry) {
      if ((entry & term) == entry) terms[term] = terms[term] != lives(entry);
    }
  }
  // The first 16 terms take totals of 8 and 9 for 0 and 1. The next three add the difference.
  const auto correction = [&](int entry) { return lives(entry) != lives(entry - 16); };
  terms[16] = correction(16);
  terms[17] = correction(16) != correction(17);
  terms[18] = correction(17) != correction(19);
  terms[kFourthColorTerm] = fourth_color;
  return terms;
}

}  // namespace golad::kernels
