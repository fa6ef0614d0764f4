// Who lives under any B/S rule. The rule is a polynomial over GF(2) in the center cell and the
// bits of the block's total, with coefficients from `make_rule_terms`. Each term costs one
// three-input gate, and a target that knows the rule at compile time drops the zero ones.

GOLAD_FN Word over_self(int term, Word self) {
  return rule_terms[term] ^ (self & rule_terms[term + 1]);
}

GOLAD_FN Word over_ones(int term, Total total, Word self) {
  return over_self(term, self) ^ (total.ones & over_self(term + 2, self));
}

GOLAD_FN Word over_twos(int term, Total total, Word self) {
  return over_ones(term, total, self) ^ (total.twos & over_ones(term + 4, total, self));
}

GOLAD_FN Word lives(Sum outer, Sum upper, Sum lower, Word self) {
  Total total = add_rows(outer, upper, lower);
  Word below_eight = over_twos(0, total, self) ^ (total.fours & over_twos(8, total, self));
  Word from_eight = over_self(16, self) ^ (total.ones & rule_terms[18]);
  return below_eight ^ (total.eights & from_eight);
}
