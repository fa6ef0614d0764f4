#pragma once

#include <exception>

#include "core/base/error.h"
#include "net/server/fair_pool.h"

namespace golad::net {

using Work = std::function<void()>;
/// A callback on the server's thread, with what the work threw or with null.
using Done = std::function<void(const std::exception_ptr&)>;
/// Has the server's thread do something. Any thread may call it.
using Post = std::function<void(Work)>;

/// The threads that do whatever could hold up the server's own.
class WorkerPools {
 public:
  enum class Pool : std::uint8_t {
    /// All work begins here, and moves on to `Heavy` if `expect_work` finds it too costly.
    Quick,
    /// This pool has a low priority, and runs few jobs of each caller at a time.
    Heavy,
    /// The AI's pool. Its work is timed, and so is never paused.
    Thinking
  };

  explicit WorkerPools(Post post);

  /// Work that is stopped before it begins ends in `Cancelled`.
  void run(Pool pool, const Caller& caller, Work work, Done done, std::stop_token stop = {});

 private:
  Post post_;
  FairPool thinking_;
  FairPool heavy_;
  /// This pool ends first, since its jobs add to `heavy_`.
  FairPool quick_;
};

/// Work calls this with its cost, before it changes anything. If that is too much for the quick
/// pool, the work is ended here, and begun again in the heavy one.
void expect_work(double cost);

[[nodiscard]] std::string cause_of(const std::exception_ptr& error);

template <class Error>
[[nodiscard]] bool is_error(const std::exception_ptr& error) {
  if (!error) return false;
  try {
    std::rethrow_exception(error);
  } catch (const std::exception& caught) {
    return dynamic_cast<const Error*>(&caught) != nullptr;
  }
}

}  // namespace golad::net
