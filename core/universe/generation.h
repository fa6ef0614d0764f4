#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace golad {

/// Which generation a pattern is in. A number of generations is a plain integer, so that the two
/// cannot be mistaken for each other.
class Generation {
 public:
  constexpr Generation() = default;
  constexpr explicit Generation(std::uint64_t number) : number_(number) {}

  [[nodiscard]] constexpr std::uint64_t number() const { return number_; }

  constexpr Generation& operator+=(std::uint64_t generations) {
    number_ += generations;
    return *this;
  }
  friend constexpr Generation operator+(Generation from, std::uint64_t generations) {
    return from += generations;
  }
  /// Never before generation 0.
  friend constexpr Generation operator-(Generation from, std::uint64_t generations) {
    return Generation(from.number_ > generations ? from.number_ - generations : 0);
  }
  friend constexpr std::uint64_t operator-(Generation later, Generation earlier) {
    return later.number_ - earlier.number_;
  }
  friend constexpr auto operator<=>(Generation, Generation) = default;

 private:
  std::uint64_t number_ = 0;
};

/// "1,103".
[[nodiscard]] std::string with_commas(Generation generation);

}  // namespace golad
