#pragma once

#include <atomic>

#include "core/timeline/board_copy.h"
#include "viewer/sandbox/state/autosave_folder.h"
#include "viewer/ui/state/worker_thread.h"

namespace golad::viewer {

/// Keeps the latest copy of a board in an `AutosaveFolder`. It writes on a thread of its own, with
/// pauses that spare the disk. A failure is reported once for each board.
class AutosaveWriter {
 public:
  AutosaveWriter(std::filesystem::path root, Inbox& inbox);
  AutosaveWriter(const AutosaveWriter&) = delete;
  AutosaveWriter& operator=(const AutosaveWriter&) = delete;
  /// Writes the copy that is waiting.
  ~AutosaveWriter();

  void keep(std::shared_ptr<const BoardCopy> copy, std::string name);
  /// Removes what is kept. Later copies go on `folder`, or else on a new one.
  void clear(std::shared_ptr<AutosaveFolder> folder = nullptr);

 private:
  struct Waiting {
    std::shared_ptr<const BoardCopy> copy;
    std::string name;
  };

  [[nodiscard]] std::optional<WorkerThread::Clock::time_point> write_if_due();
  void write();

  const std::filesystem::path root_;

  // Shared; the first under `mutex_`.
  std::mutex mutex_;
  Waiting waiting_;
  std::atomic<int> clearings_waiting_ = 0;

  // The thread's own.
  std::shared_ptr<AutosaveFolder> folder_;
  WorkerThread::Clock::time_point due_;
  bool has_failed_ = false;

  WorkerThread worker_;
};

}  // namespace golad::viewer
