#pragma once

#include <chrono>
#include <deque>
#include <stop_token>
#include <utility>

#include "core/platform/thread.h"
#include "viewer/ui/state/inbox.h"

namespace golad::viewer {

/// Stops the jobs that have its token, and makes it ready for others.
inline void renew(std::stop_source& stop) { std::exchange(stop, {}).request_stop(); }

/// A thread that does jobs in the order they come. It finishes them all before it goes. What they
/// throw is reported to the inbox, and the window is woken when the thread comes to rest.
class WorkerThread {
 public:
  using Clock = std::chrono::steady_clock;
  /// Done whenever no job waits. It says when it is next due, or nothing for after the next job.
  using IdleJob = std::function<std::optional<Clock::time_point>()>;

  explicit WorkerThread(Inbox& inbox, IdleJob idle_job = {});
  WorkerThread& operator=(WorkerThread&&) = delete;
  ~WorkerThread();

  void post(std::function<void()> job);
  /// Those that are waiting, and the one being done.
  [[nodiscard]] std::size_t jobs() const;
  /// Whether there is no job, and the idle job is not due at any time.
  [[nodiscard]] bool at_rest() const;

 private:
  void work();
  void attempt(const std::function<void()>& job, std::unique_lock<std::mutex>& lock);

  Inbox& inbox_;
  const IdleJob idle_job_;
  mutable std::mutex mutex_;
  Wakeup wakeup_;
  std::deque<std::function<void()>> jobs_;
  std::optional<Clock::time_point> idle_job_due_;
  bool quitting_ = false;
  Thread thread_;
};

}  // namespace golad::viewer
