#pragma once

#include <concepts>
#include <cstdint>

namespace golad {

// Division that is also right left of zero. Each divisor must be positive.

constexpr std::int64_t floor_mod(std::int64_t value, std::int64_t divisor) {
  const std::int64_t rest = value % divisor;
  return rest < 0 ? rest + divisor : rest;
}

constexpr std::int64_t floor_div(std::int64_t value, std::int64_t divisor) {
  return (value - floor_mod(value, divisor)) / divisor;
}

constexpr std::int64_t ceil_div(std::int64_t value, std::int64_t divisor) {
  return floor_div(value + divisor - 1, divisor);
}

constexpr std::int64_t round_up(std::int64_t value, std::int64_t multiple) {
  return ceil_div(value, multiple) * multiple;
}

/// The quotient of two whole numbers, not rounded.
constexpr double ratio(std::integral auto part, std::integral auto whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace golad
