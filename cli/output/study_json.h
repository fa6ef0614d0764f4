#pragma once

#include "core/study/matchup.h"

namespace golad::cli {

/// Outside scripts read its keys, so they never change or go away.
void print_json(std::span<const study::Finding> findings);

}  // namespace golad::cli
