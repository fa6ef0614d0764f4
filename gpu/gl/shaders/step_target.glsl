// What kernels/gpu/strip.inc needs besides reading. OpenGL 4.3 has no shuffles, so lanes trade
// words through shared memory.

layout(std430, binding = 3) writeonly buffer Next { Word next_board[]; };

void store_word_if(bool wanted, Index row, int plane, Index word, Word value) {
  if (wanted) next_board[index_of(row, plane, word)] = value;
}

struct RowPair {
  Cells even;
  Cells odd;
};

// Stages take turns with two trays, so one barrier a stage is enough.
shared uvec2 trays[2 * kPlanes * kLanes];

RowPair from_next_lane(int stage, Cells even, Cells odd) {
  int tray = stage % 2 * kPlanes * kLanes;
  if (kGenerations == 1) barrier();
  GOLAD_UNROLL
  for (int plane = 0; plane < kPlanes; ++plane) {
    trays[tray + plane * kLanes + this_lane()] = uvec2(even.plane[plane], odd.plane[plane]);
  }
  memoryBarrierShared();
  barrier();
  RowPair next;
  GOLAD_UNROLL
  for (int plane = 0; plane < kPlanes; ++plane) {
    uvec2 words = trays[tray + plane * kLanes + (this_lane() + 1) % kLanes];
    next.even.plane[plane] = words.x;
    next.odd.plane[plane] = words.y;
  }
  return next;
}
