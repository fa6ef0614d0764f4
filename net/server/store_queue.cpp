#include "net/server/store_queue.h"

#include <utility>

#include "core/platform/stopwatch.h"

namespace golad::net {
namespace {

constexpr double kSecondsOfCallerInTransaction = 0.004;

}  // namespace

void StoreQueue::add(const Caller& caller, std::function<void(Store&)> work, Done done) {
  const std::lock_guard lock(mutex_);
  added_.push_back({caller.address, std::move(work), std::move(done)});
  has_added_.notify_one();
}

void StoreQueue::serve(const std::stop_token& stop) {
  for (std::list<Entry> waiting;; commit(waiting)) {
    std::unique_lock lock(mutex_);
    has_added_.wait(lock, stop, [&] { return !added_.empty() || !waiting.empty(); });
    waiting.splice(waiting.end(), added_);
    if (waiting.empty()) return;
  }
}

void StoreQueue::commit(std::list<Entry>& waiting) {
  std::list<Entry> batch;
  std::map<std::string, double> seconds_of;
  const auto fill = [&] {
    for (auto next = waiting.begin(); next != waiting.end();) {
      const auto entry = next++;
      double& seconds = seconds_of[entry->address];
      if (seconds > kSecondsOfCallerInTransaction) continue;
      batch.splice(batch.end(), waiting, entry);
      const Stopwatch watch;
      try {
        std::exchange(entry->work, {})(store_);
      } catch (const DamagedGame&) {
        entry->error = std::current_exception();
      }
      seconds += watch.seconds();
    }
  };
  std::exception_ptr error = error_of([&] { store_.transact(fill); });
  // Not even the transaction began.
  if (batch.empty()) batch.swap(waiting);
  post_([error = std::move(error), batch = std::move(batch)] {
    for (const Entry& entry : batch) entry.done(error ? error : entry.error);
  });
}

}  // namespace golad::net
