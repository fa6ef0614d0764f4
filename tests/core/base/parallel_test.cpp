#include "core/base/parallel.h"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

namespace golad {
namespace {

// Progress is reported from thread 0, and is promised to come on the caller's.
TEST(ParallelFor, ThreadZeroIsTheCaller) {
  const std::thread::id caller = std::this_thread::get_id();
  std::atomic<int> right = 0;
  for (int trial = 0; trial < 100; ++trial) {
    parallel_for(8, 3, [&](std::int64_t /*index*/, int thread) {
      right += (thread == 0) == (std::this_thread::get_id() == caller) ? 1 : 0;
    });
  }
  EXPECT_EQ(right, 800);
}

}  // namespace
}  // namespace golad
