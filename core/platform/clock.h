#pragma once

#include <chrono>
#include <functional>

namespace golad {

/// Seconds since some moment. What decides by timing takes one, so that a test can set the times.
using ReadClock = std::function<double()>;

inline double steady_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace golad
