// Follows two_colors.inc, with full adders for the points. That takes more gates of two inputs, but
// fewer of three. Only the rule compiler uses it.

// NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): it is meant to replace that one
GOLAD_FN Cells next_cells(Row outer, Row upper, Row lower, Cells self) {
  Sum ones = add(~outer.no_one, ~upper.no_one, ~lower.no_one);
  Sum twos = add(~outer.no_two, ~upper.no_two, ~lower.no_two);
  Sum fours = add(outer.four, upper.four, lower.four);
  Sum low = add(ones.twos, twos.ones, Word(0));
  Sum high = add(low.twos, twos.twos, fours.ones);
  Word eight_or_more = fours.twos | high.twos;
  Word rest_over_one = low.ones | high.ones | (fours.twos & high.twos);
  Word red_wins = eight_or_more & rest_over_one;
  Word blue_loses = eight_or_more & (rest_over_one | ones.ones);

  Word live = lives(outer.live, upper.live, lower.live, is_live(self));
  Cells next;
  next.plane[0] = live & (self.plane[0] | (blue_loses & ~self.plane[1]));
  next.plane[1] = live & (self.plane[1] | ((red_wins | ~blue_loses) & ~self.plane[0]));
  return next;
}
