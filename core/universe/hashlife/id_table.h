#pragma once

#include <algorithm>

#include "core/platform/memory.h"
#include "core/universe/hashlife/node.h"
#include "core/universe/hashlife/stop_check.h"

namespace golad::hashlife {

/// Finds squares by their hash. A slot holds the hash above the id, so that a search seldom looks
/// at the wrong square, and growing looks at none.
class IdTable {
 public:
  /// The most memory that an id takes, which is while the table doubles.
  static constexpr std::size_t kMostBytes = 24;

  explicit IdTable(StopCheck& stop_check) : stop_check_(stop_check) {}

  void prefetch(std::uint32_t hash) const { __builtin_prefetch(&slots_[hash >> shift_]); }
  /// Likely to be what `find_or_add` gives, or else `kEmpty`.
  [[nodiscard]] Id guess(std::uint32_t hash) const {
    const std::uint64_t slot = slots_[hash >> shift_];
    return slot >> 32 == hash ? static_cast<Id>(slot) : kEmpty;
  }

  template <class Matches, class Make>
  [[gnu::always_inline]] Id find_or_add(std::uint32_t hash, Matches matches, Make make) {
    std::size_t at = hash >> shift_;
    for (; slots_[at] != 0; at = (at + 1) & mask_) {
      if (slots_[at] >> 32 == hash && matches(static_cast<Id>(slots_[at])))
        return static_cast<Id>(slots_[at]);
    }
    const Id id = make();
    slots_[at] = std::uint64_t{hash} << 32 | id;
    if (++count_ > mask_ - mask_ / 4) rebuild(shift_ - 1, [](Id) { return true; });
    return id;
  }

  /// `count` ids are kept.
  template <class Keeps>
  void keep_only(std::size_t count, Keeps keeps) {
    int shift = kFirstShift;
    while (std::size_t{1} << (31 - shift) < count) --shift;
    rebuild(shift, keeps);
    count_ = count;
  }

 private:
  static constexpr int kFirstShift = 24;

  template <class Keeps>
  [[gnu::noinline]] void rebuild(int shift, Keeps keeps) {
    const std::size_t mask = ~std::uint32_t{0} >> shift;
    Words slots = allocate_words(mask + 1);
    std::for_each_n(slots_.get(), mask_ + 1, [&](std::uint64_t slot) {
      stop_check_.tick();
      if (slot == 0 || !keeps(static_cast<Id>(slot))) return;
      std::size_t at = slot >> 32 >> shift;
      while (slots[at] != 0) at = (at + 1) & mask;
      slots[at] = slot;
    });
    slots_ = std::move(slots);
    shift_ = shift;
    mask_ = mask;
  }

  StopCheck& stop_check_;
  int shift_ = kFirstShift;
  std::size_t mask_ = ~std::uint32_t{0} >> kFirstShift;
  Words slots_ = allocate_words(mask_ + 1);
  std::size_t count_ = 0;
};

}  // namespace golad::hashlife
