#include "core/base/parallel.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>

namespace golad {

int hardware_threads() {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0
             ? CPU_COUNT(&allowed)
             : static_cast<int>(std::thread::hardware_concurrency());
}

int threads_for_cells(double cells) { return cells > 1 << 20 ? hardware_threads() : 1; }

namespace {

/// ThreadSanitizer cannot see into the OpenMP runtime. Passing through this atomic when threads
/// fork and join shows it the order that the runtime guarantees. Gives the passes before.
[[gnu::noinline]] int publish(std::atomic<int>& order) {
  return order.fetch_add(1, std::memory_order_acq_rel);
}

/// Keeps the first exception of any thread, since none may leave an OpenMP region.
class FirstError {
 public:
  void run(const std::function<void(std::int64_t, int)>& job, std::int64_t index, int thread) {
    try {
      if (!failed_) job(index, thread);
    } catch (...) {
      if (!failed_.exchange(true)) error_ = std::current_exception();
    }
  }

  void rethrow() const {
    if (error_) std::rethrow_exception(error_);
  }

 private:
  std::atomic<bool> failed_ = false;
  std::exception_ptr error_;
};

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
  FirstError error;
  publish(forked);
#pragma omp parallel num_threads(team)
  {
    const int thread = publish(forked) - 1;
#pragma omp for schedule(dynamic) nowait
    for (std::int64_t index = 0; index < count; ++index) error.run(job, index, thread);
    publish(joined);
  }
  publish(joined);
  error.rethrow();
}

}  // namespace golad
