// Generations. Plane 0 is live, and the others count how long a cell has been dying, or are 0. Only
// the rule compiler uses it, since the number of planes depends on the rule.

// `lives` is what the cell would do if there were only two states.
GOLAD_FN std::vector<Word> with_dying(Word lives, const std::vector<Word>& self, int states) {
  const int last_age = states - 2;
  Word is_dying = Word(0);
  // No age is higher, so none other has all of its ones.
  Word is_last = ~Word(0);
  for (std::size_t plane = 1; plane < self.size(); ++plane) {
    is_dying = is_dying | self[plane];
    if ((last_age >> (plane - 1) & 1) != 0) is_last = is_last & self[plane];
  }
  std::vector<Word> next{lives & ~is_dying};
  Word carry = is_dying | (self[0] & ~lives);
  for (std::size_t plane = 1; plane < self.size(); ++plane) {
    next.push_back((self[plane] ^ carry) & ~is_last);
    carry = plane == 1 ? self[plane] : carry & self[plane];
  }
  return next;
}
