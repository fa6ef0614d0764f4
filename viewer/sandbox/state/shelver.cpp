#include "viewer/sandbox/state/shelver.h"

#include <utility>

#include "core/base/error.h"

namespace golad::viewer {
namespace {

constexpr std::chrono::seconds kShortestPause{1};
/// Times what the last writing took.
constexpr int kPausePerWriting = 10;

/// No `std::exception`, since it is no error.
struct NoLongerWanted {};

}  // namespace

Shelver::Shelver(std::filesystem::path root, Inbox& inbox)
    : root_(std::move(root)), writer_(inbox, [this] { return write_if_due(); }) {}

Shelver::~Shelver() {
  writer_.post([this] { write(); });
}

void Shelver::keep(std::shared_ptr<const BoardCopy> copy, std::string name) {
  const std::lock_guard lock(mutex_);
  waiting_ = {std::move(copy), std::move(name)};
  // The chore follows any job.
  writer_.post([] {});
}

void Shelver::clear(std::shared_ptr<Shelf> shelf) {
  const std::lock_guard lock(mutex_);
  waiting_ = {};
  ++clearings_waiting_;
  writer_.post([this, shelf = std::move(shelf)] {
    if (const auto old = std::exchange(shelf_, shelf)) old->remove();
    due_ = {};
    has_failed_ = false;
    --clearings_waiting_;
  });
}

std::optional<Worker::Clock::time_point> Shelver::write_if_due() {
  if (Worker::Clock::now() < due_) return due_;
  write();
  return std::nullopt;
}

void Shelver::write() {
  std::unique_lock lock(mutex_);
  if (!waiting_.copy || clearings_waiting_ > 0) return;
  const auto [copy, name] = std::exchange(waiting_, {});
  lock.unlock();

  const auto start = Worker::Clock::now();
  try {
    if (!shelf_) shelf_ = Shelf::make(root_);
    shelf_->keep(*copy, name, [this](double /*done*/) {
      if (clearings_waiting_ > 0) throw NoLongerWanted{};
    });
  } catch (const NoLongerWanted&) {
    return;
  } catch (const Failure& error) {
    if (!std::exchange(has_failed_, true)) {
      throw Failure(std::string(error.what()) + "; a crash would lose your edits, so save them");
    }
  }
  const auto end = Worker::Clock::now();
  due_ = end + kShortestPause + kPausePerWriting * (end - start);
}

}  // namespace golad::viewer
