#pragma once

#include "core/picture/picture.h"

namespace golad {

/// Each pixel is the mean of the area that it covers. `size` is no larger than the picture's.
[[nodiscard]] Picture shrunk(const Picture& picture, Size size);

}  // namespace golad
