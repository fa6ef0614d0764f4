#pragma once

#include "core/rules/rule.h"
#include "kernels/circuit.h"

namespace golad {

/// A rule made ready for the kernels.
struct Program {
  kernels::Circuit circuit = kernels::Circuit::LifeOneColor;
  kernels::RuleTerms terms{};

  friend bool operator==(const Program&, const Program&) = default;
};

/// The cheapest circuit that is right for such a board, now and in every later generation.
constexpr Program compile(Rule rule, int colors, bool has_gray) {
  using enum kernels::Circuit;
  const bool life = rule.birth == kLife.birth && rule.survival == kLife.survival;
  Program program{life ? LifeFourColors : AnyRuleFourColors,
                  kernels::make_rule_terms(rule.birth, rule.survival, rule.fourth_color)};
  if (colors == 1) program.circuit = life ? LifeOneColor : AnyRuleOneColor;
  if (colors == 2) program.circuit = life ? LifeTwoColors : AnyRuleTwoColors;
  if (colors == 2 && life && !has_gray) program.circuit = LifeRedOrBlue;
  return program;
}

}  // namespace golad
