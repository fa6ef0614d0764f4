#include "viewer/ui/state/worker_thread.h"

#include "core/platform/system.h"

#include <utility>

namespace golad::viewer {

WorkerThread::WorkerThread(Inbox& inbox, IdleJob idle_job)
    : inbox_(inbox), idle_job_(std::move(idle_job)), thread_([this] { work(); }) {}

WorkerThread::~WorkerThread() {
  post([this] { quitting_ = true; });
  thread_.join();
}

void WorkerThread::post(std::function<void()> job) {
  const std::lock_guard lock(mutex_);
  jobs_.push_back(std::move(job));
  wakeup_.notify_one();
}

void WorkerThread::post(std::stop_token stop, std::function<void(const WorkContext&)> job) {
  post([stop = std::move(stop), job = std::move(job)] {
    try {
      if (!stop.stop_requested()) job(WorkContext().stopped_by(stop));
    } catch (const Interrupted&) {  // NOLINT(bugprone-empty-catch): nobody wants the answer now
    }
  });
}

std::size_t WorkerThread::jobs() const {
  const std::lock_guard lock(mutex_);
  return jobs_.size();
}

bool WorkerThread::at_rest() const {
  const std::lock_guard lock(mutex_);
  return jobs_.empty() && !idle_job_due_;
}

void WorkerThread::attempt(const std::function<void()>& job, std::unique_lock<std::mutex>& lock) {
  lock.unlock();
  inbox_.attempt(job);
  give_way();
  lock.lock();
}

void WorkerThread::work() {
  std::unique_lock lock(mutex_);
  const auto has_job = [&] { return !jobs_.empty(); };
  while (!quitting_ || has_job()) {
    if (has_job()) {
      attempt(std::exchange(jobs_.front(), nullptr), lock);
      jobs_.pop_front();
      if (idle_job_) idle_job_due_ = Clock::now();
    } else if (!idle_job_due_) {
      inbox_.wake();
      wakeup_.wait(lock, has_job);
    } else if (!wakeup_.wait_until(lock, *idle_job_due_, has_job)) {
      std::optional<double> seconds;
      attempt([&] { seconds = idle_job_(); }, lock);
      idle_job_due_.reset();
      if (seconds)
        idle_job_due_ = Clock::now() +
                        std::chrono::ceil<Clock::duration>(std::chrono::duration<double>(*seconds));
    }
  }
}

}  // namespace golad::viewer
