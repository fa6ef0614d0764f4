// Puts the rule source together as one C++ type for each `Circuit`. Include it, after circuit.h, in
// a namespace that has a `Word`, with `GOLAD_FN` and `GOLAD_UNROLL` defined.

#define GOLAD_CONSTANT static constexpr

using golad::kernels::Circuit;
using golad::kernels::kFourthColorTerm;
using golad::kernels::kRuleTermCount;

#include "kernels/rule/sums.inc"

struct RuleWords {
  Word rule_terms[kRuleTermCount];
  /// Each two terms as one number, for a target that defines `GOLAD_LOOKS_UP`.
  long rule_pairs[kRuleTermCount / 2];
};

struct Life : RuleWords {
#include "kernels/rule/life.inc"
};

struct AnyRule : RuleWords {
#include "kernels/rule/any_rule.inc"
};

template <class Census>
struct OneColor : Census {
  using Census::lives;
#include "kernels/rule/one_color.inc"
};

template <class Census>
struct RedOrBlue : Census {
  using Census::lives;
#include "kernels/rule/red_or_blue.inc"
};

template <class Census>
struct TwoColors : Census {
  using Census::lives;
#include "kernels/rule/two_colors.inc"
};

template <class Census>
struct ThreeParents : Census {
  using Census::lives;
  using Census::rule_terms;
#include "kernels/rule/color_planes.inc"
#include "kernels/rule/three_parents.inc"
};

template <class Census>
struct FourColors : Census {
  using Census::lives;
#include "kernels/rule/color_planes.inc"
#include "kernels/rule/four_colors.inc"
};

#undef GOLAD_CONSTANT

template <Circuit kWhich, class Gates>
struct Compiled : Gates {
  static constexpr Circuit kCircuit = kWhich;
};

template <class Logic>
Logic with_terms(const golad::kernels::RuleTerms& terms) {
  Logic logic;
  for (int term = 0; term < kRuleTermCount; ++term) {
    logic.rule_terms[term] = terms[term] ? ~Word(0) : Word(0);
  }
  for (int pair = 0; pair < kRuleTermCount / 2; ++pair) {
    const int term = 2 * pair;
    logic.rule_pairs[pair] = (terms[term] ? 1 : 0) + (terms[term + 1] ? 2 : 0);
  }
  return logic;
}

/// By `Circuit`.
using CircuitLogics =
    std::tuple<OneColor<Life>, RedOrBlue<Life>, TwoColors<Life>, ThreeParents<Life>,
               OneColor<AnyRule>, TwoColors<AnyRule>, FourColors<AnyRule>>;
static_assert(std::tuple_size_v<CircuitLogics> == golad::kernels::kCircuitCount);

/// Calls `use` with an object of the type that `circuit` names.
template <int kNumber = 0, class Use>
void with_circuit(Circuit circuit, const golad::kernels::RuleTerms& terms, Use use) {
  using Logic =
      Compiled<static_cast<Circuit>(kNumber), std::tuple_element_t<kNumber, CircuitLogics>>;
  if (circuit == Logic::kCircuit) return use(with_terms<Logic>(terms));
  // The parentheses keep out the namespace of `Use`, which may have this file too.
  if constexpr (kNumber + 1 < golad::kernels::kCircuitCount)
    (with_circuit<kNumber + 1>)(circuit, terms, use);
}
