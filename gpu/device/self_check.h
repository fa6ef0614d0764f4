#pragma once

#include "gpu/device/device.h"

namespace golad::gpu {

/// Has `device` step and count a small board: a pass of `shape`, and then a single generation.
/// Throws `Failure` if `judge` gets another result.
void check_device(Device& device, Stepper& judge, int colors, Automaton automaton,
                  const Recipe& recipe, StripShape shape);

/// The same for each shape of each built-in circuit, and of some compiled ones, with both
/// kinds of edges.
void check_every_shape(Device& device, Stepper& judge);

}  // namespace golad::gpu
