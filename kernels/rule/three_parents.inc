// Up to four colors and gray where every birth has three parents. A color wins with two votes,
// which is some but not an odd number, or by being the only one that has any.

struct Row {
  Sum live;
  Word some[kColors];
  Word odd[kColors];
};

GOLAD_FN Row sum_row(Cells left, Cells middle, Cells right) {
  Row row;
  row.live = sum_plane(kLive, left, middle, right);
  GOLAD_UNROLL
  for (int color = 0; color < kColors; ++color) {
    row.some[color] = left.plane[color] | middle.plane[color] | right.plane[color];
    row.odd[color] = parity(left.plane[color], middle.plane[color], right.plane[color]);
  }
  return row;
}

GOLAD_FN Cells next_cells(Row outer, Row upper, Row lower, Cells self) {
  Cells some = self;
  GOLAD_UNROLL
  for (int color = 0; color < kColors; ++color) {
    some.plane[color] = outer.some[color] | (upper.some[color] | lower.some[color]);
  }
  Word contested = two_or_more_colors(some);
  Word three_colors =
      contested & ((some.plane[0] ^ some.plane[1]) ^ (some.plane[2] ^ some.plane[3]));
  Word fourth_wins = three_colors & rule_terms[kFourthColorTerm];

  Cells winner = self;
  GOLAD_UNROLL
  for (int color = 0; color < kColors; ++color) {
    Word odd = parity(outer.odd[color], upper.odd[color], lower.odd[color]);
    // With three colors at one vote each, the missing one is the only even one.
    winner.plane[color] = (some.plane[color] | fourth_wins) & ~(odd & contested);
  }
  return paint(lives(outer.live, upper.live, lower.live, self.plane[kLive]), winner, self);
}
