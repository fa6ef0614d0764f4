#pragma once

#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

#include "net/server/store.h"
#include "net/server/worker_pools.h"

namespace golad::net {

/// The thread that uses the store. What comes in while the disk is busy is committed together,
/// though no caller has more than a few milliseconds of one transaction.
class StoreQueue {
 public:
  StoreQueue(Store& store, Post post) : store_(store), post_(std::move(post)) {}

  /// Calls `done` once `work` is on disk. Only work that changes nothing may throw `DamagedGame`.
  void add(const Caller& caller, std::function<void(Store&)> work, Done done);

 private:
  struct Entry {
    std::string address;
    std::function<void(Store&)> work;
    Done done;
    std::exception_ptr error{};
  };

  /// Once stopped, the thread still finishes all that has been added.
  void serve(const std::stop_token& stop);
  /// Leaves in `waiting` the entries that go into a later transaction.
  void commit(std::list<Entry>& waiting);

  Store& store_;
  const Post post_;
  std::mutex mutex_;
  std::condition_variable_any has_added_;
  std::list<Entry> added_;
  std::jthread thread_{[this](const std::stop_token& stop) { serve(stop); }};
};

}  // namespace golad::net
