#pragma once

#include <chrono>
#include <deque>
#include <stop_token>
#include <utility>

#include "core/platform/thread.h"
#include "core/platform/work_context.h"
#include "viewer/ui/state/inbox.h"

namespace golad::viewer {

/// Stops the jobs that have its token when it is renewed, and when it goes. It is declared after
/// their `WorkerThread`, which would otherwise wait for them.
class JobStop {
 public:
  JobStop& operator=(JobStop&&) = delete;
  ~JobStop() { source_.request_stop(); }

  [[nodiscard]] std::stop_token token() const { return source_.get_token(); }
  void renew() { std::exchange(source_, {}).request_stop(); }

 private:
  std::stop_source source_;
};

/// A thread that does jobs in the order they come. It finishes them all before it goes. What they
/// throw is reported to the inbox, and the window is woken when the thread comes to rest.
class WorkerThread {
 public:
  /// Done whenever no job waits. It gives the seconds until it is next due, or nothing for after
  /// the next job.
  using IdleJob = std::function<std::optional<double>()>;

  explicit WorkerThread(Inbox& inbox, IdleJob idle_job = {});
  WorkerThread& operator=(WorkerThread&&) = delete;
  ~WorkerThread();

  void post(std::function<void()> job);
  /// Once a stop is asked for, the job ends quietly, or does not begin.
  void post(std::stop_token stop, std::function<void(const WorkContext&)> job);
  /// Those that are waiting, and the one being done.
  [[nodiscard]] std::size_t jobs() const;
  /// Whether there is no job, and the idle job is not due at any time.
  [[nodiscard]] bool at_rest() const;

 private:
  using Clock = std::chrono::steady_clock;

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
