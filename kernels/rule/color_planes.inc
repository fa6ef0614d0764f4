// The planes that both circuits for four colors work on: one for each of red, blue, green and
// yellow, and one for live. A live cell of no color is gray.

GOLAD_CONSTANT int kStoredPlanes = 3;
GOLAD_CONSTANT int kColors = 4;
GOLAD_CONSTANT int kLive = 4;
GOLAD_CONSTANT int kPlanes = 5;

struct Cells {
  Word plane[kPlanes];
};

GOLAD_FN Cells from_stored(Cells stored) {
  Word red_or_green = stored.plane[0] & ~stored.plane[1];
  Word blue_or_yellow = stored.plane[1] & ~stored.plane[0];
  Cells cells;
  cells.plane[0] = red_or_green & ~stored.plane[2];
  cells.plane[1] = blue_or_yellow & ~stored.plane[2];
  cells.plane[2] = red_or_green & stored.plane[2];
  cells.plane[3] = blue_or_yellow & stored.plane[2];
  cells.plane[kLive] = stored.plane[0] | stored.plane[1];
  return cells;
}

GOLAD_FN Cells to_stored(Cells cells) {
  Cells stored = cells;
  stored.plane[0] = cells.plane[kLive] & ~(cells.plane[1] | cells.plane[3]);
  stored.plane[1] = cells.plane[kLive] & ~(cells.plane[0] | cells.plane[2]);
  stored.plane[2] = cells.plane[2] | cells.plane[3];
  return stored;
}

GOLAD_FN Word is_live(Cells cells) { return cells.plane[kLive]; }

GOLAD_FN Sum sum_plane(int plane, Cells left, Cells middle, Cells right) {
  return add(left.plane[plane], middle.plane[plane], right.plane[plane]);
}

GOLAD_FN Word two_or_more_colors(Cells cells) {
  return ((cells.plane[0] ^ cells.plane[1]) & (cells.plane[2] ^ cells.plane[3])) |
         (cells.plane[0] & cells.plane[1]) | (cells.plane[2] & cells.plane[3]);
}

// The next generation: survivors keep their color, and newborns take the one in `winner`.
GOLAD_FN Cells paint(Word live, Cells winner, Cells self) {
  Word born = live & ~self.plane[kLive];
  Cells next;
  next.plane[kLive] = live;
  GOLAD_UNROLL
  for (int color = 0; color < kColors; ++color) {
    next.plane[color] = (live & self.plane[color]) | (born & winner.plane[color]);
  }
  return next;
}
