#pragma once

#include <chrono>
#include <semaphore>

#include "net/client/message_channel.h"

namespace golad::net {

/// Lets a front end that has no loop of its own sleep until there may be a reply.
class ReplyWaiter {
 public:
  [[nodiscard]] ClientHooks hooks() {
    return {[this] { news_.release(); }};
  }

  /// Returns once there may be a reply, or after a twentieth of a second.
  void wait() { static_cast<void>(news_.try_acquire_for(std::chrono::milliseconds(50))); }

 private:
  std::counting_semaphore<> news_{0};
};

}  // namespace golad::net
