#include "core/base/parallel.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#endif

// From <omp.h>, which clang-tidy cannot find beside GCC.
extern "C" int omp_get_thread_num();

namespace golad {

int hardware_threads() {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0
             ? CPU_COUNT(&allowed)
             : static_cast<int>(std::thread::hardware_concurrency());
}

int threads_for_cells(double cells) { return cells > 1 << 20 ? hardware_threads() : 1; }

namespace {

// ThreadSanitizer cannot see into the OpenMP runtime, so it is told the order that the runtime
// guarantees where threads fork and join.
#ifdef __SANITIZE_THREAD__
void hand_over(void* point) { __tsan_release(point); }
void take_over(void* point) { __tsan_acquire(point); }
#else
void hand_over(void* /*point*/) {}
void take_over(void* /*point*/) {}
#endif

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
  char fork = 0;
  char join = 0;
  FirstError error;
  hand_over(&fork);
#pragma omp parallel num_threads(team)
  {
    take_over(&fork);
    const int thread = omp_get_thread_num();
#pragma omp for schedule(dynamic) nowait
    for (std::int64_t index = 0; index < count; ++index) error.run(job, index, thread);
    hand_over(&join);
  }
  take_over(&join);
  error.rethrow();
}

}  // namespace golad
