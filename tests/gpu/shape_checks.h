#pragma once

#include "gpu/device/device_stepper.h"

namespace golad::gpu {

struct BoardKind {
  Rule rule;
  int colors;
  bool has_gray;
};

/// It has B0, so whatever leaks in from beyond a dead edge shows.
inline constexpr Rule kLeakyRule{counts({0, 3, 6}), counts({2, 3})};
inline constexpr std::array<BoardKind, kernels::kCircuitCount> kEveryCircuit{
    {{kLife, 1, false},
     {kLife, 2, false},
     {kLife, 2, true},
     {kQuadLife, 4, true},
     {kLeakyRule, 1, false},
     {kLeakyRule, 2, true},
     {kLeakyRule, 4, true}}};

[[nodiscard]] ChooseMethod always(Plan plan);

/// Two passes on a board of three strips across, with both kinds of edges, against the reference.
/// The stepper's strips must be 18 rows tall.
void check_shape(Stepper& stepper, StripShape shape, Rule rule, int colors, bool has_gray);

/// Gliders, a blinker and small soups on a wide board that is otherwise still, through edits, a
/// new rule and single generations, with both kinds of edges. Most of the board must be skipped.
void check_skipping(std::unique_ptr<Device> device);

}  // namespace golad::gpu
