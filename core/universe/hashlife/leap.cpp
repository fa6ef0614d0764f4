#include "core/universe/hashlife/leap.h"

#include <utility>

#include "core/platform/parallel.h"
#include "core/platform/stopwatch.h"
#include "core/platform/system.h"
#include "core/universe/hashlife/squares.h"
#include "core/universe/hashlife/task_pool.h"

namespace golad::hashlife {
namespace {

/// Futures between looks at the clock. It is also the least that a call gets done.
constexpr std::size_t kFuturesPerLook = 256;
/// A leap that needs no more is done before other threads would be of use.
constexpr std::size_t kFuturesAlone = 4096;

/// Finds the future of one node.
class Leap {
 public:
  Leap(LeapPlan plan, const LeapLimits& limits)
      : plan_(std::move(plan)),
        seconds_(limits.seconds),
        most_threads_(affordable_threads(limits.threads)),
        tasks_(most_threads_) {
    forest_.stop_check.context = limits.context;
  }
  Leap& operator=(Leap&&) = delete;
  ~Leap() { forest_.stop_check.context = {}; }

  std::optional<Id> future_of(Root root) {
    if (root.id == kEmpty || forest_.node(root.id).mark == plan_.mark_at(root.level))
      return forest_.node(root.id).future;
    tasks_.add(FutureTask(plan_, {root.id}, root.level));
    // What an earlier call had done stays until this one has had its turn.
    const std::size_t earlier_pins = forest_.pins.size();
    try {
      while (!tasks_.is_empty() && !is_out_of_time_) {
        forest_.pins.resize(earlier_pins);
        tasks_.list_squares(forest_.pins);
        run_round();
      }
    } catch (const StepAbandoned&) {
      return std::nullopt;
    }
    forest_.pins.clear();
    tasks_.list_squares(forest_.pins);
    return tasks_.is_empty() ? std::optional(forest_.node(root.id).future) : std::nullopt;
  }

 private:
  [[nodiscard]] int threads_due() const { return found_ < kFuturesAlone ? 1 : most_threads_; }

  void run_round() {
    threads_ = threads_due();
    LookupBatch::prepare(forest_, threads_);
    tasks_.begin_round();
    parallel_for(threads_, threads_, [&](std::int64_t /*index*/, int /*thread*/) {
      try {
        work();
      } catch (...) {
        tasks_.end_round();
        throw;
      }
    });
  }

  /// One thread's part in a round.
  void work() {
    LookupBatch lookups(forest_, threads_);
    while (const std::optional task = tasks_.take()) {
      if (!work_on(**task, lookups)) tasks_.end_round();
      tasks_.put_back(*task);
    }
  }

  /// Moves the task for as long as it can, and says whether the round is to go on.
  bool work_on(FutureTask& task, LookupBatch& lookups) {
    std::size_t found = 0;
    while (task.can_move() && !tasks_.is_round_over()) {
      if (!lookups.restock()) {
        goes_on_after(found);
        return false;
      }
      if (tasks_.wants_task()) {
        if (std::optional part = task.split()) tasks_.add(std::move(*part));
      }
      found += task.move(lookups);
      if (found >= kFuturesPerLook && !goes_on_after(std::exchange(found, 0))) return false;
    }
    return goes_on_after(found);
  }

  bool goes_on_after(std::size_t futures) {
    give_way();
    const std::size_t found = found_ += futures;
    if (found >= kFuturesPerLook && watch_.seconds() > seconds_) is_out_of_time_ = true;
    return !is_out_of_time_ && threads_ == threads_due();
  }

  const LeapPlan plan_;
  Forest& forest_ = plan_.forest;
  const double seconds_;
  const Stopwatch watch_;
  const int most_threads_;
  /// Of the present round.
  int threads_ = 1;
  alignas(64) std::atomic<std::size_t> found_ = 0;
  std::atomic<bool> is_out_of_time_ = false;
  TaskPool tasks_;
};

std::optional<Root> leap_root(LeapPlan plan, Root cells, const LeapLimits& limits) {
  // The cells are in the middle quarter, and cannot outgrow the middle half.
  const int level = std::max(cells.level + 2, plan.stride.log_step + 3);
  const Id root = padded(plan.forest, cells.id, level - cells.level);
  const std::optional future = Leap(std::move(plan), limits).future_of({root, level});
  return future ? std::optional(Root{*future, level - 1}) : std::nullopt;
}

}  // namespace

std::optional<Tree> leap(const Tree& cells, const cpu::Kernel& kernel, Stride stride,
                         const LeapLimits& limits) {
  const std::optional future = leap_root({*cells.forest(), leaf_method_of(kernel), stride},
                                         {cells.root(), cells.level()}, limits);
  if (!future) return std::nullopt;
  return Tree(cells.forest(), future->id, future->level);
}

std::optional<Root> leap(Forest& forest, Root cells, const RuleTable& table, int log_step,
                         const LeapLimits& limits) {
  return leap_root({forest, leaf_method_of(table), {log_step}}, cells, limits);
}

}  // namespace golad::hashlife
