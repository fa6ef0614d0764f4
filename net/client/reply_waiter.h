#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <utility>

#include "net/client/message_channel.h"

namespace golad::net {

/// Lets a front end that has no loop of its own sleep until there may be a reply.
class ReplyWaiter {
 public:
  [[nodiscard]] ClientHooks hooks() {
    return {[this] {
      const std::lock_guard lock(mutex_);
      is_woken_ = true;
      woken_.notify_all();
    }};
  }

  /// Returns once there may be a reply, or after a twentieth of a second.
  void wait() {
    std::unique_lock lock(mutex_);
    woken_.wait_for(lock, std::chrono::milliseconds(50),
                    [&] { return std::exchange(is_woken_, false); });
  }

 private:
  std::mutex mutex_;
  std::condition_variable woken_;
  bool is_woken_ = false;
};

}  // namespace golad::net
