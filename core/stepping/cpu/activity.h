#pragma once

#include "core/board/board.h"
#include "core/board/population.h"
#include "core/stepping/cpu/block_set.h"

namespace golad::cpu {

/// Knows which blocks a pass can leave alone, on a board that is stepped back and forth between two
/// copies. A block that the last pass left as it was, with all around it, will come out of another
/// pass of the same length unchanged again, and both copies already hold it. So whatever has a
/// period that divides the length is skipped. With another length, only empty space is.
class Activity {
 public:
  /// Blinkers, pulsars, pentadecathlons, and Gosper's gun with its stream all divide it.
  static constexpr int kSparseGenerations = 30;

  Activity() = default;
  /// Looks at no cell, and so takes every block for live and changed.
  Activity(Size size, int threads);
  /// Surveys `board`, whose other copy is all dead.
  Activity(const Board& board, int threads);

  void note_write(Rect region);
  void note_new_automaton() { last_generations_ = 0; }

  /// Whether so little is changing that passes should be of `kSparseGenerations`.
  [[nodiscard]] bool is_sparse() const { return is_sparse_; }
  [[nodiscard]] BlockSet blocks_to_step(Automaton automaton, int generations) const;
  void note_pass(const Board& before, const Board& after, const BlockSet& stepped, int generations);

  [[nodiscard]] Rect live_hull() const;
  [[nodiscard]] Population count(const Board& board) const;

 private:
  /// Calls `use(run, thread)` for each run of `blocks`, on several threads if there are many.
  void for_each_run(const BlockSet& blocks, const std::function<void(Rect, int)>& use) const;
  void survey(const Board* before, const Board& after, const BlockSet& blocks);

  Size size_;
  int threads_ = 1;
  /// Both sets may hold blocks that they need not, but never lack one.
  BlockSet live_;
  BlockSet changed_;
  int last_generations_ = 0;
  bool is_sparse_ = false;
  bool is_busy_ = false;
  unsigned busy_passes_ = 0;
};

}  // namespace golad::cpu
