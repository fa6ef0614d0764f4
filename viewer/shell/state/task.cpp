#include "viewer/shell/state/task.h"

#include "core/platform/system.h"

namespace golad::viewer {
namespace {

constexpr double kSecondsBetweenWakes = 0.05;

/// No `std::exception`, so that nothing on the way takes it for an error.
struct Cancelled {};

}  // namespace

void Task::run(std::string label, Kind kind, const std::function<void(const Progress&)>& job) {
  const auto set = [&](std::optional<Running> running) {
    const std::lock_guard lock(mutex_);
    running_ = std::move(running);
  };
  set(Running{{std::move(label)}, kind, {}});
  try {
    job([this](double done) { report(done); });
  } catch (const Cancelled&) {
    inbox_.wake();
  } catch (...) {
    set(std::nullopt);
    throw;
  }
  set(std::nullopt);
}

void Task::report(double done) {
  give_way();
  const std::lock_guard lock(mutex_);
  if (running_->cancelled || (closed_ && running_->kind != Kind::Saving)) throw Cancelled{};
  running_->status.done = done;
  if (running_->age.seconds() < kSecondsBeforeProgress ||
      since_wake_.seconds() < kSecondsBetweenWakes)
    return;
  since_wake_ = {};
  inbox_.wake();
}

std::optional<Task::Status> Task::status() const {
  const std::lock_guard lock(mutex_);
  if (!running_ || running_->age.seconds() < kSecondsBeforeProgress) return std::nullopt;
  return running_->status;
}

void Task::cancel() {
  const std::lock_guard lock(mutex_);
  if (running_) running_->cancelled = true;
}

void Task::cancel_slow_seek() {
  const std::lock_guard lock(mutex_);
  if (running_ && running_->kind == Kind::Seek &&
      running_->age.seconds() > kSecondsBeforeProgress) {
    running_->cancelled = true;
  }
}

void Task::close() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
}

}  // namespace golad::viewer
