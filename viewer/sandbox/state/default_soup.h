#pragma once

#include "core/board/geometry.h"

namespace golad::viewer {

inline constexpr Size kDefaultSoup{2048, 2048};

}  // namespace golad::viewer
