#include "core/universe/hashlife/lookup_batch.h"

#include <utility>

namespace golad::hashlife {

void LookupBatch::prepare(Forest& forest, int threads) {
  forest.make_room(threads);
  forest.nodes_.reserve(kMostLookups, threads);
  forest.leaves_.reserve(kMostLookups, threads);
}

// NOLINTNEXTLINE(*member-init): the joins are filled as far as they are used
LookupBatch::LookupBatch(Forest& forest, int threads) : forest_(forest), threads_(threads) {}

LookupBatch::~LookupBatch() {
  const std::lock_guard lock(forest_.lending_);
  forest_.nodes_.take_back(nodes_);
  forest_.leaves_.take_back(leaves_);
}

bool LookupBatch::borrow() {
  const std::lock_guard lock(forest_.lending_);
  const auto fill = [&](SquareTable& table, NumberStock& stock) {
    return stock.numbers.size() >= kMostLookups || table.lend(stock, kMostLookups, threads_);
  };
  return fill(forest_.nodes_, nodes_) && fill(forest_.leaves_, leaves_) && !forest_.is_full();
}

void LookupBatch::finish_joins() {
  const std::span joins(joins_.data(), std::exchange(end_, joins_.data()));
  for (const Join& join : joins) {
    *join.id = forest_.nodes_.index().guess(join.hash);
    forest_.prefetch_node(*join.id);
  }
  std::array<const Join*, kMostLookups> missed;  // NOLINT(*member-init)
  std::size_t misses = 0;
  for (const Join& join : joins) {
    missed[misses] = &join;
    misses += join.key.is_of(forest_.node(*join.id)) ? 0 : 1;
  }
  for (const Join* join : std::span(missed.data(), misses))
    *join->id = forest_.find_node(join->key, join->hash, nodes_, sharing());
}

template <class AnyLeaf>
void LookupBatch::find_leaves(std::span<const AnyLeaf> leaves, Id* ids) {
  const HashIndex& index = forest_.leaves_.index();
  std::array<std::uint32_t, kMostLookups> hashes;  // NOLINT(*member-init)
  for (std::size_t at = 0; at < leaves.size(); ++at)
    index.prefetch(hashes[at] = forest_.hash_of_leaf(&leaves[at]));
  for (std::size_t at = 0; at < leaves.size(); ++at) forest_.prefetch_leaf(index.guess(hashes[at]));
  for (std::size_t at = 0; at < leaves.size(); ++at)
    ids[at] = forest_.find_leaf(&leaves[at], hashes[at], leaves_, sharing());
}

template void LookupBatch::find_leaves(std::span<const Leaf>, Id*);
template void LookupBatch::find_leaves(std::span<const StateLeaf>, Id*);

}  // namespace golad::hashlife
