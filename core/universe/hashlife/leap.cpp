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

/// Tells from one thread's work whether others could help. They cannot in a small leap, nor where
/// so little happens at a time that the batches are small.
class WidthGauge {
 public:
  [[nodiscard]] bool is_wide() const { return is_wide_; }

  void note_batch(std::size_t futures) {
    constexpr std::size_t kFuturesToJudge = 4096;
    constexpr std::size_t kLeastMeanBatch = 8;
    ++batches_;
    futures_ += futures;
    if (futures_ < kFuturesToJudge) return;
    is_wide_ = futures_ >= kLeastMeanBatch * batches_;
    futures_ = batches_ = 0;
  }

 private:
  std::size_t futures_ = 0;
  std::size_t batches_ = 0;
  bool is_wide_ = false;
};

/// Finds the future of one node. It begins on one thread.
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

  /// Nothing if the time runs out. Throws `StepAbandoned`.
  std::optional<Id> future_of(Root root) {
    if (root.id != kEmpty && forest_.node(root.id).mark != plan_.mark_at(root.level))
      tasks_.add(FutureTask(plan_, {root.id}, root.level));
    // What an earlier call has done stays pinned, since this one may not have come back to it yet.
    const std::size_t earlier_pins = forest_.pins.size();
    while (!tasks_.is_empty() && !is_out_of_time_) {
      pin_tasks_after(earlier_pins);
      run_round();
    }
    pin_tasks_after(0);
    return tasks_.is_empty() ? std::optional(forest_.node(root.id).future) : std::nullopt;
  }

 private:
  void pin_tasks_after(std::size_t kept_pins) {
    forest_.pins.resize(kept_pins);
    tasks_.list_squares(forest_.pins);
  }

  void run_round() {
    if (width_.is_wide()) threads_ = most_threads_;
    LookupBatch::prepare(forest_, threads_);
    tasks_.begin_round();
    parallel_for(threads_, threads_, [&](std::int64_t /*index*/, int /*thread*/) {
      try {
        take_part();
      } catch (...) {
        tasks_.end_round();
        throw;
      }
    });
  }

  void take_part() {
    LookupBatch lookups(forest_, threads_);
    std::size_t unreported = 0;
    while (const std::optional task = tasks_.take()) {
      while (!tasks_.is_round_over() && (*task)->can_move()) {
        unreported += move(**task, lookups);
        if (unreported >= kFuturesPerLook) look_at_clock(std::exchange(unreported, 0));
      }
      tasks_.put_back(*task);
    }
    look_at_clock(unreported);
  }

  /// Gives how many futures the move has found.
  std::size_t move(FutureTask& task, LookupBatch& lookups) {
    if (!lookups.restock()) {
      tasks_.end_round();
      return 0;
    }
    if (tasks_.wants_task()) {
      if (std::optional part = task.split()) tasks_.add(std::move(*part));
    }
    const std::size_t found = task.move(lookups);
    if (found > 0 && threads_ < most_threads_) {
      width_.note_batch(found);
      if (width_.is_wide()) tasks_.end_round();
    }
    return found;
  }

  void look_at_clock(std::size_t more_futures) {
    give_way();
    found_ += more_futures;
    if (found_ < kFuturesPerLook || watch_.seconds() <= seconds_) return;
    is_out_of_time_ = true;
    tasks_.end_round();
  }

  const LeapPlan plan_;
  Forest& forest_ = plan_.forest;
  const double seconds_;
  const Stopwatch watch_;
  const int most_threads_;
  /// Of the present round.
  int threads_ = 1;
  WidthGauge width_;
  TaskPool tasks_;
  std::atomic<std::size_t> found_ = 0;
  std::atomic<bool> is_out_of_time_ = false;
};

std::optional<Root> leap_root(LeapPlan plan, Root cells, const LeapLimits& limits) {
  // The cells are in the middle quarter, and cannot outgrow the middle half.
  const int level = std::max(cells.level + 2, plan.stride.log_step + 3);
  const Id root = padded(plan.forest, cells.id, level - cells.level);
  try {
    const std::optional future = Leap(std::move(plan), limits).future_of({root, level});
    return future ? std::optional(Root{*future, level - 1}) : std::nullopt;
  } catch (const StepAbandoned&) {
    return std::nullopt;
  }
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
