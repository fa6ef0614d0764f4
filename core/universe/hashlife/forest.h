#pragma once

#include <bit>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "core/board/geometry.h"
#include "core/board/population.h"
#include "core/rules/rule.h"
#include "core/universe/hashlife/quad_node.h"
#include "core/universe/hashlife/square_table.h"

namespace golad::hashlife {

/// What is in a square.
struct Summary {
  Population population;
  /// From its corner.
  Rect live;
};

/// Keeps one of each square that its trees have, and what is known of their futures. One thread
/// uses it at a time, or several through `LookupBatch`es. A reference into it is good until the
/// next square is made.
class Forest {
 public:
  Forest(Kinds kinds, double most_bytes);
  /// One whose leaves are `StateLeaf`s.
  explicit Forest(double most_bytes);

  [[nodiscard]] Kinds kinds() const { return kinds_; }
  [[nodiscard]] int planes() const { return planes_; }

  /// By their ids.
  [[nodiscard]] QuadNode* nodes() const { return reinterpret_cast<QuadNode*>(nodes_.data()); }
  [[nodiscard]] QuadNode& node(Id id) const { return nodes()[id]; }
  [[nodiscard]] const LeafRow* rows(Id leaf) const { return rows_at(leaf & ~kLeafBit); }

  [[nodiscard]] const std::uint8_t* states(Id leaf) const {
    return reinterpret_cast<const std::uint8_t*>(rows(leaf));
  }

  void prefetch_leaf(Id leaf) const {
    constexpr std::size_t kRowsPerLine = 64 / sizeof(LeafRow);
    for (std::size_t row = 0; row < leaf_bytes_ / sizeof(LeafRow); row += kRowsPerLine)
      __builtin_prefetch(rows(leaf) + row);
  }

  Id join(Quad parts);
  Id leaf(const Leaf& cells) { return leaf_of(cells.data()); }
  Id leaf(const StateLeaf& states) { return leaf_of(states.data()); }

  /// The square stays for as long as the result does, which any thread may drop.
  [[nodiscard]] std::shared_ptr<const Id> hold(Id id);
  /// Squares that stay too: those of a step that is under way.
  std::vector<Id> pins;
  StopCheck stop_check;

  [[nodiscard]] double most_bytes() const { return most_bytes_; }
  void set_most_bytes(double bytes);
  [[nodiscard]] std::size_t bytes_of(std::size_t nodes, std::size_t leaves) const;
  /// Once it is full, frees what is neither held nor pinned. Throws `Failure` if those alone are
  /// more than the machine has room for.
  void make_room(int threads = 1) {
    if (is_full()) collect(threads);
  }
  /// Frees all of that now, with the futures.
  void shrink();
  /// Forgets all futures, unless they are under this rule.
  void use_rule(const Rule& rule);

  /// For nodes, until the next collection.
  std::unordered_map<Id, Summary> summaries;
  std::unordered_map<Id, std::uint64_t> checksums;

 private:
  friend class LookupBatch;
  struct KeptSquares;

  Forest(Kinds kinds, int planes, std::size_t leaf_bytes, double most_bytes);

  [[nodiscard]] LeafRow* rows_at(std::size_t number) const {
    return reinterpret_cast<LeafRow*>(leaves_.data() + number * leaf_bytes_);
  }
  [[nodiscard]] std::uint32_t hash_of_leaf(const void* cells) const;
  Id leaf_of(const void* cells);
  // These two take a new square's number from `stock`.
  [[gnu::always_inline]] Id find_node(const Quad& parts, std::uint32_t hash, NumberStock& stock,
                                      Sharing sharing);
  Id find_leaf(const void* cells, std::uint32_t hash, NumberStock& stock, Sharing sharing);

  [[nodiscard]] bool is_full() const {
    return bytes_of(nodes_.count(), leaves_.count()) > full_at_;
  }
  [[nodiscard]] KeptSquares mark(bool with_futures);
  void sweep(const KeptSquares& marks, int threads);
  void collect(int threads);

  Kinds kinds_;
  int planes_;
  std::size_t leaf_bytes_;
  SquareTable nodes_;
  SquareTable leaves_;
  /// Held to lend or take back a stock of either table.
  std::mutex lending_;
  std::vector<std::weak_ptr<const Id>> held_;
  Rule rule_;
  double most_bytes_ = 0;
  /// By the last collection.
  std::size_t kept_bytes_ = 0;
  std::size_t full_at_ = 0;
};

inline Id Forest::find_node(const Quad& parts, std::uint32_t hash, NumberStock& stock,
                            Sharing sharing) {
  if (are_equal(parts, {})) return kEmpty;
  return nodes_.find_or_add(
      hash, stock, sharing, [&](Id id) { return are_equal(node(id).parts, parts); },
      [&](Id id) { new (&node(id)) QuadNode{parts}; });
}

}  // namespace golad::hashlife
