#pragma once

#include "core/base/random.h"
#include "core/rules/rule.h"

namespace golad {

/// For trials: Life, or one of any family that can run in so many colors.
[[nodiscard]] Rule random_rule(Random& random, int colors);

}  // namespace golad
