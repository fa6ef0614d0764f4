#pragma once

#include <string>
#include <string_view>

namespace golad::gl {

/// `source`, with each loop after a `GOLAD_UNROLL` written out. GLSL has no way to ask for that,
/// and where a compiler keeps a loop, the arrays that it indexes leave the registers.
///
/// Such a loop reads `for (int NAME = 0; NAME < BOUND; ++NAME)`, and neither breaks nor continues.
/// `BOUND` is an `int` constant of `source`, made of numbers and other such by `+` or `*`.
[[nodiscard]] std::string unrolled(std::string_view source);

}  // namespace golad::gl
