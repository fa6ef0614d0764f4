// A texel for each block of cells, shaded as core/picture/picture.cpp does it.

layout(location = 1) uniform int planes;
layout(location = 2) uniform int block;
// The first cell, counted from the band's top; then the row of texels that it starts.
layout(location = 3) uniform ivec3 start;
// Texels across and down, and the rows of cells that there are from the first on.
layout(location = 4) uniform ivec3 extent;
// The faintest block, and the density of the brightest.
layout(location = 5) uniform vec2 shading;
layout(location = 6) uniform vec3 palette[1 + kLiveKinds];

layout(rgba8, binding = 0) writeonly uniform image2D picture;

void main() {
  ivec2 texel = ivec2(this_thread() % extent.x, this_thread() / extent.x);
  if (texel.y >= extent.y) return;
  ivec2 cell = start.xy + texel * block;
  int rows = min(block, extent.z - texel.y * block);
  Word mask = block >= 32 ? ~0u : ((1u << block) - 1u) << (cell.x % 32);
  CellTotals tally = no_tally();
  for (int word = cell.x / 32; word < min(pass.words, (cell.x + block + 31) / 32); ++word) {
    tally = tally_column(tally, planes, cell.y, rows, word, mask);
  }

  float live = 0.0;
  vec3 sum = vec3(0.0);
  for (int kind = 0; kind < kLiveKinds; ++kind) {
    live += float(tally.cells[kind]);
    sum += float(tally.cells[kind]) * palette[1 + kind];
  }
  float density = live / float(block * block);
  float brightness = min(1.0, shading.x + (1.0 - shading.x) * density / shading.y);
  vec3 color = live > 0.0 ? mix(palette[0], sum / live, brightness) : palette[0];
  imageStore(picture, texel + ivec2(0, start.z), vec4(color, 1.0));
}
