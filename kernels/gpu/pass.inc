// What a GPU kernel knows of the board, or of one band of it. `Index` has 64 bits in CUDA; in GLSL
// it has 32, and bands are cut to suit.

struct Pass {
  Index rows;
  // 32-bit words that hold a row of one plane, and how many cells the last one has.
  Index words;
  Index tail;
  // Words from one plane to the next, and from one row to the next.
  Index plane_pitch;
  Index row_pitch;
  Index strips_across;
  Index strip_rows;
  // Whether each edge is dead. Above and below there may be another band, or the torus's far side.
  Index dead_sides;
  Index dead_above;
  Index dead_below;
};
