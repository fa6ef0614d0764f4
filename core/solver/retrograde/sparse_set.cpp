#include <algorithm>
#include <utility>

#include "core/base/error.h"
#include "core/solver/retrograde/key_set.h"

namespace golad::solver {
namespace {

constexpr std::size_t kSparseBatch = 1 << 13;

/// Open addressing, at most half full. Threads only read the table: they put aside the keys that it
/// lacks, which are few, and those go in between batches. So it needs no locks, and can grow.
class SparseSet final : public KeySet {
 public:
  explicit SparseSet(int threads) : lacking_(threads) {}

  void add(std::span<const Key> open, std::span<const Key> finals, int thread) override {
    const auto put_aside = [&](std::span<const Key> keys, Keys& lacking) {
      for_each_place(keys, [&](std::size_t at, std::size_t place) {
        if (table_[place] == kEmpty) lacking.push_back(keys[at]);
      });
    };
    put_aside(open, lacking_[thread].open);
    put_aside(finals, lacking_[thread].finals);
  }

  void take_waiting(Keys& batch, MemoryBudget& budget) override {
    for (MissingKeys& lacking : lacking_) {
      insert(lacking.open, budget, [&](Key key) { open_.push_back(key); });
      insert(lacking.finals, budget, [&](Key) { ++final_count_; });
    }
    const std::size_t count = std::min(kSparseBatch, open_.size() - taken_);
    batch.assign(open_.data() + taken_, open_.data() + taken_ + count);
    taken_ += count;
  }

  void seal(MemoryBudget& budget) override {
    lacking_.clear();
    std::ranges::sort(open_);
    budget.take(capacity() * sizeof(Slot));
    slots_.assign(capacity(), kNoSlot);
    for_each_place(open_, [&](std::size_t at, std::size_t place) { slots_[place] = at; });
  }

  [[nodiscard]] std::size_t open_count() const override { return open_.size(); }
  [[nodiscard]] std::size_t final_count() const override { return final_count_; }

  void find(std::span<const Key> keys, Slots& slots) const override {
    slots.resize(keys.size());
    for_each_place(keys, [&](std::size_t at, std::size_t place) { slots[at] = place; });
    with_prefetch(
        keys.size(), [&](std::size_t at) { return &slots_[slots[at]]; },
        [&](std::size_t at) { slots[at] = slots_[slots[at]]; });
  }

  [[nodiscard]] Keys keys_in(std::size_t first, std::size_t last) const override {
    return {open_.data() + first, open_.data() + last};
  }

 private:
  struct MissingKeys {
    Keys open;
    Keys finals;
  };

  /// The table holds each key plus one.
  static constexpr std::uint64_t kEmpty = 0;
  /// A place must fit in a `Slot`.
  static constexpr int kMostBits = 32;

  [[nodiscard]] std::size_t capacity() const { return std::size_t{1} << bits_; }

  /// Where the key is, or else where it belongs.
  [[nodiscard]] std::size_t place_of(Key key) const {
    std::size_t place = hash_of(key, bits_);
    while (table_[place] != key + 1 && table_[place] != kEmpty) {
      place = (place + 1) & (capacity() - 1);
    }
    return place;
  }

  template <class Use>
  void for_each_place(std::span<const Key> keys, Use use) const {
    with_prefetch(
        keys.size(), [&](std::size_t at) { return &table_[hash_of(keys[at], bits_)]; },
        [&](std::size_t at) { use(at, place_of(keys[at])); });
  }

  /// Empties `keys`, and tells `note` of those that are new.
  template <class Note>
  void insert(Keys& keys, MemoryBudget& budget, Note note) {
    for_each_place(keys, [&](std::size_t at, std::size_t place) {
      if (table_[place] != kEmpty) return;
      table_[place] = keys[at] + 1;
      note(keys[at]);
      if (2 * (open_.size() + final_count_) > capacity()) grow(budget);
    });
    keys.clear();
  }

  void grow(MemoryBudget& budget) {
    if (bits_ == kMostBits)
      throw BadInput("this game has more positions than the solver can count");
    // The table doubles, and the list of keys with it. For a moment the old ones are there too.
    const std::size_t old_capacity = capacity();
    budget.take(3 * old_capacity * sizeof(Key));
    ++bits_;
    const Words old = std::exchange(table_, allocate_words(capacity()));
    for (const std::uint64_t entry : std::span(old.get(), old_capacity)) {
      if (entry != kEmpty) table_[place_of(entry - 1)] = entry;
    }
    open_.reserve(old_capacity + 1);
    budget.give_back(3 * old_capacity * sizeof(Key) / 2);
  }

  int bits_ = 6;
  Words table_ = allocate_words(capacity());
  std::vector<PerThread<MissingKeys>> lacking_;
  /// In the order of discovery, and once it is sealed in that of the slots.
  Keys open_;
  std::size_t taken_ = 0;
  std::size_t final_count_ = 0;
  /// For each place in the table.
  Slots slots_;
};

}  // namespace

std::unique_ptr<KeySet> make_sparse_set(int threads) {
  return std::make_unique<SparseSet>(threads);
}

}  // namespace golad::solver
