#pragma once

#include <cstring>
#include <vector>

#include "core/platform/memory.h"

namespace golad::hashlife {

/// Numbered items of one size, in a block that may move when one is added. Item 0 is all zeros.
class ItemArray {
 public:
  explicit ItemArray(std::size_t item_bytes) : item_bytes_(item_bytes) {
    grow();
    std::memset(first_, 0, item_bytes_);
  }

  [[nodiscard]] std::byte* data() const { return first_; }
  /// One more than the highest number that was ever given out.
  [[nodiscard]] std::uint32_t end() const { return end_; }

  std::uint32_t add() {
    if (!unused_.empty()) {
      const std::uint32_t number = unused_.back();
      unused_.pop_back();
      return number;
    }
    if (end_ == capacity_) grow();
    return end_++;
  }

  /// The lowest numbers are given out again first, so that new items lie together.
  void keep_only(const std::vector<bool>& kept) {
    unused_.clear();
    for (std::uint32_t number = end_ - 1; number > 0; --number) {
      if (!kept[number]) unused_.push_back(number);
    }
  }

 private:
  [[gnu::noinline]] void grow() {
    constexpr std::size_t kFirstCapacity = 64;
    const std::size_t capacity = std::max(kFirstCapacity, capacity_ + capacity_ / 2);
    first_ = block_.resize(capacity * item_bytes_);
    capacity_ = capacity;
  }

  std::size_t item_bytes_;
  GrowingBlock block_;
  std::byte* first_ = nullptr;
  std::size_t capacity_ = 0;
  std::uint32_t end_ = 1;
  std::vector<std::uint32_t> unused_;
};

}  // namespace golad::hashlife
