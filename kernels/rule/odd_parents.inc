// Follows red_or_blue.inc, for any rule whose births all have an odd number of parents. A newborn
// is red when more than half of them are, rounded down. Only the rule compiler uses it.

// NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): it is meant to replace that one
GOLAD_FN Cells next_cells(Row outer, Row upper, Row lower, Cells self) {
  Total live = add_rows(outer.live, upper.live, lower.live);
  Total red = add_rows(outer.red, upper.red, lower.red);
  Word more_than_half = red.fours | majority(red.twos, ~live.fours, red.ones & ~live.twos);
  Cells next;
  next.plane[0] = lives(outer.live, upper.live, lower.live, self.plane[0]);
  next.plane[1] = next.plane[0] & (self.plane[1] | (more_than_half & ~self.plane[0]));
  return next;
}
