#pragma once

#include <cstdint>

#include "core/platform/work_context.h"
#include "viewer/ui/state/inbox.h"

namespace golad::viewer {

/// The long job that one thread is at, for another to watch and to cancel.
class Task {
 public:
  enum class Kind : std::uint8_t {
    Ordinary,
    /// A newer seek may take its place.
    Seek,
    /// Closing the window lets it finish.
    Saving
  };

  struct Status {
    std::string label;
    double done = 0;
  };

  explicit Task(Inbox& inbox) : inbox_(inbox) {}

  /// Runs `job`, which ends early and quietly at its next report of progress if it is cancelled.
  void run(std::string label, Kind kind, const std::function<void(const WorkContext&)>& job);

  /// Nothing until a job has taken long enough to be worth showing.
  [[nodiscard]] std::optional<Status> status() const;
  void cancel();
  void cancel_slow_seek();
  /// Cancels this job and all later ones, except those that save.
  void close();

 private:
  struct Running {
    Status status;
    Kind kind;
    Stopwatch age;
    bool cancelled = false;
  };

  [[nodiscard]] bool is_cancelled() const;
  void report(double done);

  Inbox& inbox_;
  mutable std::mutex mutex_;
  std::optional<Running> running_;
  Stopwatch since_wake_;
  bool closed_ = false;
};

/// A job that is done sooner shows no progress.
inline constexpr double kSecondsBeforeProgress = 0.3;

}  // namespace golad::viewer
