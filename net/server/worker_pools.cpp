#include "net/server/worker_pools.h"

#include <algorithm>
#include <utility>

#include "core/platform/parallel.h"
#include "net/server/cost.h"

namespace golad::net {
namespace {

struct TooHeavy : std::exception {};

thread_local bool is_in_quick_pool = false;

FairPool::Shape quick_shape() {
  const int threads = std::min(hardware_threads(), 8);
  return {threads, threads, threads};
}

/// A paused job keeps its thread, so there are enough for all connections of an address.
FairPool::Shape heavy_shape() {
  const int running = std::max(hardware_threads() / 4, 1);
  return {256, running, 4 * running, true};
}

}  // namespace

void expect_work(double cost) {
  if (is_in_quick_pool && cost > kLightWork) throw TooHeavy();
}

std::string cause_of(const std::exception_ptr& error) {
  try {
    std::rethrow_exception(error);
  } catch (const std::exception& caught) {
    return caught.what();
  }
}

WorkerPools::WorkerPools(Post post)
    : post_(std::move(post)),
      thinking_({32, 4, 16, true}),
      heavy_(heavy_shape()),
      quick_(quick_shape()) {}

void WorkerPools::run(Pool pool, const Caller& caller, Work work, Done done, std::stop_token stop) {
  FairPool& threads = pool == Pool::Quick ? quick_ : pool == Pool::Heavy ? heavy_ : thinking_;
  auto job = [=, this, work = std::move(work), done = std::move(done)]() mutable {
    is_in_quick_pool = pool == Pool::Quick;
    std::exception_ptr error =
        stop.stop_requested() ? std::make_exception_ptr(Cancelled()) : error_of(work);
    if (is_error<TooHeavy>(error))
      return run(Pool::Heavy, caller, std::move(work), std::move(done), stop);
    // No copy of either stays here: what the work holds may be large, and ThreadSanitizer cannot
    // see how an exception is shared.
    work = {};
    post_([error = std::move(error), done = std::move(done)] { done(error); });
  };
  threads.add(caller, std::move(stop), std::move(job));
}

}  // namespace golad::net
