// Who lives under any B/S rule. The rule is a polynomial over GF(2) in the center cell and the
// bits of the block's total, with coefficients from `make_rule_terms`. Each term costs one
// three-input gate, and a target that knows the rule at compile time drops the zero ones.

GOLAD_CONSTANT bool kSharesRows = true;

// All that a pair of terms can make of the center cell: 0, 1, itself, and its opposite.
struct Center {
  Word as[4];
};

GOLAD_FN Word over_self(int pair, Center center) {
#ifdef GOLAD_LOOKS_UP
  // On a CPU, a load takes the place of two gates.
  return center.as[rule_pairs[pair]];
#else
  int term = 2 * pair;
  return rule_terms[term] ^ (center.as[2] & rule_terms[term + 1]);
#endif
}

GOLAD_FN Word over_ones(int pair, Total total, Center center) {
  return over_self(pair, center) ^ (total.ones & over_self(pair + 1, center));
}

GOLAD_FN Word over_twos(int pair, Total total, Center center) {
  return over_ones(pair, total, center) ^ (total.twos & over_ones(pair + 2, total, center));
}

GOLAD_FN Word lives(Sum outer, Sum upper, Sum lower, Word self) {
  Center center;
  center.as[0] = Word(0);
  center.as[1] = ~Word(0);
  center.as[2] = self;
  center.as[3] = ~self;
  Total total = add_rows(outer, upper, lower);
  Word below_eight = over_twos(0, total, center) ^ (total.fours & over_twos(4, total, center));
  return below_eight ^ (total.eights & over_self(8, center));
}
