#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace golad {

/// A number of live cells. Any integer converts to one, but it turns into no integer unasked, so
/// that only this class knows how wide a count is.
class CellCount {
 public:
  constexpr CellCount() = default;
  constexpr CellCount(std::uint64_t number) : number_(number) {}

  /// On the plane, a count may be too large for `number`.
  [[nodiscard]] constexpr bool is_huge() const { return number_ >> 64 != 0; }
  [[nodiscard]] constexpr std::uint64_t number() const {
    return is_huge() ? ~std::uint64_t{0} : static_cast<std::uint64_t>(number_);
  }
  /// For shares, graphs and estimates.
  [[nodiscard]] constexpr double roughly() const {
    return is_huge() ? static_cast<double>(number_) : static_cast<double>(number());
  }

  constexpr CellCount& operator+=(CellCount more) {
    number_ += more.number_;
    return *this;
  }
  constexpr CellCount& operator-=(CellCount fewer) {
    number_ -= fewer.number_;
    return *this;
  }
  friend constexpr CellCount operator+(CellCount a, CellCount b) { return a += b; }
  friend constexpr CellCount operator-(CellCount a, CellCount b) { return a -= b; }
  friend constexpr auto operator<=>(CellCount, CellCount) = default;
  friend std::string to_string(CellCount count);
  friend std::string with_commas(CellCount count);

 private:
  unsigned __int128 number_ = 0;
};

/// "166713".
[[nodiscard]] std::string to_string(CellCount count);
/// "166,713".
[[nodiscard]] std::string with_commas(CellCount count);

}  // namespace golad
