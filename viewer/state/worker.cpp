#include "viewer/state/worker.h"

namespace golad::viewer {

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

void Worker::work() {
  std::unique_lock lock(mutex_);
  while (!quitting_ || !jobs_.empty()) {
    wakeup_.wait(lock, [&] { return !jobs_.empty(); });
    const std::function<void()> job = std::move(jobs_.front());
    lock.unlock();
    job();
    lock.lock();
    jobs_.pop_front();
  }
}

}  // namespace golad::viewer
