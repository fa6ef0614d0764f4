layout(location = 1) uniform int color_planes;
layout(location = 2) uniform int planes;
layout(std430, binding = 3) buffer Totals { Word totals[kLiveKinds]; };

shared Word group_totals[kLiveKinds];

void main() {
  CellTotals tally = tally_share(color_planes, planes, this_thread());
  if (this_lane() < kLiveKinds) group_totals[this_lane()] = 0u;
  memoryBarrierShared();
  barrier();
  for (int kind = 0; kind < kLiveKinds; ++kind) atomicAdd(group_totals[kind], tally.cells[kind]);
  memoryBarrierShared();
  barrier();
  if (this_lane() < kLiveKinds) atomicAdd(totals[this_lane()], group_totals[this_lane()]);
}
