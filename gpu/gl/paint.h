#pragma once

#include <optional>

#include "core/picture/palette.h"
#include "core/stepping/stepper.h"
#include "gpu/gl/objects.h"

namespace golad::gl {

/// What `draw_board` makes of `region`, drawn on the GPU and left there, finished. The region
/// starts on a block, and ends on one or at the board's edge. Gives nothing if the stepper is not
/// an OpenGL one, or the view is beyond the shader.
[[nodiscard]] std::optional<Texture> paint(Stepper& stepper, Rect region, std::int64_t block,
                                           const Palette& palette);

}  // namespace golad::gl
