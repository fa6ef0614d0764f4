#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/board/palette.h"

namespace golad {

/// Numbers colors as they come, for a file with a palette.
class ColorIndex {
 public:
  static constexpr std::size_t kMostColors = 256;

  /// Colors that differ only in so many low bits of each channel get the number of the first.
  explicit ColorIndex(int ignored_bits = 0) : mask_(0x01010101U * (0xffU << ignored_bits & 0xff)) {}

  /// Gives nothing for a new color once the palette is full.
  [[nodiscard]] std::optional<std::uint8_t> number_of(Color color) {
    const std::uint32_t key = std::bit_cast<std::uint32_t>(color) & mask_;
    std::size_t place = key * 0x9e3779b1U >> (32 - kSlotBits);
    for (; slots_[place].is_taken; place = (place + 1) % slots_.size()) {
      if (slots_[place].key == key) return slots_[place].number;
    }
    if (colors_.size() == kMostColors) return std::nullopt;
    slots_[place] = {key, static_cast<std::uint8_t>(colors_.size()), true};
    colors_.push_back(color);
    return slots_[place].number;
  }

  [[nodiscard]] const std::vector<Color>& colors() const { return colors_; }

 private:
  static constexpr int kSlotBits = 11;

  struct Slot {
    std::uint32_t key = 0;
    std::uint8_t number = 0;
    bool is_taken = false;
  };

  std::uint32_t mask_;
  std::array<Slot, 1 << kSlotBits> slots_{};
  std::vector<Color> colors_;
};

}  // namespace golad
