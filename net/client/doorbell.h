#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <utility>

#include "net/client/conversation.h"

namespace golad::net {

/// For a front end that has no loop of its own to be woken.
class Doorbell {
 public:
  [[nodiscard]] Reach reach() {
    return {[this] {
      const std::lock_guard lock(mutex_);
      has_rung_ = true;
      rung_.notify_all();
    }};
  }

  /// Until there may be news, or for a twentieth of a second.
  void wait() {
    std::unique_lock lock(mutex_);
    rung_.wait_for(lock, std::chrono::milliseconds(50),
                   [&] { return std::exchange(has_rung_, false); });
  }

 private:
  std::mutex mutex_;
  std::condition_variable rung_;
  bool has_rung_ = false;
};

}  // namespace golad::net
