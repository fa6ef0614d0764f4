#include "viewer/shell/state/worker.h"

#include <utility>

namespace golad::viewer {

Worker::Worker(Inbox& inbox, Chore chore)
    : inbox_(inbox), chore_(std::move(chore)), thread_([this] { work(); }) {}

Worker::~Worker() {
  post([this] { quitting_ = true; });
  thread_.join();
}

void Worker::post(std::function<void()> job) {
  const std::lock_guard lock(mutex_);
  jobs_.push_back(std::move(job));
  wakeup_.notify_one();
}

std::size_t Worker::jobs() const {
  const std::lock_guard lock(mutex_);
  return jobs_.size();
}

bool Worker::at_rest() const {
  const std::lock_guard lock(mutex_);
  return jobs_.empty() && !chore_due_;
}

void Worker::attempt(const std::function<void()>& job, std::unique_lock<std::mutex>& lock) {
  lock.unlock();
  try {
    job();
  } catch (const std::exception&) {
    inbox_.report(std::current_exception());
  }
  give_way();
  lock.lock();
}

void Worker::work() {
  std::unique_lock lock(mutex_);
  const auto has_job = [&] { return !jobs_.empty(); };
  while (!quitting_ || has_job()) {
    if (has_job()) {
      attempt(std::exchange(jobs_.front(), nullptr), lock);
      jobs_.pop_front();
      if (chore_) chore_due_ = Clock::now();
    } else if (!chore_due_) {
      inbox_.wake();
      wakeup_.wait(lock, has_job);
    } else if (!wakeup_.wait_until(lock, *chore_due_, has_job)) {
      std::optional<Clock::time_point> due;
      attempt([&] { due = chore_(); }, lock);
      chore_due_ = due;
    }
  }
}

}  // namespace golad::viewer
