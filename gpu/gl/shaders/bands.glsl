// Reading one band of a board, and the rows next to it. With one band, all three are the same.

layout(std140, binding = 0) uniform Arguments {
  PassGeometry pass;
  ivec4 neighbor_rows;
};

layout(std430, binding = 0) readonly buffer Own { Word own[]; };
layout(std430, binding = 1) readonly buffer Above { Word band_above[]; };
layout(std430, binding = 2) readonly buffer Below { Word band_below[]; };

Index index_of(Index row, int plane, Index word) {
  return row * pass.row_pitch + plane * pass.plane_pitch + word;
}

Word load_word(Index row, int plane, Index word) { return own[index_of(row, plane, word)]; }

// Brings a row within one band of this one.
Index resolve_row(Index row) {
  if (row < 0) return -1 - (-1 - row) % neighbor_rows.x;
  return row < pass.rows ? row : pass.rows + (row - pass.rows) % neighbor_rows.y;
}

Index row_after(Index row) { return row + 1 == pass.rows + neighbor_rows.y ? pass.rows : row + 1; }

Word load_outer_word(Index row, int plane, Index word) {
  if (row < 0) return band_above[index_of(neighbor_rows.x + row, plane, word)];
  if (row < pass.rows) return load_word(row, plane, word);
  return band_below[index_of(row - pass.rows, plane, word)];
}
