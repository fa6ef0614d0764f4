#include "viewer/sandbox/state/autosave_writer.h"

#include <utility>

#include "core/base/error.h"

namespace golad::viewer {
namespace {

constexpr std::chrono::seconds kShortestPause{1};
/// Times what the last writing took.
constexpr int kPausePerWriting = 10;

}  // namespace

AutosaveWriter::AutosaveWriter(std::filesystem::path root, Inbox& inbox)
    : root_(std::move(root)), worker_(inbox, [this] { return write_if_due(); }) {}

AutosaveWriter::~AutosaveWriter() {
  worker_.post([this] { write(); });
}

void AutosaveWriter::keep(std::shared_ptr<const BoardCopy> copy, std::string name) {
  const std::lock_guard lock(mutex_);
  waiting_ = {std::move(copy), std::move(name)};
  // The idle job follows any job.
  worker_.post([] {});
}

void AutosaveWriter::clear(std::shared_ptr<AutosaveFolder> folder) {
  const std::lock_guard lock(mutex_);
  waiting_ = {};
  ++clearings_waiting_;
  worker_.post([this, folder = std::move(folder)] {
    if (const auto old = std::exchange(folder_, folder)) old->remove();
    due_ = {};
    has_failed_ = false;
    --clearings_waiting_;
  });
}

std::optional<WorkerThread::Clock::time_point> AutosaveWriter::write_if_due() {
  if (WorkerThread::Clock::now() < due_) return due_;
  write();
  return std::nullopt;
}

void AutosaveWriter::write() {
  std::unique_lock lock(mutex_);
  if (!waiting_.copy || clearings_waiting_ > 0) return;
  const auto [copy, name] = std::exchange(waiting_, {});
  lock.unlock();

  const auto start = WorkerThread::Clock::now();
  try {
    if (!folder_) folder_ = AutosaveFolder::make(root_);
    folder_->keep(*copy, name,
                  WorkContext().stopped_when([this] { return clearings_waiting_ > 0; }));
  } catch (const Interrupted&) {
    return;
  } catch (const Failure& error) {
    if (!std::exchange(has_failed_, true)) {
      throw Failure(std::string(error.what()) + "; a crash would lose your edits, so save them");
    }
  }
  const auto end = WorkerThread::Clock::now();
  due_ = end + kShortestPause + kPausePerWriting * (end - start);
}

}  // namespace golad::viewer
