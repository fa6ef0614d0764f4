#include "core/solver/oracles/bounds_table.h"

#include <bit>
#include <utility>

namespace golad::solver {
namespace {

constexpr auto kRelaxed = std::memory_order_relaxed;
constexpr std::size_t kBytesPerPlace = 2 * sizeof(std::uint64_t);
/// For each entry that the table has room for: a search may hold an assumption about any of them.
constexpr std::size_t kBytesBesideEntry = 16;

/// So that a word of zero stands for no knowledge.
constexpr std::uint32_t kUnknown = std::bit_cast<std::uint32_t>(Bounds{});

std::uint64_t packed(Bounds bounds) { return std::bit_cast<std::uint32_t>(bounds) ^ kUnknown; }

Bounds unpacked(std::uint64_t word) {
  return std::bit_cast<Bounds>(static_cast<std::uint32_t>(word) ^ kUnknown);
}

}  // namespace

Bounds BoundsTable::find(Key key) const {
  for (std::size_t place = hash_of(key, bits_);; place = (place + 1) & (capacity() - 1)) {
    const std::uint64_t owner = word(place, 0).load(kRelaxed);
    if (owner == 0) return {};
    if (owner == key + 1) return unpacked(word(place, 1).load(kRelaxed));
  }
}

std::optional<BoundsTable::Entry> BoundsTable::at(std::size_t place) const {
  const std::uint64_t owner = word(place, 0).load(kRelaxed);
  if (owner == 0) return std::nullopt;
  return Entry{owner - 1, unpacked(word(place, 1).load(kRelaxed))};
}

void BoundsTable::narrow(Key key, Bounds bounds) {
  std::size_t place = hash_of(key, bits_);
  for (;; place = (place + 1) & (capacity() - 1)) {
    std::uint64_t owner = word(place, 0).load(kRelaxed);
    if (owner == 0) {
      if (2 * size_.load(kRelaxed) >= capacity()) throw Full{};
      if (word(place, 0).compare_exchange_strong(owner, key + 1, kRelaxed)) {
        size_.fetch_add(1, kRelaxed);
        break;
      }
    }
    if (owner == key + 1) break;
  }
  for (std::uint64_t old = word(place, 1).load(kRelaxed);;) {
    const Bounds known = unpacked(old);
    const Bounds both{std::max(known.least, bounds.least), std::min(known.most, bounds.most)};
    if (word(place, 1).compare_exchange_weak(old, packed(both), kRelaxed)) return;
  }
}

void BoundsTable::grow(const Resources& resources) {
  // The old places, and twice as many new ones.
  MemoryBudget(resources).take(capacity() * (3 * kBytesPerPlace + kBytesBesideEntry));
  BoundsTable larger;
  larger.bits_ = bits_ + 1;
  larger.words_ = allocate_words(2 * larger.capacity());
  for (std::size_t place = 0; place < capacity(); ++place) {
    if (const std::optional entry = at(place)) larger.narrow(entry->key, entry->bounds);
  }
  bits_ = larger.bits_;
  words_ = std::move(larger.words_);
}

}  // namespace golad::solver
