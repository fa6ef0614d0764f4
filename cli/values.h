#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/board/geometry.h"
#include "core/stepping/rule.h"
#include "gpu/backends.h"

// The values that options take. Each parser throws `BadInput`.

namespace golad::cli {

/// Plain decimal, from `least` to `most`.
[[nodiscard]] std::uint64_t parse_count(std::string_view text, std::uint64_t least,
                                        std::uint64_t most);
[[nodiscard]] double parse_density(std::string_view text);
/// "640x480", or one number for a square.
[[nodiscard]] Size parse_size(std::string_view text);
[[nodiscard]] Edges parse_edges(std::string_view text);
[[nodiscard]] Backend parse_backend(std::string_view text);

}  // namespace golad::cli
