#include "core/universe/hashlife/task_pool.h"

#include "core/platform/stopwatch.h"

namespace golad::hashlife {

void TaskPool::list_squares(std::vector<Id>& squares) const {
  for (const FutureTask& task : resting_) task.list_squares(squares);
}

void TaskPool::begin_round() { is_round_over_ = wants_task_ = false; }

void TaskPool::end_round() {
  const std::lock_guard lock(mutex_);
  is_round_over_ = true;
  wakeup_.notify_one();
}

void TaskPool::add(FutureTask task) {
  const std::lock_guard lock(mutex_);
  resting_.push_back(std::move(task));
  wants_task_ = false;
  wakeup_.notify_one();
}

std::optional<TaskPool::Task> TaskPool::take() {
  // Most waits are shorter than waking up is. The idle threads share that time, since they
  // crowd the mutex. Nothing tells when a task can move again, so a sleeper looks now and then.
  constexpr double kSecondsAwake = 2e-3;
  constexpr std::chrono::milliseconds kSleep(1);
  std::unique_lock lock(mutex_);
  Task task;
  const auto is_wait_over = [&] {
    task = std::ranges::find_if(resting_, &FutureTask::can_move);
    return is_round_over_ || task != resting_.end();
  };
  ++idle_threads_;
  for (const Stopwatch watch; !is_wait_over();) {
    note_wants();
    if (watch.seconds() * idle_threads_ < kSecondsAwake) {
      lock.unlock();
      std::this_thread::yield();
      lock.lock();
    } else {
      wakeup_.wait_until(lock, std::chrono::steady_clock::now() + kSleep, is_wait_over);
    }
  }
  --idle_threads_;
  note_wants();
  if (is_round_over_) {
    // Each thread that leaves wakes the next.
    wakeup_.notify_one();
    return std::nullopt;
  }
  running_.splice(running_.end(), resting_, task);
  return task;
}

void TaskPool::note_wants() {
  const bool wants = idle_threads_ > 0 && resting_.size() + running_.size() < most_tasks_;
  if (wants != wants_task()) wants_task_ = wants;
}

void TaskPool::put_back(Task task) {
  const std::lock_guard lock(mutex_);
  if (task->is_finished()) {
    running_.erase(task);
  } else {
    resting_.splice(resting_.end(), running_, task);
  }
  if (is_empty()) is_round_over_ = true;
}

}  // namespace golad::hashlife
