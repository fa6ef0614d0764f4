// What a GPU kernel knows of the board, or of one band of it. `Index` has 32 bits, since each
// operation on 64 takes two of the instructions that the gates need.

struct PassGeometry {
  Index rows;
  // 32-bit words that hold a row of one plane, and how many cells the last one has.
  Index words;
  Index tail;
  // Words from one plane to the next, and from one row to the next.
  Index plane_pitch;
  Index row_pitch;
  Index strips_across;
  Index strip_rows;
  Index dead_sides;
  // The rows that are not beyond a dead edge. Above and below the band there may be another one, or
  // the torus's far side.
  Index first_live_row;
  Index live_rows;
  // A row that is shorter than a word, times `copies`, is as many of itself as fit, against the
  // word's high end and with `gap` bits left over. For a longer row they are 1 and 0.
  Index copies;
  Index gap;
};

// Which strips a pass steps, as settling.inc keeps track of them.
struct StripWatch {
  // A strip is due if it has this stamp. With 0, all are.
  Index due_stamp;
  Index next_stamp;
  // Strips are numbered over the whole board: the band's first, and the rows of all.
  Index first_strip;
  Index strips_down;
  // The words that a strip stores of each row, and the board's planes.
  Index strip_words;
  Index planes;
};
