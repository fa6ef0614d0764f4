#pragma once

#include <chrono>
#include <cmath>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

#include "core/platform/system.h"

namespace golad {

#ifndef __EMSCRIPTEN__
using Thread = std::thread;
using Wakeup = std::condition_variable;
#else
// As much of those two as the viewer needs, from web/platform/fibers.cpp.

class Thread {
 public:
  struct Fiber;

  explicit Thread(std::function<void()> body);
  ~Thread();

  void join();

 private:
  std::unique_ptr<Fiber> fiber_;
};

/// For one `Thread` to wait on.
class Wakeup {
 public:
  void notify_one();

  void wait(std::unique_lock<std::mutex>& lock, const std::function<bool()>& condition) {
    while (!condition()) sleep(lock, HUGE_VAL);
  }

  bool wait_until(std::unique_lock<std::mutex>& lock, std::chrono::steady_clock::time_point time,
                  const std::function<bool()>& condition) {
    while (!condition()) {
      const std::chrono::duration<double> left = time - std::chrono::steady_clock::now();
      if (left.count() <= 0) return false;
      sleep(lock, left.count());
    }
    return true;
  }

 private:
  void sleep(std::unique_lock<std::mutex>& lock, double seconds);

  Thread::Fiber* sleeper_ = nullptr;
};
#endif

}  // namespace golad
