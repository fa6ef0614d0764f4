#pragma once

#include "commands/bench/comparison.h"
#include "commands/bench/machine.h"

namespace golad {

/// An SVG as wide as a slide, with a panel for each rule and number of colors: lines of speed
/// against size, or bars if there is one size.
[[nodiscard]] std::string speed_chart(const Comparison& comparison, const Machine& machine,
                                      Transfers transfers);

}  // namespace golad
