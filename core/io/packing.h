#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace golad {

// Quick compression, as zstd frames.

[[nodiscard]] std::string pack(std::span<const std::byte> plain);
/// Gives how much of `room` it filled, or nothing if the frame is damaged or too large for it.
[[nodiscard]] std::optional<std::size_t> unpack(std::string_view packed, std::span<std::byte> room);
/// The most that `pack` makes of so many bytes.
[[nodiscard]] std::size_t largest_packed_size(std::size_t bytes);

}  // namespace golad
