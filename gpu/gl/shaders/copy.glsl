// Copies a rectangle of words, in every plane, between a band and the staging buffer.

layout(std430, binding = 0) readonly buffer From { Word from[]; };
layout(std430, binding = 3) writeonly buffer To { Word to[]; };

// Words, planes and rows.
layout(location = 1) uniform ivec3 extent;
// The first word, and the pitches of planes and of rows.
layout(location = 2) uniform ivec3 from_layout;
layout(location = 3) uniform ivec3 to_layout;

void main() {
  int word = this_thread() % extent.x;
  int plane = this_thread() / extent.x % extent.y;
  int row = this_thread() / extent.x / extent.y;
  if (row >= extent.z) return;
  to[to_layout.x + plane * to_layout.y + row * to_layout.z + word] =
      from[from_layout.x + plane * from_layout.y + row * from_layout.z + word];
}
