#include "core/universe/hashlife/lookup_batch.h"

namespace golad::hashlife {

void LookupBatch::prepare(Forest& forest, int threads) {
  forest.make_room(threads);
  forest.nodes_.reserve(kMostLookups, threads);
  forest.leaves_.reserve(kMostLookups, threads);
}

// NOLINTNEXTLINE(*member-init): the arrays are filled as far as they are used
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

void LookupBatch::join_all(std::span<const Quad> quads, Id* ids) {
  const HashIndex index = forest_.nodes_.index();
  const QuadNode* const nodes = forest_.nodes();
  std::array<std::uint32_t, kMostLookups> hashes;  // NOLINT(*member-init)
  for (std::size_t at = 0; at < quads.size(); ++at) index.prefetch(hashes[at] = hash_of(quads[at]));
  for (std::size_t at = 0; at < quads.size(); ++at) {
    ids[at] = index.guess(hashes[at]);
    nodes[ids[at]].prefetch();
  }
  for_each_passing(
      quads.size(), sharing(),
      [&](std::size_t at) { return !are_equal(nodes[ids[at]].parts, quads[at]); },
      [&](std::size_t at) { index.prefetch_to_add(hashes[at]); },
      [&](std::size_t at) {
        ids[at] = forest_.find_node(quads[at], hashes[at], nodes_, sharing());
      });
}

template <class AnyLeaf>
void LookupBatch::find_leaves(std::span<const AnyLeaf> leaves, Id* ids) {
  const HashIndex index = forest_.leaves_.index();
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
