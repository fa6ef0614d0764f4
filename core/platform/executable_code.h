#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace golad {

/// A copy of `code` that can be run and not written. Null if the system forbids that.
[[nodiscard]] std::shared_ptr<void> as_executable(std::span<const std::uint8_t> code);

}  // namespace golad
