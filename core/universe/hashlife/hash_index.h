#pragma once

#include <algorithm>
#include <atomic>
#include <bit>

#include "core/universe/hashlife/node.h"

namespace golad::hashlife {

/// Whether other threads use the same forest just now. Without them, a plain store does the work of
/// an atomic exchange.
enum class Sharing : bool { Alone, WithOthers };

constexpr Sharing sharing_among(int threads) {
  return threads > 1 ? Sharing::WithOthers : Sharing::Alone;
}

/// Sets `word` if it is still `expected`, and otherwise sets `expected` to what it has become.
inline bool replace_word(std::atomic<std::uint32_t>& word, std::uint32_t& expected,
                         std::uint32_t wanted, Sharing sharing) {
  if (sharing == Sharing::WithOthers) return word.compare_exchange_strong(expected, wanted);
  word.store(wanted, std::memory_order_relaxed);
  return true;
}

/// Takes the word from other cores' caches ahead of `replace_word`, which would wait for that.
inline void prefetch_to_replace(const std::atomic<std::uint32_t>& word) {
#ifdef __x86_64__
  // The built-in asks only to read, unless it may assume a later CPU. Earlier ones skip this.
  asm volatile("prefetchw %0" : : "m"(word));
#else
  __builtin_prefetch(&word, 1);
#endif
}

/// Finds the numbers of squares by their hashes, for any threads at once. The high bits of a hash
/// choose a slot. The slot holds the other bits above the number, so that a search seldom looks at
/// the wrong square. It is a view of the slots, so a loop can keep a copy in registers.
class HashIndex {
 public:
  /// `words` hold 2^`bits` slots.
  HashIndex(std::uint64_t* words, int bits)
      : slots_(reinterpret_cast<std::atomic<std::uint32_t>*>(words)),
        size_(std::uint64_t{1} << bits) {}

  [[nodiscard]] int bits() const { return std::countr_zero(size_); }
  /// Its numbers must be below this, which keeps half of the slots empty.
  [[nodiscard]] std::size_t capacity() const { return size_ / 2; }

  void prefetch(std::uint32_t hash) const { __builtin_prefetch(&slots_[home_of(hash)]); }
  void prefetch_to_add(std::uint32_t hash) const { prefetch_to_replace(slots_[home_of(hash)]); }

  /// Likely to be what `find_or_add` gives, or else 0. It takes no branch.
  [[nodiscard]] Id guess(std::uint32_t hash) const {
    const std::uint32_t home = home_of(hash);
    const std::uint32_t tag = tag_of(hash);
    const Id number = std::min(slot(home).load(std::memory_order_acquire) ^ tag,
                               slot(home + 1).load(std::memory_order_acquire) ^ tag);
    return number & -static_cast<Id>(number < size_);
  }

  /// The number that `matches`, or else that of the square which `make` writes. If another thread
  /// adds the same square first, the one that was made is not used.
  template <class Matches, class Make>
  [[gnu::always_inline]] Id find_or_add(std::uint32_t hash, Sharing sharing, Matches matches,
                                        Make make) const {
    const std::uint32_t tag = tag_of(hash);
    for (std::uint32_t at = home_of(hash);; ++at) {
      std::uint32_t found = slot(at).load(std::memory_order_acquire);
      if (found == 0) {
        const Id number = make();
        if (replace_word(slot(at), found, tag | number, sharing)) return number;
      }
      if ((found ^ tag) < size_ && matches(found ^ tag)) return found ^ tag;
    }
  }

 private:
  [[nodiscard]] std::uint32_t home_of(std::uint32_t hash) const { return hash * size_ >> 32; }
  [[nodiscard]] std::uint32_t tag_of(std::uint32_t hash) const { return hash * size_; }
  [[nodiscard]] std::atomic<std::uint32_t>& slot(std::uint32_t at) const {
    return slots_[at & (size_ - 1)];
  }

  std::atomic<std::uint32_t>* slots_;
  std::uint64_t size_;
};

}  // namespace golad::hashlife
