#include <algorithm>
#include <bit>
#include <utility>

#include "core/platform/popcount.h"
#include "core/solver/retrograde/key_set.h"

namespace golad::solver {
namespace {

constexpr std::size_t kDenseBatch = 1 << 20;

constexpr std::uint64_t bit_of(Key key) { return std::uint64_t{1} << key % 64; }

/// True for the one thread that sets it.
bool set_bit(const Words& words, Key key) {
  const std::atomic_ref word(words[key / 64]);
  return (word.load(std::memory_order_relaxed) & bit_of(key)) == 0 &&
         (word.fetch_or(bit_of(key), std::memory_order_relaxed) & bit_of(key)) == 0;
}

void append_keys(std::size_t word, std::uint64_t bits, Keys& keys) {
  for (; bits != 0; bits &= bits - 1) keys.push_back(word * 64 + std::countr_zero(bits));
}

/// 32 keys, and how many come before them, so that a slot costs one cache miss.
struct RankedBits {
  std::uint32_t bits;
  Slot before;
};

GOLAD_FAST_POPCOUNT void rank_bits(const std::uint64_t* words, std::size_t count,
                                   std::uint64_t* ranked) {
  Slot before = 0;
  for (std::size_t half = 0; half < 2 * count; ++half) {
    const auto bits = static_cast<std::uint32_t>(words[half / 2] >> half % 2 * 32);
    ranked[half] = std::bit_cast<std::uint64_t>(RankedBits{bits, before});
    before += std::popcount(bits);
  }
}

GOLAD_FAST_POPCOUNT void find_slots(const std::uint64_t* ranked, std::span<const Key> keys,
                                    Slot* slots) {
  with_prefetch(
      keys.size(), [&](std::size_t at) { return &ranked[keys[at] / 32]; },
      [&](std::size_t at) {
        const auto entry = std::bit_cast<RankedBits>(ranked[keys[at] / 32]);
        const std::uint32_t up_to_key = entry.bits << (31 - keys[at] % 32);
        const Slot missing = (up_to_key >> 31) - 1;
        slots[at] = (entry.before + std::popcount(up_to_key) - 1) | missing;
      });
}

class DenseSet final : public KeySet {
 public:
  DenseSet(Key key_count, int threads, MemoryBudget& budget)
      : words_(key_count / 64 + 1), added_(threads) {
    budget.take(3 * bitmap_bytes());
    for (Words* bitmap : {&open_, &waiting_, &finals_}) *bitmap = allocate_words(words_);
  }

  void add(std::span<const Key> open, std::span<const Key> finals, int thread) override {
    AddedKeys& added = added_[thread];
    with_prefetch(
        open.size(), [&](std::size_t at) { return &open_[open[at] / 64]; },
        [&](std::size_t at) {
          if (set_bit(open_, open[at])) added.fresh.push_back(open[at]);
        });
    with_prefetch(
        added.fresh.size(), [&](std::size_t at) { return &waiting_[added.fresh[at] / 64]; },
        [&](std::size_t at) { set_bit(waiting_, added.fresh[at]); });
    added.open += added.fresh.size();
    added.fresh.clear();
    with_prefetch(
        finals.size(), [&](std::size_t at) { return &finals_[finals[at] / 64]; },
        [&](std::size_t at) { added.finals += set_bit(finals_, finals[at]) ? 1 : 0; });
  }

  /// Goes round and round the keys. Neighboring keys have neighboring successors, so this order
  /// misses the cache far less than that of discovery.
  void take_waiting(Keys& batch, MemoryBudget& /*budget*/) override {
    batch.clear();
    const std::size_t wanted = std::min(kDenseBatch, open_count() - taken_);
    while (batch.size() < wanted) {
      const std::uint64_t* next = std::find_if(&waiting_[cursor_], waiting_.get() + words_,
                                               [](std::uint64_t bits) { return bits != 0; });
      cursor_ = next - waiting_.get();
      if (cursor_ == words_) {
        cursor_ = 0;
      } else {
        append_keys(cursor_, std::exchange(waiting_[cursor_], 0), batch);
      }
    }
    taken_ += batch.size();
  }

  void seal(MemoryBudget& budget) override {
    waiting_.reset();
    finals_.reset();
    ranked_ = allocate_words(2 * words_);
    rank_bits(open_.get(), words_, ranked_.get());
    open_.reset();
    budget.give_back(bitmap_bytes());
  }

  [[nodiscard]] std::size_t open_count() const override { return total(&AddedKeys::open); }
  [[nodiscard]] std::size_t final_count() const override { return total(&AddedKeys::finals); }

  void find(std::span<const Key> keys, Slots& slots) const override {
    slots.resize(keys.size());
    find_slots(ranked_.get(), keys, slots.data());
  }

  [[nodiscard]] Keys keys_in(std::size_t first, std::size_t last) const override {
    const auto begins_by_first = [&](std::uint64_t entry) {
      return std::bit_cast<RankedBits>(entry).before <= first;
    };
    const std::uint64_t* entries = ranked_.get();
    std::size_t at = std::partition_point(entries, entries + 2 * words_, begins_by_first) - entries;
    Keys keys;
    keys.reserve(last - first);
    for (--at; keys.size() < last - first; ++at) {
      const auto entry = std::bit_cast<RankedBits>(entries[at]);
      Slot slot = entry.before;
      for (std::uint32_t bits = entry.bits; bits != 0 && slot < last; bits &= bits - 1, ++slot) {
        if (slot >= first) keys.push_back(at * 32 + std::countr_zero(bits));
      }
    }
    return keys;
  }

 private:
  struct AddedKeys {
    std::size_t open = 0;
    std::size_t finals = 0;
    Keys fresh;
  };

  [[nodiscard]] std::size_t bitmap_bytes() const { return words_ * sizeof(std::uint64_t); }

  [[nodiscard]] std::size_t total(std::size_t AddedKeys::*count) const {
    std::size_t sum = 0;
    for (const AddedKeys& added : added_) sum += added.*count;
    return sum;
  }

  std::size_t words_;
  std::vector<PerThread<AddedKeys>> added_;
  // Until it is sealed.
  Words open_;
  Words waiting_;
  Words finals_;
  std::size_t cursor_ = 0;
  std::size_t taken_ = 0;
  /// From then on. Each word is a `RankedBits`.
  Words ranked_;
};

}  // namespace

std::unique_ptr<KeySet> make_dense_set(Key key_count, int threads, MemoryBudget& budget) {
  return std::make_unique<DenseSet>(key_count, threads, budget);
}

}  // namespace golad::solver
