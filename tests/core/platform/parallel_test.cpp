#include "core/platform/parallel.h"

#include <gtest/gtest.h>

#include <atomic>
#include <numeric>
#include <thread>
#include <vector>

#include "tests/support/system.h"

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

TEST(ParallelFor, HasHelpersAfterAForkAndLetsTheChildExit) {
  const auto two_meet = [] {
    std::atomic<int> present = 0;
    std::atomic<bool> met = true;
    parallel_for(2, 2, [&](std::int64_t /*index*/, int /*thread*/) {
      ++present;
      if (!eventually([&] { return present == 2; })) met = false;
    });
    return met.load();
  };
  ASSERT_TRUE(two_meet());
  // NOLINTNEXTLINE(concurrency-mt-unsafe): ending the threads is what is tested
  EXPECT_EXIT(std::exit(two_meet() ? 0 : 1), testing::ExitedWithCode(0), "");
}

TEST(ParallelFor, DoesEachJobOnceWithTeamsOfChangingSize) {
  for (int round = 0; round < 3000; ++round) {
    const int threads = 1 + round % 5;
    std::vector<int> done(round % 23);
    std::vector<std::size_t> by_thread(threads);
    parallel_for(std::ssize(done), threads, [&](std::int64_t index, int thread) {
      ++done[index];
      ++by_thread.at(thread);
    });
    ASSERT_EQ(done, std::vector<int>(done.size(), 1));
    ASSERT_EQ(std::reduce(by_thread.begin(), by_thread.end()), done.size());
  }
}

TEST(ParallelFor, WakesItsThreadsAndWaitsForThoseThatBegan) {
  for (int round = 0; round < 3; ++round) {
    std::atomic<int> begun = 0;
    std::atomic<int> finished = 0;
    parallel_for(4, 4, [&](std::int64_t /*index*/, int thread) {
      ++begun;
      EXPECT_TRUE(eventually([&] { return begun == 4; }));
      if (thread > 0) std::this_thread::sleep_for(std::chrono::milliseconds(5));
      ++finished;
    });
    EXPECT_EQ(finished, 4);
    // Long enough for them to fall asleep.
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

TEST(ParallelFor, HandsOnAnExceptionAndGoesOnWorking) {
  EXPECT_THROW(parallel_for(99, 3, [](std::int64_t, int) { throw std::range_error(""); }),
               std::range_error);
  std::atomic<int> inner_threads = 0;
  std::atomic<int> done = 0;
  parallel_for(5, 3, [&](std::int64_t, int) {
    parallel_for(7, 3, [&](std::int64_t, int thread) {
      inner_threads += thread;
      ++done;
    });
  });
  EXPECT_EQ(done, 35);
  EXPECT_EQ(inner_threads, 0);
}

}  // namespace
}  // namespace golad
