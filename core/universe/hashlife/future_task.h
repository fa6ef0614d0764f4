#pragma once

#include <optional>

#include "core/universe/hashlife/leaf_method.h"
#include "core/universe/hashlife/leap.h"

namespace golad::hashlife {

/// What the tasks of one leap have in common.
struct LeapPlan {
  Forest& forest;
  LeafMethod leaves;
  Stride stride;

  /// That of the nodes whose parts are leaves.
  [[nodiscard]] int lowest_level() const { return leaves.level + 1; }
  [[nodiscard]] int log_step_at(int level) const { return std::min(stride.log_step, level - 2); }
  [[nodiscard]] FutureMark mark_at(int level) const {
    return known_mark(log_step_at(level), stride.is_odd);
  }
};

/// Works out the futures of some nodes of one level. A node's future comes from those of the nine
/// half-size squares that overlap in it, and then of the four that those make:
///
///     0 1 2      a b
///     3 4 5  ->  c d  ->  the center
///     6 7 8
///
/// It takes a batch of nodes through that together, so the squares that they need make a batch for
/// the level below. The recursion is kept in frames, so a task can stop after any move, and go on
/// with any thread.
///
/// A task claims each node that it will work out, and waits for those that others have claimed. It
/// waits only when it has no claims left at their level or below, so tasks never wait in a circle.
class FutureTask {
 public:
  /// Claims the nodes, whose futures nobody else must know or be working out.
  FutureTask(const LeapPlan& plan, std::vector<Id> nodes, int level);
  FutureTask(FutureTask&&) = default;
  FutureTask& operator=(FutureTask&&) = delete;
  /// Gives up its claims.
  ~FutureTask();

  [[nodiscard]] bool is_finished() const { return level_ == std::ssize(frames_); }
  /// False if it is finished, or waits for another task.
  [[nodiscard]] bool can_move();
  /// Takes one batch one stage on, and gives how many futures that has found. `lookups` must just
  /// have been restocked.
  std::size_t move(LookupBatch& lookups);
  /// Gives away the largest part that it has not begun, if that is worth another thread's while.
  [[nodiscard]] std::optional<FutureTask> split();
  /// Adds the squares that it needs, which are also all that tells how far it has come.
  void list_squares(std::vector<Id>& squares) const;

 private:
  enum class Stage : std::uint8_t { BetweenBatches, NeedsNine, NeedsFour };

  /// The work at one level.
  struct Frame {
    Stage stage = Stage::BetweenBatches;
    /// Claimed, and not begun.
    std::vector<Id> queue;
    std::vector<Id> batch;
    /// For each of the batch. They stay until it is finished, since a leap that is begun again
    /// finds the fours only through them.
    std::vector<Id> nines;
    std::vector<Id> fours;
    /// Those of either that other tasks may be working on.
    std::vector<Id> awaited;
  };

  [[nodiscard]] QuadNode& node(Id id) const { return plan_.forest.node(id); }
  void take_batch(Frame& frame);
  void find_nines(Frame& frame, LookupBatch& lookups);
  void gather_fours(const Frame& frame, Quad* quad) const;
  void find_fours(Frame& frame, LookupBatch& lookups);
  void descend(Frame& frame, Sharing sharing);
  std::size_t finish_from_leaves(Frame& frame, LookupBatch& lookups);
  std::size_t finish_from_nines(Frame& frame, LookupBatch& lookups);
  std::size_t finish_from_fours(Frame& frame, LookupBatch& lookups);
  template <class Part>
  std::size_t finish_from_parts(Frame& frame, LookupBatch& lookups, Part part);
  std::size_t finish(Frame& frame, const Id* futures);

  const LeapPlan& plan_;
  /// By level.
  std::vector<Frame> frames_;
  /// The frames below it are empty.
  int level_;
};

}  // namespace golad::hashlife
