// In place of a circuit: runs a tape for each word, on the planes as the board has them.

template <int kPlaneCount>
struct TapeLogic {
  static constexpr int kPlanes = kPlaneCount;
  static constexpr int kStoredPlanes = kPlanes;
  static constexpr bool kSharesRows = false;

  TapeView tape;

  struct Cells {
    Word plane[kPlanes];
  };
  struct Row {
    Cells cell[3];
  };

  GOLAD_FN static Cells from_stored(Cells cells) { return cells; }
  GOLAD_FN static Cells to_stored(Cells cells) { return cells; }
  GOLAD_FN static Row sum_row(Cells left, Cells middle, Cells right) {
    return {{left, middle, right}};
  }

  GOLAD_FN void put(int place, Cells cells) {
    GOLAD_UNROLL
    for (int plane = 0; plane < kPlanes; ++plane) {
      // The ages of neighbors never matter, and would fill the registers.
      if (place != 4 && plane >= kMaxColorPlanes) continue;
      const int number = tape.inputs[place * kPlanes + plane];
      if (number != 0) slot(number) = cells.plane[plane];
    }
  }

  GOLAD_FN static Word choose(Word by, Word if_set, Word if_clear) {
    return if_clear ^ (by & (if_set ^ if_clear));
  }

  /// The gate of two inputs whose table is the lowest four bits of `table`.
  GOLAD_FN static Word look_up(Word table, Word high, Word low) {
    return choose(high, choose(low, 0 - (table >> 3 & 1), 0 - (table >> 2 & 1)),
                  choose(low, 0 - (table >> 1 & 1), 0 - (table & 1)));
  }

  /// Looks the gate's table up for every bit at once, with no branch.
  GOLAD_FN void run(compiler::Tape::Step step) {
    const Word second = slot(step.second);
    const Word third = slot(step.third);
    slot(step.result) = choose(slot(step.first), look_up(step.table >> 4, second, third),
                               look_up(step.table, second, third));
  }

  GOLAD_FN Cells next_cells(Row above, Row here, Row below, Cells self) {
    slot(0) = 0;
    GOLAD_UNROLL
    for (int x = 0; x < 3; ++x) {
      put(x, above.cell[x]);
      put(3 + x, x == 1 ? self : here.cell[x]);
      put(6 + x, below.cell[x]);
    }
    for (int step = 0; step < tape.step_count; ++step) run(tape.steps[step]);
    Cells next;
    GOLAD_UNROLL
    for (int plane = 0; plane < kPlanes; ++plane) {
      const Word word = slot(tape.outputs[plane].node);
      next.plane[plane] = tape.outputs[plane].is_inverted ? ~word : word;
    }
    return next;
  }
};
