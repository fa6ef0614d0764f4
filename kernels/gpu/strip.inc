// The tile loop of all GPU backends. A group of `kLanes` threads walks down a strip of the board,
// two rows a turn, and each row falls through `kGenerations` stages without leaving the registers:
//
//     lane 0      lane 1           lane 31
//     [ kWords ]  [ kWords ]  ...  [ kWords ]  -> stage 1 -> stage 2 -> ... -> board
//
// A cell's next state takes the place of its left neighbor. So a lane needs cells only from the
// lane to its right, and the whole halo is the last word of the last lane.
//
// It follows rows.inc. The target also supplies `from_next_lane` with its `RowPair`, and
// `resolve_row` and `row_after`, which give the rows that `load_outer_word` takes.

GOLAD_CONSTANT int kSlots = kGenerations * kWords;

// The cells of a span that may be live: those that are not beyond a dead side.
struct LiveColumns {
  Word word[GOLAD_ROOM(kSpanWords, 3)];
};

GOLAD_FN LiveColumns columns_from(Index first) {
  LiveColumns columns;
  GOLAD_UNROLL
  for (int at = 0; at < kSpanWords; ++at) {
    Index word = first + at - 1;
    Flag is_whole = pass.dead_sides == 0 || (word >= 0 && word < pass.words - 1);
    columns.word[at] = GOLAD_PICK(is_whole, ~Word(0),
                                  GOLAD_PICK(word == pass.words - 1, last_word_mask(), Word(0)));
  }
  return columns;
}

GOLAD_FN Flag is_live_row(Index row) {
  return Word(row - pass.first_live_row) < Word(pass.live_rows);
}

// Kills what is beyond a dead edge, in a line that has been through `stages` stages. The top bit
// of `live_rows` says whether its row is inside.
GOLAD_FN StripRow trimmed(StripRow line, int stages, LiveColumns columns, Word live_rows) {
  GOLAD_UNROLL
  for (int at = 0; at < kWords; ++at) {
    Word inside = funnel(columns.word[at], columns.word[at + 1], 32 - kGenerations + stages);
    line.word[at] = masked(line.word[at], inside & Word(Index(live_rows) >> 31));
  }
  return line;
}

// NOLINTNEXTLINE(*-cognitive-complexity): the stages' state must stay in registers
GOLAD_FN void walk(bool near_edge, Index top, Index height, Index first, Index lane) {
  // What each stage remembers of the two rows before.
  Row above[GOLAD_ROOM(kSlots, 16)];
  Row upper[GOLAD_ROOM(kSlots, 16)];
  Cells upper_cells[GOLAD_ROOM(kSlots, 16)];
  GOLAD_UNROLL
  for (int slot = 0; slot < kSlots; ++slot) {
    upper_cells[slot] = no_cells();
    above[slot] = upper[slot] = sum_row(no_cells(), no_cells(), no_cells());
  }

  // A bit for each row that has been taken in, the latest at the top.
  Word live_rows = Word(0);
  LiveColumns columns = columns_from(first);

  // Rows are asked for a turn before they are needed.
  Index source = near_edge ? resolve_row(top - kGenerations) : top - kGenerations;
  Span next_even = load_span(near_edge, source, first);
  source = near_edge ? row_after(source) : source + 1;
  Span next_odd = load_span(near_edge, source, first);
  GOLAD_FOR(done, -2 * kGenerations, height, 2) {
    GOLAD_IF(near_edge && has_seam()) {
      next_even = joined_at_seam(next_even, first);
      next_odd = joined_at_seam(next_odd, first);
    }
    StripRow even = line_of(next_even);
    StripRow odd = line_of(next_odd);
    source = near_edge ? row_after(source) : source + 1;
    next_even = load_span(near_edge, source, first);
    source = near_edge ? row_after(source) : source + 1;
    next_odd = load_span(near_edge, source, first);
    Index row = top + done + kGenerations;
    live_rows = (live_rows >> 2) | GOLAD_PICK(is_live_row(row), Word(1) << 30, Word(0)) |
                GOLAD_PICK(is_live_row(row + 1), Word(1) << 31, Word(0));

    GOLAD_UNROLL
    for (int stage = 0; stage < kGenerations; ++stage) {
      if (near_edge) {
        even = trimmed(even, stage, columns, live_rows << (stage + 1));
        odd = trimmed(odd, stage, columns, live_rows << stage);
      }
      RowPair next = from_next_lane(stage, even.word[0], odd.word[0]);
      GOLAD_UNROLL
      for (int at = 0; at < kWords; ++at) {
        const int slot = stage * kWords + at;
        Cells after_even = next.even;
        Cells after_odd = next.odd;
        if (at + 1 < kWords) {
          after_even = even.word[(at + 1) % kWords];
          after_odd = odd.word[(at + 1) % kWords];
        }
        Cells lower_cells = shifted(even.word[at], after_even, 1);
        Cells below_cells = shifted(odd.word[at], after_odd, 1);
        Row lower = sum_row(even.word[at], lower_cells, shifted(even.word[at], after_even, 2));
        Row below = sum_row(odd.word[at], below_cells, shifted(odd.word[at], after_odd, 2));
        even.word[at] = next_cells(above[slot], upper[slot], lower, upper_cells[slot]);
        if (kSharesRows) {
          odd.word[at] = next_cells(below, upper[slot], lower, lower_cells);
        } else {
          odd.word[at] = next_cells(upper[slot], lower, below, lower_cells);
        }
        above[slot] = lower;
        upper[slot] = below;
        upper_cells[slot] = below_cells;
      }
    }
    store_line(near_edge, done >= 0, top + done, first, lane, even);
    store_line(near_edge, done >= 0 && done + 1 < height, top + done + 1, first, lane, odd);
  }
}

GOLAD_FN void step_strip(Word strip, Index lane) {
  Index left = Index(strip % Word(pass.strips_across)) * (kLanes * kWords - 1);
  Index top = Index(strip / Word(pass.strips_across)) * pass.strip_rows;
  Index height = GOLAD_PICK(pass.rows - top < pass.strip_rows, pass.rows - top, pass.strip_rows);
  GOLAD_IF(left == 0 || left + kLanes * kWords >= pass.words || top < kGenerations ||
           top + height + kGenerations + 2 >= pass.rows) {
    walk(true, top, height, left + lane * kWords, lane);
  }
  GOLAD_ELSE { walk(false, top, height, left + lane * kWords, lane); }
}
