#include "net/server/staff.h"

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <mutex>

#include "core/platform/parallel.h"
#include "core/platform/serving.h"

namespace golad::net {
namespace {

constexpr std::size_t kHeavyThreads = 32;
constexpr std::size_t kThinkers = 16;

}  // namespace

std::exception_ptr error_of(const Staff::Work& work) {
  try {
    work();
    return nullptr;
  } catch (const std::exception&) {
    return std::current_exception();
  }
}

struct Staff::Threads {
  Threads(Store& store, std::function<void(Work)> post) : store(store), post(std::move(post)) {}

  void commit() {
    std::unique_lock lock(mutex);
    auto batch = std::exchange(filings, {});
    lock.unlock();
    std::exception_ptr error = error_of([&] {
      store.transact([&] {
        for (const auto& filing : batch) filing.first(store);
      });
    });
    post([error = std::move(error), batch = std::move(batch)] {
      for (const auto& filing : batch) filing.second(error);
    });
  }

  Store& store;
  std::function<void(Work)> post;
  std::stop_source closing;
  std::mutex mutex;
  std::vector<std::pair<std::function<void(Store&)>, Done>> filings;

  boost::asio::thread_pool scribe{1};
  boost::asio::thread_pool quick{static_cast<std::size_t>(std::min(hardware_threads(), 8))};
  boost::asio::thread_pool heavy{kHeavyThreads};
  boost::asio::thread_pool thinkers{kThinkers};
};

Staff::Staff(Store& store, std::function<void(Work)> post)
    : threads_(std::make_unique<Threads>(store, std::move(post))) {}

Staff::~Staff() {
  threads_->closing.request_stop();
  threads_->scribe.join();
}

void Staff::run(Crew crew, Work work, Done done) {
  Threads& all = *threads_;
  auto& pool = crew == Crew::Quick ? all.quick : crew == Crew::Heavy ? all.heavy : all.thinkers;
  boost::asio::post(pool, [&all, crew, work = std::move(work), done = std::move(done)]() mutable {
    if (crew != Crew::Quick) lower_thread_priority();
    // No copy stays here, since ThreadSanitizer cannot see how an exception is shared.
    all.post([error = error_of(std::exchange(work, {})), done = std::move(done)] { done(error); });
  });
}

void Staff::file(std::function<void(Store&)> work, Done done) {
  Threads& all = *threads_;
  const std::lock_guard lock(all.mutex);
  if (all.filings.empty()) boost::asio::post(all.scribe, [&all] { all.commit(); });
  all.filings.emplace_back(std::move(work), std::move(done));
}

std::stop_token Staff::closing() const { return threads_->closing.get_token(); }

}  // namespace golad::net
