// Counting cells on a GPU. The target supplies `pass`, `kRowsPerCounter`, `load_outer_word`
// and `count_bits`.

// Red, blue, green, yellow and gray.
GOLAD_CONSTANT int kLiveKinds = 5;

struct Tally {
  Word cells[kLiveKinds];
};

GOLAD_FN Tally no_tally() {
  Tally tally;
  GOLAD_UNROLL
  for (int kind = 0; kind < kLiveKinds; ++kind) tally.cells[kind] = Word(0);
  return tally;
}

// Adds the cells under `mask` in one word of each of `rows` rows.
GOLAD_FN Tally tally_column(Tally tally, int planes, Index top, Index rows, Index word, Word mask) {
  for (Index row = top; row < top + rows; ++row) {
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
GOLAD_FN Tally tally_share(int planes, Index thread) {
  Index top = thread / pass.words * kRowsPerCounter;
  Index rows = pass.rows - top < kRowsPerCounter ? pass.rows - top : kRowsPerCounter;
  return tally_column(no_tally(), planes, top, rows, thread % pass.words, ~Word(0));
}
