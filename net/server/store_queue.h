#pragma once

#include "net/server/store.h"
#include "net/server/worker_pools.h"

namespace golad::net {

/// The thread that uses the store. What comes in while the disk is busy is committed together,
/// though no caller has more than a few milliseconds of one transaction.
class StoreQueue {
 public:
  StoreQueue(Store& store, Post post);
  /// Finishes all that has been added.
  ~StoreQueue();

  /// Calls `done` once `work` is on disk. Only work that changes nothing may throw `DamagedGame`.
  void add(const Caller& caller, std::function<void(Store&)> work, Done done);

 private:
  struct Entry {
    std::string address;
    std::function<void(Store&)> work;
    Done done;
    std::exception_ptr error{};
  };

  void serve();
  /// Leaves in `waiting` those that go into a later transaction.
  void commit(std::list<Entry>& waiting);

  Store& store_;
  const Post post_;
  std::mutex mutex_;
  std::condition_variable has_added_;
  std::list<Entry> added_;
  bool is_closing_ = false;
  std::jthread thread_{[this] { serve(); }};
};

}  // namespace golad::net
