#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace golad::viewer {

/// A thread that does jobs in the order they come. It finishes them all before it goes.
class Worker {
 public:
  Worker() : thread_([this] { work(); }) {}
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  /// `job` must not throw.
  void post(std::function<void()> job);
  /// Those that are waiting, and the one being done.
  [[nodiscard]] std::size_t jobs() const;

 private:
  void work();

  mutable std::mutex mutex_;
  std::condition_variable wakeup_;
  std::deque<std::function<void()>> jobs_;
  bool quitting_ = false;
  std::thread thread_;
};

}  // namespace golad::viewer
