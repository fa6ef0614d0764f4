#include "net/server/fair_pool.h"

#include <algorithm>
#include <system_error>
#include <tuple>
#include <utility>

#include "core/platform/clock.h"
#include "core/platform/serving.h"

namespace golad::net {
namespace {

constexpr double kSecondsOfSlice = 0.02;
/// Time that a caller has had counts against it for this many times as long, up to a limit.
constexpr double kTimesRemembered = 32;
constexpr double kMostSecondsRemembered = 10;

}  // namespace

thread_local FairPool::Job* FairPool::current_job = nullptr;

FairPool::~FairPool() {
  std::unique_lock lock(mutex_);
  is_closing_ = true;
  for (const std::shared_ptr<Job>& job : waiting_) job->resumed.notify_one();
  has_ready_.notify_all();
  lock.unlock();
  threads_.clear();
}

void FairPool::add(const Caller& caller, std::stop_token stop, std::function<void()> work) {
  const std::lock_guard lock(mutex_);
  if (is_closing_) return;
  forget_idle_accounts();
  std::vector<Account*> accounts;
  if (!caller.relay.empty()) accounts.push_back(&accounts_["through " + caller.relay]);
  accounts.push_back(&accounts_[caller.address]);
  for (Account* account : accounts) ++account->jobs;
  // NOLINTNEXTLINE(modernize-make-shared): clang 14 cannot make an aggregate that way
  waiting_.emplace_back(new Job{*this, std::move(work), std::move(stop), std::move(accounts)});
  dispatch();
}

void FairPool::share_time() {
  Job* job = current_job;
  if (job == nullptr) return;
  if (steady_seconds() - job->running_since > kSecondsOfSlice) job->pool.pause(*job);
  if (job->stop.stop_requested()) throw Cancelled();
}

WorkContext FairPool::context_of_job() {
  const WorkContext sharing([](double /*done*/) { share_time(); });
  return current_job != nullptr ? sharing.stopped_by(current_job->stop) : sharing;
}

void FairPool::serve() {
  if (shape_.is_background) lower_thread_priority();
  std::unique_lock lock(mutex_);
  for (;;) {
    has_ready_.wait(lock, [&] { return is_closing_ || !ready_.empty(); });
    if (is_closing_) return;
    const std::shared_ptr job = std::move(ready_.front());
    ready_.pop_front();
    lock.unlock();
    current_job = job.get();
    job->running_since = steady_seconds();
    std::exchange(job->work, {})();
    current_job = nullptr;
    lock.lock();
    charge(*job);
    for (Account* account : job->accounts) {
      --account->jobs;
      --account->begun;
    }
    --begun_;
    dispatch();
  }
}

void FairPool::pause(Job& job) {
  std::unique_lock lock(mutex_);
  charge(job);
  // The job's thread owns it.
  waiting_.emplace_back(std::shared_ptr<Job>(), &job);
  dispatch();
  job.resumed.wait(lock, [&] { return job.is_running || is_closing_; });
  if (is_closing_) {
    std::erase_if(waiting_, [&](const std::shared_ptr<Job>& one) { return one.get() == &job; });
    throw Cancelled();
  }
  job.running_since = steady_seconds();
}

bool FairPool::may_run(const Job& job) const {
  const auto allows = [&](const Account& account, int running, int begun) {
    return account.running < running && (job.has_begun || account.begun < std::max(running, begun));
  };
  return (job.has_begun || begun_ < shape_.threads) &&
         allows(*job.accounts.back(), shape_.running_of_address, shape_.threads / 4) &&
         (job.accounts.size() == 1 ||
          allows(*job.accounts.front(), shape_.running_of_relay, shape_.threads / 2));
}

void FairPool::dispatch() {
  const double now = steady_seconds();
  const auto rank = [now](const Job& job) {
    // A job that is stopped has only its memory to give back.
    return std::tuple(std::max(job.accounts.front()->served_until, now),
                      std::max(job.accounts.back()->served_until, now),
                      job.has_begun && job.stop.stop_requested() ? 0 : job.seconds_run);
  };
  while (!is_closing_) {
    auto next = waiting_.end();
    for (auto job = waiting_.begin(); job != waiting_.end(); ++job) {
      if (may_run(**job) && (next == waiting_.end() || rank(**job) < rank(**next))) next = job;
    }
    if (next == waiting_.end()) return;
    Job& job = **next;
    if (!job.has_begun && begun_ == std::ssize(threads_) && !add_thread()) continue;
    for (Account* account : job.accounts) {
      ++account->running;
      account->begun += job.has_begun ? 0 : 1;
    }
    job.is_running = true;
    if (std::exchange(job.has_begun, true)) {
      job.resumed.notify_one();
    } else {
      ++begun_;
      ready_.push_back(std::move(*next));
      has_ready_.notify_one();
    }
    waiting_.erase(next);
  }
}

bool FairPool::add_thread() {
  try {
    threads_.emplace_back([this] { serve(); });
    return true;
  } catch (const std::system_error&) {
    if (threads_.empty()) throw;
    shape_.threads = static_cast<int>(threads_.size());
    return false;
  }
}

void FairPool::charge(Job& job) {
  if (!std::exchange(job.is_running, false)) return;
  const double now = steady_seconds();
  const double seconds = now - job.running_since;
  job.seconds_run += seconds;
  for (Account* account : job.accounts) {
    --account->running;
    account->served_until =
        std::min(std::max(account->served_until, now) + kTimesRemembered * seconds,
                 now + kMostSecondsRemembered);
  }
}

void FairPool::forget_idle_accounts() {
  const double now = steady_seconds();
  if (now < next_forgetting_) return;
  next_forgetting_ = now + kMostSecondsRemembered;
  std::erase_if(accounts_, [&](const auto& entry) {
    return entry.second.jobs == 0 && entry.second.served_until <= now;
  });
}

}  // namespace golad::net
