#include "core/base/parallel.h"

#include <omp.h>

#include <algorithm>
#include <atomic>

namespace golad {

int hardware_threads() { return omp_get_num_procs(); }

namespace {

/// ThreadSanitizer cannot see into the OpenMP runtime. Passing through this atomic when threads
/// fork and join shows it the order that the runtime guarantees.
[[gnu::noinline]] void publish(std::atomic<int>& order) {
  order.fetch_add(1, std::memory_order_acq_rel);
}

}  // namespace

__attribute__((no_sanitize("thread"))) void parallel_for(
    std::int64_t count, int threads, const std::function<void(std::int64_t, int)>& job) {
  const int team = static_cast<int>(std::min<std::int64_t>(threads, count));
  if (team <= 1) {
    for (std::int64_t index = 0; index < count; ++index) job(index, 0);
    return;
  }
  std::atomic<int> forked = 0;
  std::atomic<int> joined = 0;
  publish(forked);
#pragma omp parallel num_threads(team)
  {
    publish(forked);
#pragma omp for schedule(dynamic) nowait
    for (std::int64_t index = 0; index < count; ++index) job(index, omp_get_thread_num());
    publish(joined);
  }
  publish(joined);
}

}  // namespace golad
