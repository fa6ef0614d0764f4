// Counting cells on a GPU. The target supplies `pass`, `kRowsPerCounter`, `load_outer_word`
// and `count_bits`.

// Red, blue, green, yellow and gray. Dying cells take the place of gray ones.
GOLAD_CONSTANT int kLiveKinds = 5;

struct CellTotals {
  Word cells[kLiveKinds];
};

GOLAD_FN CellTotals no_tally() {
  CellTotals tally;
  GOLAD_UNROLL
  for (int kind = 0; kind < kLiveKinds; ++kind) tally.cells[kind] = Word(0);
  return tally;
}

// Adds the cells under `mask` in one word of each of `rows` rows.
GOLAD_FN CellTotals tally_column(CellTotals tally, int planes, Index top, Index rows, Index word,
                                 Word mask) {
  GOLAD_FOR(row, top, top + rows, 1) {
    Word first = load_outer_word(row, 0, word) & mask;
    Word second = planes > 1 ? load_outer_word(row, 1, word) & mask : Word(0);
    Word third = planes > 2 ? load_outer_word(row, 2, word) : Word(0);
    tally.cells[0] += count_bits(first & ~second & ~third);
    tally.cells[1] += count_bits(second & ~first & ~third);
    tally.cells[2] += count_bits(first & third);
    tally.cells[3] += count_bits(second & third);
    tally.cells[4] += count_bits(first & second);
  }
  return tally;
}

// The share of one of `pass.words * ceil(pass.rows / kRowsPerCounter)` threads.
GOLAD_FN CellTotals tally_share(int color_planes, int planes, Index thread) {
  Index top = thread / pass.words * kRowsPerCounter;
  Index rows =
      GOLAD_PICK(pass.rows - top < kRowsPerCounter, pass.rows - top, Index(kRowsPerCounter));
  Index word = thread % pass.words;
  CellTotals tally = tally_column(no_tally(), color_planes, top, rows, word, ~Word(0));
  if (planes == color_planes) return tally;
  GOLAD_FOR(row, top, top + rows, 1) {
    Word dying = Word(0);
    for (int plane = color_planes; plane < planes; ++plane)
      dying |= load_outer_word(row, plane, word);
    tally.cells[4] += count_bits(dying);
  }
  return tally;
}
