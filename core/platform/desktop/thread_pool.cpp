#include "core/platform/desktop/thread_pool.h"

#include <exception>
#include <memory>

#include "core/platform/desktop/cores.h"
#include "core/platform/stopwatch.h"

namespace golad {
namespace {

/// Waking from sleep takes some tens of microseconds, so each side first looks out for this long.
constexpr double kHelpersWatchSeconds = 500e-6;
constexpr double kOwnersWatchSeconds = 200e-6;

}  // namespace

void ThreadPool::Bell::ring() {
  // Or the sleeper could miss it, between its last look and falling asleep.
  { const std::lock_guard lock(mutex); }
  rung.notify_one();
}

void ThreadPool::Bell::sleep_until(const std::function<bool()>& condition) {
  if (condition()) return;
  std::unique_lock lock(mutex);
  rung.wait(lock, condition);
}

ThreadPool& ThreadPool::of_this_thread() {
  thread_local std::unique_ptr<ThreadPool> pool;
  // The old pool can neither be joined nor be locked, so the child leaves it alone for good.
  static std::once_flag registered;
  std::call_once(registered, call_in_forked_children,
                 [] { [[maybe_unused]] const ThreadPool* abandoned = pool.release(); });
  if (!pool) pool = std::make_unique<ThreadPool>();
  return *pool;
}

ThreadPool::~ThreadPool() {
  is_disbanded_ = true;
  for (Helper& helper : helpers_) {
    helper.is_called = true;
    helper.bell.ring();
  }
  for (Helper& helper : helpers_) helper.thread.join();
}

void ThreadPool::hire(int helpers) {
  while (can_hire_ && std::ssize(helpers_) < helpers) {
    Helper& helper = helpers_.emplace_back();
    try {
      helper.thread = std::thread(&ThreadPool::serve, this, std::ref(helper),
                                  static_cast<int>(helpers_.size()));
      keep_off_core(helper.thread, owners_core_);
    } catch (const std::exception&) {
      // The system has no more to give, and those that there are can do it all.
      helpers_.pop_back();
      can_hire_ = false;
    }
  }
}

void ThreadPool::run(int threads, const std::function<void(int)>& task) {
  owners_core_ = current_core();
  hire(threads - 1);
  task_ = &task;
  threads_ = threads;
  door_ = 0;
  for (int index = 0; index < threads - 1 && index < std::ssize(helpers_); ++index) {
    helpers_[index].is_called = true;
    helpers_[index].bell.ring();
  }
  task(0);
  door_ |= kShut;
  const auto all_are_out = [this] { return door_ == kShut; };
  for (const Stopwatch watch; !all_are_out() && watch.seconds() < kOwnersWatchSeconds;) continue;
  all_out_.sleep_until(all_are_out);
}

bool ThreadPool::enter() {
  for (unsigned door = door_; (door & kShut) == 0;) {
    if (door_.compare_exchange_weak(door, door + 1)) return true;
  }
  return false;
}

void ThreadPool::leave() {
  if (--door_ == kShut) all_out_.ring();
}

void ThreadPool::serve(Helper& helper, int thread) {
  for (bool is_new = true;; is_new = false) {
    for (const Stopwatch watch;
         !is_new && !helper.is_called && watch.seconds() < kHelpersWatchSeconds;) {
      std::this_thread::yield();
    }
    if (is_new || !helper.is_called || current_core() == owners_core_) {
      keep_this_thread_off_core(owners_core_);
      helper.bell.sleep_until([&] { return helper.is_called.load(); });
      allow_every_core();
    }
    helper.is_called = false;
    if (is_disbanded_) return;
    if (!enter()) continue;
    if (thread < threads_) (*task_)(thread);
    leave();
  }
}

}  // namespace golad
