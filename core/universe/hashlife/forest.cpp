#include "core/universe/hashlife/forest.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstring>
#include <utility>

#include "core/base/error.h"

namespace golad::hashlife {
namespace {

/// The rest is for collecting, and for summaries.
constexpr double kShareForSquares = 0.85;
/// Ids have 31 bits.
constexpr double kMostUsefulBytes = 80e9;

template <class Hash>
SquareTable::HashAll each_by(Hash hash) {
  return [hash](std::span<const Id> numbers, std::uint32_t* hashes) {
    std::ranges::transform(numbers, hashes, hash);
  };
}

}  // namespace

struct Forest::KeptSquares {
  std::vector<bool> nodes;
  std::vector<bool> leaves;
  std::size_t node_count = 0;
  std::size_t leaf_count = 0;

  [[nodiscard]] bool has(Id id) const { return id >= kLeafBit ? leaves[id - kLeafBit] : nodes[id]; }

  void add(Forest& forest, Id id, bool with_futures) {
    if (has(id)) return;
    forest.stop_check.tick();
    if (id >= kLeafBit) {
      leaves[id - kLeafBit] = true;
      ++leaf_count;
      return;
    }
    nodes[id] = true;
    ++node_count;
    const QuadNode& node = forest.node(id);
    for (const Id part : node.parts) add(forest, part, with_futures);
    if (with_futures && node.has_future()) add(forest, node.future, with_futures);
  }
};

Forest::Forest(Kinds kinds, double most_bytes)
    : Forest(kinds, kinds.planes(), sizeof(LeafRow) * kLeafSide * kinds.planes(), most_bytes) {}

Forest::Forest(double most_bytes) : Forest({}, 0, sizeof(StateLeaf), most_bytes) {}

Forest::Forest(Kinds kinds, int planes, std::size_t leaf_bytes, double most_bytes)
    : kinds_(kinds),
      planes_(planes),
      leaf_bytes_(leaf_bytes),
      nodes_(sizeof(QuadNode), each_by([this](Id id) { return hash_of(node(id).parts); }),
             stop_check),
      leaves_(leaf_bytes, each_by([this](Id number) { return hash_of_leaf(rows_at(number)); }),
              stop_check) {
  set_most_bytes(most_bytes);
}

void Forest::set_most_bytes(double bytes) {
  most_bytes_ = std::min(bytes, kMostUsefulBytes);
  // Cells that alone fill the limit must still be stepped.
  full_at_ = std::max(static_cast<std::size_t>(kShareForSquares * most_bytes_),
                      kept_bytes_ + kept_bytes_ / 2);
}

std::size_t Forest::bytes_of(std::size_t nodes, std::size_t leaves) const {
  return nodes * sizeof(QuadNode) + leaves * leaf_bytes_ +
         (nodes + leaves) * SquareTable::kMostIndexBytes;
}

Id Forest::join(Quad parts) {
  return find_node(parts, hash_of(parts), nodes_.own_stock(), Sharing::Alone);
}

std::uint32_t Forest::hash_of_leaf(const void* cells) const {
  if (planes_ == 0) return static_cast<std::uint32_t>(XXH3_64bits(cells, sizeof(StateLeaf)));
  constexpr std::size_t kPlaneBytes = sizeof(LeafRow) * kLeafSide;
  std::uint64_t hash = XXH3_64bits(cells, kPlaneBytes);
  for (std::size_t at = kPlaneBytes; at < leaf_bytes_; at += kPlaneBytes)
    hash = XXH3_64bits_withSeed(static_cast<const std::byte*>(cells) + at, kPlaneBytes, hash);
  return static_cast<std::uint32_t>(hash);
}

Id Forest::leaf_of(const void* cells) {
  return find_leaf(cells, hash_of_leaf(cells), leaves_.own_stock(), Sharing::Alone);
}

Id Forest::find_leaf(const void* cells, std::uint32_t hash, NumberStock& stock, Sharing sharing) {
  const auto matches = [&](Id number) {
    return std::memcmp(rows_at(number), cells, leaf_bytes_) == 0;
  };
  if (matches(kEmpty)) return kEmpty;
  const auto write = [&](Id number) { std::memcpy(rows_at(number), cells, leaf_bytes_); };
  return leaves_.find_or_add(hash, stock, sharing, matches, write) | kLeafBit;
}

std::shared_ptr<const Id> Forest::hold(Id id) {
  if (held_.size() == held_.capacity()) {
    std::erase_if(held_, [](const auto& root) { return root.expired(); });
    held_.reserve(2 * held_.size());
  }
  auto root = std::make_shared<const Id>(id);
  held_.push_back(root);
  return root;
}

void Forest::use_rule(const Rule& rule) {
  if (std::exchange(rule_, rule) == rule) return;
  for (Id id = 1; id < nodes_.end(); ++id) node(id).mark.store(kUnknown, std::memory_order_relaxed);
}

Forest::KeptSquares Forest::mark(bool with_futures) {
  KeptSquares marks{std::vector<bool>(nodes_.end()), std::vector<bool>(leaves_.end())};
  marks.nodes[kEmpty] = true;
  for (const Id id : pins) marks.add(*this, id, with_futures);
  for (const auto& held : held_) {
    if (const std::shared_ptr root = held.lock()) marks.add(*this, *root, with_futures);
  }
  return marks;
}

void Forest::collect(int threads) {
  const auto bytes_in = [&](const KeptSquares& marks) {
    return static_cast<double>(bytes_of(marks.node_count, marks.leaf_count));
  };
  KeptSquares marks = mark(true);
  if (bytes_in(marks) > kShareForSquares * most_bytes_ / 2) marks = mark(false);
  if (bytes_in(marks) > memory_limit() / 2) {
    throw Failure("the pattern itself has grown to " + format_bytes(bytes_in(marks)) +
                  ", which leaves no memory to step it");
  }
  sweep(marks, threads);
}

void Forest::shrink() {
  pins.clear();
  sweep(mark(false), 1);
}

// In this order it may be abandoned anywhere: what a table has lost, nothing leads to.
void Forest::sweep(const KeptSquares& marks, int threads) {
  summaries = {};
  checksums = {};
  for (Id id = 1; id < nodes_.end(); ++id) {
    stop_check.tick();
    if (marks.nodes[id] && node(id).has_future() && !marks.has(node(id).future))
      node(id).mark.store(kUnknown, std::memory_order_relaxed);
  }
  nodes_.keep_only(marks.nodes, threads);
  leaves_.keep_only(marks.leaves, threads);
  kept_bytes_ = bytes_of(nodes_.count(), leaves_.count());
  set_most_bytes(most_bytes_);
}

}  // namespace golad::hashlife
