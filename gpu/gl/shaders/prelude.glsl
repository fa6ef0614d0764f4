// What the shared sources in kernels/ need of a target.

#define Word uint
#define Index int
#define GOLAD_FN
#define GOLAD_CONSTANT const
// NVIDIA's; other compilers ignore pragmas that they do not know.
#pragma optionNV(inline all)

layout(local_size_x = GROUP_SIZE) in;

// A long job takes several dispatches, and this says where the current one starts.
layout(location = 0) uniform int first_group;

int group() { return first_group + int(gl_WorkGroupID.x); }
int this_lane() { return int(gl_LocalInvocationID.x); }
int this_thread() { return group() * GROUP_SIZE + this_lane(); }

Word funnel(Word low, Word high, int by) { return (low >> by) | (high << (32 - by)); }
Word count_bits(Word word) { return Word(bitCount(word)); }
