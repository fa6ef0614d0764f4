#pragma once

#include "core/platform/clock.h"

namespace golad {

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const { return steady_seconds() - start_; }

 private:
  double start_ = steady_seconds();
};

}  // namespace golad
