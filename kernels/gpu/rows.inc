// How a lane of strip.inc reads and writes its `kWords` words of a row, from word `first` on.
// `near_edge` is a constant at each call, so the strips in the middle pay nothing for edges.
//
// The target supplies `pass`, `kLanes`, `kWords`, `kGenerations`, `funnel`, `load_word`,
// `store_word_if`, and `load_outer_word` for rows that may be outside the band.

GOLAD_CONSTANT int kSpanWords = kWords + 1;

struct StripRow {
  Cells word[GOLAD_ROOM(kWords, 2)];
};

// A line as it is loaded, from the word before it on.
struct Span {
  Cells word[GOLAD_ROOM(kSpanWords, 3)];
  // The word from the row's other end that a torus's seam needs.
  Cells far;
};

GOLAD_FN Cells no_cells() {
  Cells cells;
  GOLAD_UNROLL
  for (int plane = 0; plane < kPlanes; ++plane) cells.plane[plane] = Word(0);
  return cells;
}

GOLAD_FN Cells masked(Cells cells, Word mask) {
  GOLAD_UNROLL
  for (int plane = 0; plane < kPlanes; ++plane) cells.plane[plane] &= mask;
  return cells;
}

// The 32 cells from bit `by` of `low` on.
GOLAD_FN Cells shifted(Cells low, Cells high, int by) {
  GOLAD_UNROLL
  for (int plane = 0; plane < kPlanes; ++plane) {
    low.plane[plane] = funnel(low.plane[plane], high.plane[plane], by);
  }
  return low;
}

GOLAD_FN Word last_word_mask() { return ~Word(0) >> (32 - pass.tail); }

// Whether a torus's sides meet inside a word.
GOLAD_FN Flag has_seam() { return pass.dead_sides == 0 && pass.tail < 32; }

GOLAD_FN Cells load_cells(bool near_edge, Index row, Index word) {
  Index wrapped =
      GOLAD_PICK(word < 0, pass.words - 1, GOLAD_PICK(word < pass.words, word, Index(0)));
  Cells cells = no_cells();
  GOLAD_UNROLL
  for (int plane = 0; plane < kStoredPlanes; ++plane) {
    cells.plane[plane] =
        near_edge ? load_outer_word(row, plane, wrapped) : load_word(row, plane, word);
  }
  return cells;
}

// It must not look at what it loads, which will take hundreds of cycles to arrive.
GOLAD_FN Span load_span(bool near_edge, Index row, Index first) {
  Span span;
  GOLAD_UNROLL
  for (int at = 0; at < kSpanWords; ++at)
    span.word[at] = load_cells(near_edge, row, first + at - 1);
  span.far = near_edge ? load_cells(true, row, GOLAD_PICK(first == 0, pass.words - 2, Index(0)))
                       : no_cells();
  return span;
}

// As if the row went on round the torus, for 16 cells past each end.
GOLAD_FN Span joined_at_seam(Span span, Index first) {
  GOLAD_UNROLL
  for (int plane = 0; plane < kStoredPlanes; ++plane) {
    Word far = span.far.plane[plane];
    Word copies = GOLAD_PICK(first == 0, span.word[1].plane[plane], far) * Word(pass.copies);
    Word start = copies >> pass.gap;
    Word end =
        GOLAD_PICK(pass.words == 1, copies, funnel(far, span.word[0].plane[plane], pass.tail));
    GOLAD_UNROLL
    for (int at = 0; at < kSpanWords; ++at) {
      Index word = first + at - 1;
      Word own = span.word[at].plane[plane];
      Word past =
          GOLAD_PICK(word == pass.words - 1, own | (start << pass.tail), start >> (32 - pass.tail));
      span.word[at].plane[plane] =
          GOLAD_PICK(word < 0, end, GOLAD_PICK(word < pass.words - 1, own, past));
    }
  }
  return span;
}

// Starts `kGenerations` cells left of the lane's words, which is how far the stages will move it.
GOLAD_FN StripRow line_of(Span span) {
  StripRow line;
  GOLAD_UNROLL
  for (int at = 0; at < kWords; ++at) {
    line.word[at] = from_stored(shifted(span.word[at], span.word[at + 1], 32 - kGenerations));
  }
  return line;
}

GOLAD_FN void store_line(bool near_edge, Flag is_wanted, Index row, Index first, Index lane,
                         StripRow line) {
  GOLAD_UNROLL
  for (int at = 0; at < kWords; ++at) {
    Index word = first + at;
    Flag is_halo = at == kWords - 1 && lane == kLanes - 1;
    Flag stores = is_wanted && !is_halo && (!near_edge || word < pass.words);
    Word mask = GOLAD_PICK(near_edge && word == pass.words - 1, last_word_mask(), ~Word(0));
    Cells stored = to_stored(line.word[at]);
    GOLAD_UNROLL
    for (int plane = 0; plane < kStoredPlanes; ++plane) {
      store_word_if(stores, row, plane, word, stored.plane[plane] & mask);
    }
  }
}
