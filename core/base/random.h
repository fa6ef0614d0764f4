#pragma once

#include <cstdint>
#include <iterator>

namespace golad {

/// SplitMix64. Unlike the standard distributions it gives the same numbers on every platform, and
/// any number of independent streams start from one seed at no cost.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(mix(mix(seed + kIncrement) + stream)) {}

  constexpr std::uint64_t bits() { return mix(state_ += kIncrement); }

  /// A number from `low` to `high`, both included. The range must be far smaller than 2^64.
  constexpr std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(bits() % static_cast<std::uint64_t>(high - low + 1));
  }

  template <class Items>
  constexpr const auto& any_of(const Items& items) {
    return items[between(0, std::ssize(items) - 1)];
  }

 private:
  static constexpr std::uint64_t kIncrement = 0x9e3779b97f4a7c15;

  static constexpr std::uint64_t mix(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
  }

  std::uint64_t state_;
};

}  // namespace golad
