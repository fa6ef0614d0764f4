#pragma once

#include "core/stepping/stepper.h"

// What every backend must pass.

namespace golad {

/// Seeded trials against the reference stepper.
void check_trials(Stepper& stepper, std::uint64_t seed, int count);

/// Boards of several tiles both ways, in every circuit, against the CPU backend on one thread.
void check_large_boards(Stepper& stepper, Size size, std::uint64_t generations);

/// A new rule and new edges apply to the board that is loaded.
void check_rule_changes(Stepper& stepper);

/// The boards in GOLAD_TEST_DATA. Skips the test where that is absent.
void check_recorded_boards(Stepper& stepper);

}  // namespace golad
