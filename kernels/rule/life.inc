// Who lives under B3/S23: the block's total is 3, or it is 4 and the center is live.
//
// Both circuits were found by annealing; the tests try them on every neighborhood. Gates that read
// only `upper` and `lower` serve two cells, and so count as half.

GOLAD_CONSTANT bool kSharesRows = true;

GOLAD_FN Word lives(Sum outer, Sum upper, Sum lower, Word self) {
#ifdef GOLAD_GATE3
  // Five and a half gates. Each table lists a gate's outputs, indexed by its inputs read as a
  // binary number.
  Word pair_a = GOLAD_GATE3(0xb2, lower.twos, lower.ones, upper.twos);
  Word pair_b = GOLAD_GATE3(0xe8, lower.twos, lower.ones, upper.twos);
  Word pair_c = GOLAD_GATE3(0x18, pair_a, lower.ones, upper.ones);
  Word with_ones = GOLAD_GATE3(0xac, pair_c, pair_a, outer.ones);
  Word three_or_four = GOLAD_GATE3(0x16, with_ones, pair_b, outer.twos);
  Word odd = parity(outer.ones, upper.ones, lower.ones);
  return GOLAD_GATE3(0xc8, odd, three_or_four, self);
#else
  // Twelve gates. The twos must add up to 0 if all three ones are set, to 2 if none is, and
  // otherwise to 1.
  Word ones_differ = upper.ones ^ lower.ones;
  Word twos_differ = upper.twos ^ lower.twos;
  Word outer_differs = outer.ones ^ upper.ones;
  Word ones_mixed = outer_differs | ones_differ;
  Word odd_or_live = (outer_differs ^ lower.ones) | self;
  Word wrong_parity = outer.twos ^ (twos_differ ^ ones_mixed);
  Word right_size = ((upper.ones ^ twos_differ) | ones_mixed) ^ (upper.twos & lower.twos);
  return odd_or_live & (right_size & ~wrong_parity);
#endif
}
