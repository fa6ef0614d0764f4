// Counting live cells, for every bit of a word at once.
//
// The files in this folder are the one statement of the rule. docs/architecture.md says what a
// target must define for them.

#ifdef GOLAD_GATE3
GOLAD_FN Word parity(Word a, Word b, Word c) { return GOLAD_GATE3(0x96, a, b, c); }
GOLAD_FN Word majority(Word a, Word b, Word c) { return GOLAD_GATE3(0xe8, a, b, c); }
#else
// `b` and `c` meet first. Callers pass there the pair of rows that two neighboring cells have in
// common, and the compiler then computes those gates once for both.
GOLAD_FN Word parity(Word a, Word b, Word c) { return a ^ (b ^ c); }
GOLAD_FN Word majority(Word a, Word b, Word c) { return (a & (b ^ c)) | (b & c); }
#endif

// A count from 0 to 3.
struct Sum {
  Word ones;
  Word twos;
};

GOLAD_FN Sum add(Word a, Word b, Word c) {
  Sum sum;
  sum.ones = parity(a, b, c);
  sum.twos = majority(a, b, c);
  return sum;
}

// A count from 0 to 9: a whole 3x3 block, its center included.
struct Total {
  Word ones;
  Word twos;
  Word fours;
  Word eights;
};

GOLAD_FN Total add_rows(Sum outer, Sum upper, Sum lower) {
  Sum low = add(outer.ones, upper.ones, lower.ones);
  Sum high = add(outer.twos, upper.twos, lower.twos);
  Word carry = low.twos & high.ones;
  Total total;
  total.ones = low.ones;
  total.twos = low.twos ^ high.ones;
  total.fours = high.twos ^ carry;
  total.eights = high.twos & carry;
  return total;
}
