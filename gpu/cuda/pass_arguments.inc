// What every kernel is told of the board. The host, nvcc and NVRTC all take its layout from here.

struct PassArguments {
  PassGeometry pass;
  const unsigned* from;
  unsigned* to;
  // The stamps are null in a pass that is not watched.
  StripWatch watch;
  const unsigned* stamps;
  unsigned* next_stamps;
};
