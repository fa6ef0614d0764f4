// Two colors where every birth has three parents and nothing is gray. There are no ties, so a
// newborn is red when at least two parents are. Plane 0 is live and plane 1 is red.

GOLAD_CONSTANT int kStoredPlanes = 2;
GOLAD_CONSTANT int kPlanes = 2;

struct Cells {
  Word plane[kPlanes];
};

GOLAD_FN Cells from_stored(Cells stored) {
  Cells cells;
  cells.plane[0] = stored.plane[0] | stored.plane[1];
  cells.plane[1] = stored.plane[0];
  return cells;
}

GOLAD_FN Cells to_stored(Cells cells) {
  Cells stored;
  stored.plane[0] = cells.plane[1];
  stored.plane[1] = cells.plane[0] ^ cells.plane[1];
  return stored;
}

GOLAD_FN Word is_live(Cells cells) { return cells.plane[0]; }

struct Row {
  Sum live;
  Sum red;
};

GOLAD_FN Row sum_row(Cells left, Cells middle, Cells right) {
  Row row;
  row.live = add(left.plane[0], middle.plane[0], right.plane[0]);
  row.red = add(left.plane[1], middle.plane[1], right.plane[1]);
  return row;
}

GOLAD_FN Cells next_cells(Row outer, Row upper, Row lower, Cells self) {
  Cells next;
  next.plane[0] = lives(outer.live, upper.live, lower.live, self.plane[0]);
#ifdef GOLAD_GATE3
  // The same as below, in four gates: a | b | c, then (a | b) & ~c, and then (a | b) & c.
  Word two_ones = majority(outer.red.ones, upper.red.ones, lower.red.ones);
  Word two_so_far = GOLAD_GATE3(0xfe, two_ones, outer.red.twos, upper.red.twos);
  Word born_red = GOLAD_GATE3(0x54, two_so_far, lower.red.twos, self.plane[0]);
  next.plane[1] = GOLAD_GATE3(0xa8, born_red, self.plane[1], next.plane[0]);
#else
  Word pair_has_two = (upper.red.twos | lower.red.twos) | (upper.red.ones & lower.red.ones);
  Word pair_has_one = upper.red.ones | lower.red.ones;
  Word two_red_parents = (pair_has_two | outer.red.twos) | (pair_has_one & outer.red.ones);
  next.plane[1] = next.plane[0] & (self.plane[1] | (two_red_parents & ~self.plane[0]));
#endif
  return next;
}
