#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/platform/memory.h"
#include "core/universe/hashlife/hash_index.h"
#include "core/universe/hashlife/stop_check.h"

namespace golad::hashlife {

/// Unused numbers of a `SquareTable`, which one thread may give to new squares. The last is next.
struct NumberStock {
  std::vector<Id> numbers;
  /// How many it had when the table last counted them.
  std::size_t counted = 0;
};

/// Numbered squares of one size in bytes, each of which is there once. Number 0 is all zeros. A
/// square keeps its number, and new ones lie together.
///
/// Threads that have stocks may find and add squares at once. The table grows and loses squares
/// only while no stock is lent, so nothing moves under them.
class SquareTable {
 public:
  /// The most memory that the index takes for a square, which is while a collection replaces an
  /// index that has just doubled.
  static constexpr std::size_t kMostIndexBytes = 32;
  /// Gives the hash of each of some squares.
  using HashAll = std::function<void(std::span<const Id> numbers, std::uint32_t* hashes)>;

  SquareTable(std::size_t square_bytes, HashAll hash_all, const StopCheck& stop_check);

  [[nodiscard]] std::byte* data() const { return first_; }
  [[nodiscard]] HashIndex index() const { return index_; }
  /// One more than the highest number that was ever given out.
  [[nodiscard]] Id end() const { return end_; }
  /// Without what has been made from a stock since it was counted.
  [[nodiscard]] std::size_t count() const { return end_ - unused_.numbers.size() - lent_; }

  /// The number that `matches`, or else one from `stock`, whose square `write` fills in.
  template <class Matches, class Write>
  [[gnu::always_inline]] Id find_or_add(std::uint32_t hash, NumberStock& stock, Sharing sharing,
                                        Matches matches, Write write) {
    const Id next = stock.numbers.back();
    const Id number = index_.find_or_add(hash, sharing, matches, [&] {
      write(next);
      return next;
    });
    if (number == next) stock.numbers.pop_back();
    return number;
  }
  /// A stock with a number in it, for use while none is lent. The table may grow for it.
  [[nodiscard]] NumberStock& own_stock();

  /// Grows until each of so many threads can be lent a stock of at least `least` numbers.
  void reserve(std::size_t least, int threads);
  /// Fills `stock` up, and says whether there was room for `least` numbers.
  [[nodiscard]] bool lend(NumberStock& stock, std::size_t least, int threads);
  void take_back(NumberStock& stock);

  /// Frees all other squares. If that is abandoned, it has freed none.
  void keep_only(const std::vector<bool>& kept, int threads);

 private:
  static constexpr std::size_t kFirstCapacity = 64;

  [[nodiscard]] std::size_t stock_size(std::size_t least, int threads) const;
  void grow_to(std::size_t squares, int threads);
  void replace_index(const std::vector<bool>& squares, int bits, int threads);

  std::size_t square_bytes_;
  HashAll hash_all_;
  const StopCheck& stop_check_;
  GrowingBlock block_;
  std::byte* first_ = nullptr;
  /// Whole pages, since the heap would keep the memory of each index that is replaced.
  std::unique_ptr<GrowingBlock> slots_;
  HashIndex index_{nullptr, 0};
  /// Of the block, in squares.
  std::size_t capacity_ = 0;
  // What lending changes has a cache line of its own, since all threads read the rest.
  alignas(64) Id end_ = 1;
  NumberStock unused_;
  std::size_t lent_ = 0;
};

}  // namespace golad::hashlife
