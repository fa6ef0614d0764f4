#pragma once

#include <exception>
#include <stop_token>

#include "net/server/store.h"

namespace golad::net {

/// The threads that do whatever could hold up the server's own.
class Staff {
 public:
  using Work = std::function<void()>;
  /// Called on the server's thread, with what the work threw or with null.
  using Done = std::function<void(const std::exception_ptr&)>;

  enum class Crew : std::uint8_t {
    /// For what takes a millisecond at most.
    Quick,
    /// Many threads that give way to all others, so that the system shares the cores among them.
    Heavy,
    /// Likewise, for the AI.
    Thinkers
  };

  /// `post` has the server's thread do something.
  Staff(Store& store, std::function<void(Work)> post);
  /// Work that has not begun is dropped, but for the store's.
  ~Staff();

  void run(Crew crew, Work work, Done done);
  /// All that comes in while the disk is busy is committed together. It is `done` after that.
  void file(std::function<void(Store&)> work, Done done);
  /// Long work should heed this.
  [[nodiscard]] std::stop_token closing() const;

 private:
  struct Threads;
  std::unique_ptr<Threads> threads_;
};

/// What it throws, or null.
[[nodiscard]] std::exception_ptr error_of(const Staff::Work& work);

}  // namespace golad::net
