// Red, blue and gray under any rule. The planes are as stored: red or gray, and blue or gray. A
// gray neighbor counts in both and so cancels out, and a tie sets both, which is gray.

GOLAD_CONSTANT int kStoredPlanes = 2;
GOLAD_CONSTANT int kPlanes = 2;

struct Cells {
  Word plane[kPlanes];
};

GOLAD_FN Cells from_stored(Cells cells) { return cells; }
GOLAD_FN Cells to_stored(Cells cells) { return cells; }

// Red's lead over blue in three cells, plus 3 to keep it from going below zero.
struct Lead {
  Word ones;
  Word twos;
  Word fours;
};

struct Row {
  Sum live;
  Lead lead;
};

GOLAD_FN Word is_live(Cells cells) { return cells.plane[0] | cells.plane[1]; }

GOLAD_FN Row sum_row(Cells left, Cells middle, Cells right) {
  Sum red = add(left.plane[0], middle.plane[0], right.plane[0]);
  Sum blue = add(left.plane[1], middle.plane[1], right.plane[1]);
  // Flipping both bits of `blue` gives 3 - blue.
  Sum twos = add(red.ones & ~blue.ones, red.twos, ~blue.twos);
  Row row;
  row.live = add(is_live(left), is_live(middle), is_live(right));
  row.lead.ones = red.ones ^ ~blue.ones;
  row.lead.twos = twos.ones;
  row.lead.fours = twos.twos;
  return row;
}

GOLAD_FN Cells next_cells(Row outer, Row upper, Row lower, Cells self) {
  // The three leads add up to 9 in a tie.
  Sum pair_twos = add(upper.lead.ones & lower.lead.ones, upper.lead.twos, lower.lead.twos);
  Sum pair_fours = add(pair_twos.twos, upper.lead.fours, lower.lead.fours);
  Word pair_ones = upper.lead.ones ^ lower.lead.ones;
  Sum twos = add(pair_ones & outer.lead.ones, pair_twos.ones, outer.lead.twos);
  Sum fours = add(twos.twos, pair_fours.ones, outer.lead.fours);
  Word over_nine = majority(fours.ones | twos.ones, fours.twos, pair_fours.twos);
  Word nine_or_more = over_nine | ((fours.twos ^ pair_fours.twos) & (pair_ones ^ outer.lead.ones));

  Word live = lives(outer.live, upper.live, lower.live, is_live(self));
  Word born = live & ~is_live(self);
  Cells next;
  next.plane[0] = (live & self.plane[0]) | (born & nine_or_more);
  next.plane[1] = (live & self.plane[1]) | (born & ~over_nine);
  return next;
}
