// Who lives under B3/S23: the block's total is 3, or it is 4 and the center is live.
//
// Both circuits were found by annealing; the tests try them on every neighborhood. Gates that read
// only `upper` and `lower` serve two cells, and so count as half.

GOLAD_FN Word lives(Sum outer, Sum upper, Sum lower, Word self) {
#ifdef GOLAD_GATE3
  // Six gates. Each table lists a gate's outputs, indexed by its inputs read as a binary number.
  Word ones_agree = ~(upper.ones ^ lower.ones);
  Word carry = upper.ones & lower.ones;
  Word pair_a = GOLAD_GATE3(0x8e, upper.twos, lower.twos, carry);
  Word pair_b = GOLAD_GATE3(0xd4, lower.twos, carry, pair_a);
  Word low = GOLAD_GATE3(0x34, ones_agree, outer.ones, self);
  Word middle = GOLAD_GATE3(0x9e, low, outer.twos, pair_b);
  Word high = GOLAD_GATE3(0xe9, upper.twos, middle, pair_a);
  return GOLAD_GATE3(0x0b, high, low, self);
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
