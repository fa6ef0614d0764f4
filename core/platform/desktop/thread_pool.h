#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace golad {

/// Threads that help their owner with one task after another.
///
/// A pass may take only 50 µs, and a thread that has no core just then is a time slice of 3 ms
/// late. So there is no barrier: the owner waits only for the helpers that have begun.
class ThreadPool {
 public:
  ThreadPool& operator=(ThreadPool&&) = delete;
  ~ThreadPool();

  /// After a `fork` it is a new one, since the child has none of the old one's threads.
  [[nodiscard]] static ThreadPool& of_this_thread();

  /// Calls `task(0)`, and `task(thread)` on each of the threads from 1 to `threads` - 1 that is
  /// ready before that call returns. `task` must not throw.
  void run(int threads, const std::function<void(int thread)>& task);

 private:
  /// A thread sleeps by it until another has changed something, and rings.
  struct Bell {
    std::mutex mutex;
    std::condition_variable rung;

    void ring();
    void sleep_until(const std::function<bool()>& condition);
  };

  struct Helper {
    std::atomic<bool> is_called = false;
    Bell bell;
    std::thread thread;
  };

  static constexpr unsigned kShut = 1U << 31;

  void hire(int helpers);
  void serve(Helper& helper, int thread);
  [[nodiscard]] bool enter();
  void leave();

  /// `kShut` between tasks, plus the number of helpers that are at work.
  std::atomic<unsigned> door_ = kShut;
  Bell all_out_;
  std::atomic<bool> is_disbanded_ = false;
  std::atomic<int> owners_core_ = -1;
  bool can_hire_ = true;
  std::deque<Helper> helpers_;

  // Written only while the door is shut and nobody is inside.
  const std::function<void(int)>* task_ = nullptr;
  int threads_ = 1;
};

}  // namespace golad
