#pragma once

#include "core/universe/hashlife/forest.h"

namespace golad::hashlife {

/// A leap works on so many nodes at once.
inline constexpr std::size_t kNodesAtOnce = 256;

/// Calls `use(at)` for each `at` below `count` that passes `test`. Many are tested first, with no
/// branch and no store that would make a test wait for the one before. With other threads about,
/// those that have passed are then all given to `prefetch`.
template <class Test, class Prefetch, class Use>
[[gnu::always_inline]] inline void for_each_passing(std::size_t count, Sharing sharing, Test test,
                                                    Prefetch prefetch, Use use) {
  constexpr std::size_t kAtOnce = 64;
  for (std::size_t first = 0; first < count; first += kAtOnce) {
    std::uint64_t passed = 0;
    for (std::size_t at = std::min(first + kAtOnce, count); at > first;)
      passed = 2 * passed + static_cast<std::uint64_t>(test(--at));
    for (std::uint64_t left = passed; left != 0 && sharing == Sharing::WithOthers; left &= left - 1)
      prefetch(first + std::countr_zero(left));
    for (; passed != 0; passed &= passed - 1) use(first + std::countr_zero(passed));
  }
}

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

  // Room for a batch and its results, which any caller may overwrite.
  [[nodiscard]] std::span<Quad> quads(std::size_t count) { return {quads_.data(), count}; }
  [[nodiscard]] Id* ids() { return ids_.data(); }

  /// Gives the node of each quad.
  void join_all(std::span<const Quad> quads, Id* ids);
  /// Gives the id of each `Leaf` or `StateLeaf`.
  template <class AnyLeaf>
  void find_leaves(std::span<const AnyLeaf> leaves, Id* ids);

 private:
  [[nodiscard]] bool borrow();

  Forest& forest_;
  int threads_;
  NumberStock nodes_;
  NumberStock leaves_;
  std::array<Quad, kMostLookups> quads_;
  std::array<Id, kMostLookups> ids_;
};

}  // namespace golad::hashlife
