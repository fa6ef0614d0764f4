// Up to four colors and gray under any rule: count each color's votes and find the leaders.

struct Row {
  Sum plane[kPlanes];
};

GOLAD_FN Row sum_row(Cells left, Cells middle, Cells right) {
  Row row;
  GOLAD_UNROLL
  for (int plane = 0; plane < kPlanes; ++plane) {
    row.plane[plane] = sum_plane(plane, left, middle, right);
  }
  return row;
}

// Of the colors in `leaders`, those that have `bit` in their count; all of them if none has.
GOLAD_FN Cells narrow(Cells leaders, Cells bit) {
  GOLAD_UNROLL
  for (int color = 0; color < kColors; ++color) {
    bit.plane[color] = bit.plane[color] & leaders.plane[color];
  }
  Word someone = (bit.plane[0] | bit.plane[1]) | (bit.plane[2] | bit.plane[3]);
  GOLAD_UNROLL
  for (int color = 0; color < kColors; ++color) {
    leaders.plane[color] = bit.plane[color] | (leaders.plane[color] & ~someone);
  }
  return leaders;
}

GOLAD_FN Cells next_cells(Row outer, Row upper, Row lower, Cells self) {
  Cells ones = self;
  Cells twos = self;
  Cells fours = self;
  Cells leaders = self;
  GOLAD_UNROLL
  for (int color = 0; color < kColors; ++color) {
    Sum low = add(outer.plane[color].ones, upper.plane[color].ones, lower.plane[color].ones);
    Sum high = add(outer.plane[color].twos, upper.plane[color].twos, lower.plane[color].twos);
    ones.plane[color] = low.ones;
    twos.plane[color] = low.twos ^ high.ones;
    // Eight votes count as four, which is enough when no other color has any.
    fours.plane[color] = high.twos | (low.twos & high.ones);
    leaders.plane[color] = ~Word(0);
  }
  leaders = narrow(narrow(narrow(leaders, fours), twos), ones);

  Word tie = two_or_more_colors(leaders);
  GOLAD_UNROLL
  for (int color = 0; color < kColors; ++color) {
    leaders.plane[color] = leaders.plane[color] & ~tie;
  }
  Word live = lives(outer.plane[kLive], upper.plane[kLive], lower.plane[kLive], self.plane[kLive]);
  return paint(live, leaders, self);
}
