// Skipping what has settled. After a pass, a second kernel compares each strip that was stepped
// with what it had been. One that has changed stamps all that it can affect as due for the next
// pass. The others are left alone, and both of the board's buffers already hold their cells.
//
// The target supplies `pass`, `watch`, `kLanes`, `load_word`, `load_stepped_word`, `load_stamp` and
// `store_next_stamp`.

GOLAD_FN Flag is_due(Index strip) {
  Flag due = watch.due_stamp == 0;
  GOLAD_IF(!due) due = load_stamp(watch.first_strip + strip) == Word(watch.due_stamp);
  return due;
}

// The bits in which one lane's share of the strip has changed.
GOLAD_FN Word changes_in(Index strip, Index lane) {
  Index left = strip % pass.strips_across * watch.strip_words;
  Index top = strip / pass.strips_across * pass.strip_rows;
  Index right =
      GOLAD_PICK(left + watch.strip_words < pass.words, left + watch.strip_words, pass.words);
  Index bottom = GOLAD_PICK(top + pass.strip_rows < pass.rows, top + pass.strip_rows, pass.rows);
  Word changes = Word(0);
  GOLAD_FOR(row, top, bottom, 1) {
    GOLAD_FOR(plane, 0, watch.planes, 1) {
      GOLAD_FOR(word, left + lane, right, kLanes)
      changes |= load_word(row, plane, word) ^ load_stepped_word(row, plane, word);
    }
  }
  return changes;
}

GOLAD_FN void watch_strip(Index strip, Index lane) {
  GOLAD_IF(is_due(strip)) {
    GOLAD_IF(changes_in(strip, lane) != Word(0)) {
      Index column = strip % pass.strips_across;
      Index row = (watch.first_strip + strip) / pass.strips_across;
      // A change may pass right through a short strip at the end of a row or a band, so it reaches
      // two strips each way, and round a torus.
      GOLAD_FOR(near, 0, 25, 1) {
        Index x = (column + 2 * pass.strips_across + near % 5 - 2) % pass.strips_across;
        Index y = (row + 2 * watch.strips_down + near / 5 - 2) % watch.strips_down;
        store_next_stamp(y * pass.strips_across + x, Word(watch.next_stamp));
      }
    }
  }
}
