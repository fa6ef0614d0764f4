// The tile loop of both GPU backends. A group of `kLanes` threads walks down a strip of the board,
// two rows a turn, and each row falls through `kGenerations` stages without leaving the registers:
//
//     lane 0      lane 1           lane 31
//     [ kWords ]  [ kWords ]  ...  [ kWords ]  -> stage 1 -> stage 2 -> ... -> board
//
// A cell's next state takes the place of its left neighbor. So a lane needs cells only from the
// lane to its right, and the whole halo is the last word of the last lane.
//
// The target supplies `pass`, the three constants, `load_word`, `load_outer_word` (for any row
// that has been through `resolve_row`), `store_word`, `funnel`, and `from_next_lane` with its
// `RowPair`.

struct Line {
  Cells word[kWords];
};

GOLAD_FN Word last_word_mask() { return ~Word(0) >> int(32 - pass.tail); }

// Word `word` of a torus's row, as if the row went on past both ends. Good to 32 cells past them.
GOLAD_FN Word wrapped_word(Index row, int plane, Index word) {
  int tail = int(pass.tail);
  int period = pass.words == 1 ? tail : 32;
  Word last = load_outer_word(row, plane, pass.words - 1);
  if (word < 0) {
    Word end = last << (32 - tail);
    if (pass.words > 1 && tail < 32) end |= load_outer_word(row, plane, pass.words - 2) >> tail;
    for (int have = period; have < 32; have *= 2) end |= end >> have;
    return end;
  }
  Word start = load_outer_word(row, plane, 0);
  for (int have = period; have < 32; have *= 2) start |= start << have;
  if (word >= pass.words) return start >> (32 - tail);
  return tail < 32 ? last | (start << tail) : last;
}

GOLAD_FN bool is_dead_row(Index row) {
  return (row < 0 && pass.dead_above != 0) || (row >= pass.rows && pass.dead_below != 0);
}

// The cells of `word` that may be live.
GOLAD_FN Word inside_mask(Index word) {
  if (pass.dead_sides == 0 || (word >= 0 && word < pass.words - 1)) return ~Word(0);
  return word == pass.words - 1 ? last_word_mask() : Word(0);
}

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

// The words from the one before `first` on.
struct Span {
  Cells word[kWords + 1];
};

// It branches only at a torus's seam, so that the loads of a row are all under way at once.
GOLAD_FN Span load_span(bool near_edge, Index row, Index first) {
  Span span;
  bool dead_row = near_edge && is_dead_row(row);
  if (near_edge) row = resolve_row(row);
  GOLAD_UNROLL
  for (int at = 0; at <= kWords; ++at) {
    Index word = first + at - 1;
    bool outside = word < 0 || word >= pass.words;
    span.word[at] = no_cells();
    GOLAD_UNROLL
    for (int plane = 0; plane < kStoredPlanes; ++plane) {
      span.word[at].plane[plane] =
          near_edge ? load_outer_word(row, plane, outside ? 0 : word) : load_word(row, plane, word);
    }
    if (near_edge) span.word[at] = masked(span.word[at], outside || dead_row ? Word(0) : ~Word(0));
  }
  bool at_seam = first == 0 || (first + kWords >= pass.words && first <= pass.words + 1);
  if (!near_edge || pass.dead_sides != 0 || !at_seam) return span;
  GOLAD_UNROLL
  for (int at = 0; at <= kWords; ++at) {
    Index word = first + at - 1;
    if (word >= 0 && word < pass.words - 1) continue;
    GOLAD_UNROLL
    for (int plane = 0; plane < kStoredPlanes; ++plane) {
      span.word[at].plane[plane] = wrapped_word(row, plane, word);
    }
  }
  return span;
}

// Starts `kGenerations` cells left of the lane's words, which is how far the stages will move it.
GOLAD_FN Line line_of(Span span) {
  Line line;
  GOLAD_UNROLL
  for (int at = 0; at < kWords; ++at) {
    line.word[at] = from_stored(shifted(span.word[at], span.word[at + 1], 32 - kGenerations));
  }
  return line;
}

GOLAD_FN void store_line(bool near_edge, Index row, Index first, int lane, Line line) {
  GOLAD_UNROLL
  for (int at = 0; at < kWords; ++at) {
    Index word = first + at;
    bool is_halo = at == kWords - 1 && lane == kLanes - 1;
    if (is_halo || (near_edge && word >= pass.words)) continue;
    Word mask = near_edge && word == pass.words - 1 ? last_word_mask() : ~Word(0);
    Cells stored = to_stored(line.word[at]);
    GOLAD_UNROLL
    for (int plane = 0; plane < kStoredPlanes; ++plane) {
      store_word(row, plane, word, stored.plane[plane] & mask);
    }
  }
}

// `near_edge` is a constant at each call, so the strips in the middle pay nothing for edges.
// NOLINTNEXTLINE(*-cognitive-complexity): GLSL has no references to hand the stages' state around
GOLAD_FN void walk(bool near_edge, Index top, int height, Index first, int lane) {
  // What each stage remembers of the two rows before.
  Row above[kGenerations * kWords];
  Row upper[kGenerations * kWords];
  Cells upper_cells[kGenerations * kWords];
  GOLAD_UNROLL
  for (int slot = 0; slot < kGenerations * kWords; ++slot) {
    upper_cells[slot] = no_cells();
    above[slot] = upper[slot] = sum_row(no_cells(), no_cells(), no_cells());
  }

  // The rows just outside dead edges, counted from `top`. Nothing beyond them can get back in.
  int far = 2 * height + 4 * kGenerations;
  int dead_top = pass.dead_above != 0 && top < far ? int(-1 - top) : far;
  int dead_bottom = pass.dead_below != 0 && pass.rows - top < far ? int(pass.rows - top) : far;

  // Rows are asked for a turn before they are needed.
  Span next_even = load_span(near_edge, top - kGenerations, first);
  Span next_odd = load_span(near_edge, top - kGenerations + 1, first);
  for (int done = -2 * kGenerations; done < height; done += 2) {
    int row = done + kGenerations;
    Line even = line_of(next_even);
    Line odd = line_of(next_odd);
    next_even = load_span(near_edge, top + row + 2, first);
    next_odd = load_span(near_edge, top + row + 3, first);
    GOLAD_UNROLL
    for (int stage = 0; stage < kGenerations; ++stage) {
      RowPair next = from_next_lane(stage, even.word[0], odd.word[0]);
      --row;
      GOLAD_UNROLL
      for (int at = 0; at < kWords; ++at) {
        int slot = stage * kWords + at;
        Cells after_even = at == kWords - 1 ? next.even : even.word[(at + 1) % kWords];
        Cells after_odd = at == kWords - 1 ? next.odd : odd.word[(at + 1) % kWords];
        Cells lower_cells = shifted(even.word[at], after_even, 1);
        Cells below_cells = shifted(odd.word[at], after_odd, 1);
        Row lower = sum_row(even.word[at], lower_cells, shifted(even.word[at], after_even, 2));
        Row below = sum_row(odd.word[at], below_cells, shifted(odd.word[at], after_odd, 2));
        even.word[at] = next_cells(above[slot], upper[slot], lower, upper_cells[slot]);
        odd.word[at] = next_cells(below, upper[slot], lower, lower_cells);
        above[slot] = lower;
        upper[slot] = below;
        upper_cells[slot] = below_cells;
        if (near_edge && stage + 1 < kGenerations) {
          Word inside = funnel(inside_mask(first + at - 1), inside_mask(first + at),
                               33 - kGenerations + stage);
          even.word[at] =
              masked(even.word[at], row == dead_top || row == dead_bottom ? Word(0) : inside);
          odd.word[at] = masked(odd.word[at],
                                row + 1 == dead_top || row + 1 == dead_bottom ? Word(0) : inside);
        }
      }
    }
    if (done >= 0) store_line(near_edge, top + row, first, lane, even);
    if (done >= 0 && done + 1 < height) store_line(near_edge, top + row + 1, first, lane, odd);
  }
}

GOLAD_FN void step_strip(Index strip, int lane) {
  Index left = strip % pass.strips_across * (Index(kLanes) * kWords - 1);
  Index top = strip / pass.strips_across * pass.strip_rows;
  int height = int(pass.rows - top < pass.strip_rows ? pass.rows - top : pass.strip_rows);
  if (left == 0 || left + Index(kLanes) * kWords >= pass.words || top < kGenerations ||
      top + height + kGenerations + 2 >= pass.rows) {
    walk(true, top, height, left + Index(lane) * kWords, lane);
  } else {
    walk(false, top, height, left + Index(lane) * kWords, lane);
  }
}
