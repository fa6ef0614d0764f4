#pragma once

#include "core/universe/hashlife/forest.h"

namespace golad::hashlife {

/// A leap works on so many nodes at once.
inline constexpr std::size_t kNodesAtOnce = 64;

/// One thread's way to find and make squares during a leap. It looks up many at once, so that their
/// waits for memory overlap, and takes few branches that depend on what it finds.
class LookupBatch {
 public:
  /// The most nodes, and the most leaves, that may be asked for after a `restock`.
  static constexpr std::size_t kMostLookups = 5 * kNodesAtOnce;

  /// Collects and grows, so that each of so many batches can `restock`. There must be none now.
  static void prepare(Forest& forest, int threads);

  /// It is one of `threads` that use the forest.
  LookupBatch(Forest& forest, int threads);
  LookupBatch& operator=(LookupBatch&&) = delete;
  ~LookupBatch();

  [[nodiscard]] const Forest& forest() const { return forest_; }
  [[nodiscard]] Sharing sharing() const { return sharing_among(threads_); }

  /// Gets numbers for new squares. False if the forest must first be prepared again.
  [[nodiscard]] bool restock() {
    return std::min(nodes_.numbers.size(), leaves_.numbers.size()) >= kMostLookups || borrow();
  }

  /// `finish_joins` will set `id` to the node of these parts.
  void join(const Quad& parts, Id& id) {
    const QuadKey key = QuadKey::of(parts);
    const std::uint32_t hash = key.hash();
    forest_.nodes_.index().prefetch(hash);
    id = kEmpty;
    *end_ = {key, &id, hash};
    end_ += key.is_empty() ? 0 : 1;
  }
  void finish_joins();

  /// Gives the id of each `Leaf` or `StateLeaf`.
  template <class AnyLeaf>
  void find_leaves(std::span<const AnyLeaf> leaves, Id* ids);

 private:
  struct Join {
    QuadKey key;
    Id* id;
    std::uint32_t hash;
  };

  [[nodiscard]] bool borrow();

  Forest& forest_;
  int threads_;
  NumberStock nodes_;
  NumberStock leaves_;
  std::array<Join, kMostLookups> joins_;
  Join* end_ = joins_.data();
};

}  // namespace golad::hashlife
