// Red, blue and gray under any rule. Plane 0 is red or gray, and plane 1 is red or blue.
//
// A neighbor gives red 2 points if it is red, 0 if it is blue, and otherwise 1. So the block around
// a dead cell has 9 points in a tie, which gives gray.

GOLAD_CONSTANT int kStoredPlanes = 2;
GOLAD_CONSTANT int kPlanes = 2;

struct Cells {
  Word plane[kPlanes];
};

GOLAD_FN Cells from_stored(Cells cells) {
  cells.plane[1] = cells.plane[0] ^ cells.plane[1];
  return cells;
}

GOLAD_FN Cells to_stored(Cells cells) { return from_stored(cells); }

// The low bits of the points are kept inverted, which is how the fewest gates give and take them.
struct Row {
  Sum live;
  Word no_one;
  Word no_two;
  Word four;
};

GOLAD_FN Word is_live(Cells cells) { return cells.plane[0] | cells.plane[1]; }

GOLAD_FN Row sum_row(Cells left, Cells middle, Cells right) {
  // Two full adders in a row that share gates, after Demenkov, Kojevnikov, Kulikov and
  // Yaroslavtsev. They leave the last carry, and whether the two carries agree.
  Word odd = left.plane[1] ^ middle.plane[1];
  Word first = (left.plane[1] ^ middle.plane[0]) & middle.plane[1];
  Word second = (odd ^ right.plane[0]) & right.plane[1];
  Word carry = second ^ odd;
  Word carries_agree = first ^ second;
  Word left_is_red = left.plane[0] & left.plane[1];

  Row row;
  row.live = add(is_live(left), is_live(middle), is_live(right));
  row.no_one = odd ^ right.plane[1];
  row.no_two = left_is_red ^ carries_agree;
  row.four = ((left_is_red ^ carry) & carries_agree) ^ left_is_red;
  return row;
}

GOLAD_FN Cells next_cells(Row outer, Row upper, Row lower, Cells self) {
  // The fours in the points of the two shared rows, and then in all three.
  Sum no_twos = add(upper.no_one | lower.no_one, upper.no_two, lower.no_two);
  Word either_four = upper.four | lower.four;
  Word both_fours = upper.four & lower.four;
  Word pair_has_none = no_twos.twos & ~either_four;
  Word pair_has_two = both_fours | (either_four & ~no_twos.twos);
  Word pair_has_three = both_fours & ~no_twos.twos;
  Word no_four = pair_has_none & ~outer.four;
  Word two_fours = pair_has_two | (outer.four & ~pair_has_none);
  Word three_fours = pair_has_three | (outer.four & pair_has_two);

  // With the twos, and last with the two ones that are left.
  Word ten_or_more = three_fours | (two_fours & ~(no_twos.ones & outer.no_two));
  Word under_eight = (no_four | no_twos.ones | outer.no_two) & ~two_fours;
  Word pair_one = upper.no_one ^ lower.no_one;
  Word blue_wins = (under_eight | (outer.no_one & ~pair_one)) & ~ten_or_more;
  Word someone_wins = under_eight | ten_or_more | (pair_one ^ outer.no_one);

  Word live = lives(outer.live, upper.live, lower.live, is_live(self));
  Cells next;
  next.plane[0] = live & ~((blue_wins | self.plane[1]) & ~self.plane[0]);
  next.plane[1] = live & (self.plane[1] | (someone_wins & ~self.plane[0]));
  return next;
}
