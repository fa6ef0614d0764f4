#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

#include "core/base/error.h"
#include "core/platform/work_context.h"
#include "net/server/caller.h"

namespace golad::net {

/// Nobody waits for the work any more.
struct Cancelled : Interrupted {
  Cancelled() : Interrupted("nobody waits for it") {}
};

/// Threads that callers share. The next job to run is that of the caller who has lately had the
/// least time, and of a caller's own jobs the one that has had the least.
class FairPool {
 public:
  struct Shape {
    /// One address may occupy a quarter of the threads, and one relay half, unless more may run.
    int threads = 1;
    /// How many jobs of one address run at once. The others wait, or pause in `share_time`.
    int running_of_address = 1;
    int running_of_relay = 1;
    /// Whether the pool's threads give way to all others.
    bool is_background = false;
  };

  explicit FairPool(Shape shape) : shape_(shape) {}
  /// Jobs that have not begun are dropped, and the others are cancelled.
  ~FairPool();

  /// `work` must not throw.
  void add(const Caller& caller, std::stop_token stop, std::function<void()> work);

  /// For a long job to call often: it may pause here while others run. Throws `Cancelled` once the
  /// job is stopped. Outside a job it does nothing.
  static void share_time();
  /// For the engine's long work in this thread's job: each report of progress is a `share_time`.
  [[nodiscard]] static WorkContext context_of_job();

 private:
  /// What an address or a relay has of the pool.
  struct Account {
    /// This time is as far ahead of the clock as the account has lately been served.
    double served_until = 0;
    int jobs = 0;
    int begun = 0;
    int running = 0;
  };

  struct Job {
    FairPool& pool;
    std::function<void()> work;
    std::stop_token stop;
    /// The account of the caller's relay, if it has one, and then that of its address.
    std::vector<Account*> accounts;
    double seconds_run = 0;
    double running_since = 0;
    bool has_begun = false;
    bool is_running = false;
    std::condition_variable resumed{};
  };

  void serve();
  void pause(Job& job);

  // These functions need the mutex.
  void dispatch();
  [[nodiscard]] bool may_run(const Job& job) const;
  /// Fails if the system has no more threads. The pool then makes do with those that it has.
  [[nodiscard]] bool add_thread();
  void charge(Job& job);
  void forget_idle_accounts();

  static thread_local Job* current_job;

  Shape shape_;
  std::mutex mutex_;
  std::map<std::string, Account> accounts_;
  double next_forgetting_ = 0;
  /// The jobs that are yet to begin, and those that are paused.
  std::list<std::shared_ptr<Job>> waiting_;
  /// The jobs that may begin, for the next idle thread.
  std::deque<std::shared_ptr<Job>> ready_;
  std::condition_variable has_ready_;
  int begun_ = 0;
  bool is_closing_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace golad::net
