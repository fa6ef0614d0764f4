#pragma once

#include <atomic>

#include "core/timeline/board_copy.h"
#include "viewer/sandbox/state/shelf.h"
#include "viewer/shell/state/worker.h"

namespace golad::viewer {

/// Keeps the latest copy of a board on a shelf. It writes on a thread of its own, with pauses that
/// spare the disk. A failure is reported once for each board.
class Shelver {
 public:
  Shelver(std::filesystem::path root, Inbox& inbox);
  Shelver(const Shelver&) = delete;
  Shelver& operator=(const Shelver&) = delete;
  /// Writes the copy that is waiting.
  ~Shelver();

  void keep(std::shared_ptr<const BoardCopy> copy, std::string name);
  /// Removes what is kept. Later copies go on `shelf`, or else on a new one.
  void clear(std::shared_ptr<Shelf> shelf = nullptr);

 private:
  struct Waiting {
    std::shared_ptr<const BoardCopy> copy;
    std::string name;
  };

  [[nodiscard]] std::optional<Worker::Clock::time_point> write_if_due();
  void write();

  const std::filesystem::path root_;

  // Shared; the first under `mutex_`.
  std::mutex mutex_;
  Waiting waiting_;
  std::atomic<int> clearings_waiting_ = 0;

  // The thread's own.
  std::shared_ptr<Shelf> shelf_;
  Worker::Clock::time_point due_;
  bool has_failed_ = false;

  Worker writer_;
};

}  // namespace golad::viewer
