// One color: no vote and no gray.

GOLAD_CONSTANT int kStoredPlanes = 1;
GOLAD_CONSTANT int kPlanes = 1;

struct Cells {
  Word plane[kPlanes];
};

GOLAD_FN Cells from_stored(Cells cells) { return cells; }
GOLAD_FN Cells to_stored(Cells cells) { return cells; }
GOLAD_FN Word is_live(Cells cells) { return cells.plane[0]; }

struct Row {
  Sum live;
};

GOLAD_FN Row sum_row(Cells left, Cells middle, Cells right) {
  Row row;
  row.live = add(left.plane[0], middle.plane[0], right.plane[0]);
  return row;
}

GOLAD_FN Cells next_cells(Row outer, Row upper, Row lower, Cells self) {
  Cells next;
  next.plane[0] = lives(outer.live, upper.live, lower.live, self.plane[0]);
  return next;
}
