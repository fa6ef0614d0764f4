#pragma once

#include <list>

#include "core/platform/thread.h"
#include "core/universe/hashlife/future_task.h"

namespace golad::hashlife {

/// The unfinished tasks of a leap. Threads work on them in rounds, and between two rounds the
/// forest may grow or be collected. No task belongs to a thread, so any one thread could finish
/// them all.
class TaskPool {
 public:
  using Task = std::list<FutureTask>::iterator;

  explicit TaskPool(int threads) : most_tasks_(kTasksPerThread * threads) {}

  // For the time between rounds.
  [[nodiscard]] bool is_empty() const { return resting_.empty() && running_.empty(); }
  void list_squares(std::vector<Id>& squares) const;
  void begin_round();

  // For any thread.
  void end_round();
  [[nodiscard]] bool is_round_over() const {
    return is_round_over_.load(std::memory_order_relaxed);
  }
  /// Whether a thread has nothing to do.
  [[nodiscard]] bool wants_task() const { return wants_task_.load(std::memory_order_relaxed); }
  void add(FutureTask task);
  /// Waits for a task that can move. Nothing once the round is over.
  [[nodiscard]] std::optional<Task> take();
  /// The round ends with the last task.
  void put_back(Task task);

 private:
  static constexpr std::size_t kTasksPerThread = 4;

  void note_wants();

  std::size_t most_tasks_;
  std::mutex mutex_;
  Wakeup wakeup_;
  std::list<FutureTask> resting_;
  std::list<FutureTask> running_;
  int idle_threads_ = 0;
  // Busy threads read these two all the time, and idle ones keep writing to the mutex.
  alignas(64) std::atomic<bool> is_round_over_ = false;
  std::atomic<bool> wants_task_ = false;
};

}  // namespace golad::hashlife
