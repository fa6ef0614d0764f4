#include "core/platform/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>

#include "core/platform/desktop/thread_pool.h"
#include "core/platform/memory.h"

namespace golad {

int threads_for_cells(double cells) { return cells > 1 << 20 ? hardware_threads() : 1; }

int affordable_threads(int wanted) {
  // Each has a stack of 8 MiB, and the C library reserves it a heap of 64 MiB.
  constexpr double kBytesPerThread = 72 << 20;
  constexpr double kShareOfAddressSpace = 0.25;
  return static_cast<int>(std::clamp<double>(
      kShareOfAddressSpace * address_space_limit() / kBytesPerThread, 1, std::max(wanted, 1)));
}

void parallel_for(std::int64_t count, int threads,
                  const std::function<void(std::int64_t, int)>& job) {
  thread_local bool is_in_job = false;
  threads = affordable_threads(static_cast<int>(std::min<std::int64_t>(threads, count)));
  if (threads == 1 || is_in_job) {
    for (std::int64_t index = 0; index < count; ++index) job(index, 0);
    return;
  }
  std::atomic<std::int64_t> next = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr error;
  ThreadPool::of_this_thread().run(threads, [&](int thread) {
    is_in_job = true;
    try {
      for (std::int64_t index = next++; index < count && !failed; index = next++) {
        job(index, thread);
      }
    } catch (...) {
      if (!failed.exchange(true)) error = std::current_exception();
    }
    is_in_job = false;
  });
  if (error) std::rethrow_exception(error);
}

}  // namespace golad
