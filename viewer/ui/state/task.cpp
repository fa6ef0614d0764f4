#include "viewer/ui/state/task.h"

#include "core/base/error.h"

namespace golad::viewer {
namespace {

constexpr double kSecondsBetweenWakes = 0.05;

}  // namespace

void Task::run(std::string label, Kind kind, const std::function<void(const WorkContext&)>& job) {
  const auto set = [&](std::optional<Running> running) {
    const std::lock_guard lock(mutex_);
    running_ = std::move(running);
  };
  set(Running{{std::move(label)}, kind, {}});
  const WorkContext shown([this](double done) { report(done); });
  try {
    call_then([&] { job(shown.stopped_when([this] { return is_cancelled(); })); },
              [&] { set(std::nullopt); });
  } catch (const Interrupted&) {
    inbox_.wake();
  }
}

bool Task::is_cancelled() const {
  const std::lock_guard lock(mutex_);
  return running_->cancelled || (closed_ && running_->kind != Kind::Saving);
}

void Task::report(double done) {
  const std::lock_guard lock(mutex_);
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
