#include "viewer/game/state/turn_animation.h"

namespace golad::viewer {

void TurnAnimation::add(std::shared_ptr<const Scene> scene, double seconds) {
  const std::lock_guard lock(mutex_);
  is_being_made_ = true;
  if (!is_skipping_) scenes_.push_back({std::move(scene), seconds});
}

void TurnAnimation::end() {
  const std::lock_guard lock(mutex_);
  is_being_made_ = is_skipping_ = false;
}

std::optional<TurnAnimation::Moment> TurnAnimation::showing() {
  const std::lock_guard lock(mutex_);
  const double now = clock_();
  for (double since = since_.value_or(now); !scenes_.empty(); scenes_.pop_front()) {
    const TimedScene& timed = scenes_.front();
    if (is_being_made_ && scenes_.size() == 1 && now - since >= timed.seconds) {
      since_ = now - timed.seconds;
      return Moment{timed.scene, 1};
    }
    if (now - since < timed.seconds) {
      since_ = since;
      return Moment{timed.scene, (now - since) / timed.seconds};
    }
    since += timed.seconds;
  }
  since_.reset();
  return std::nullopt;
}

void TurnAnimation::skip() {
  const std::lock_guard lock(mutex_);
  scenes_.clear();
  is_skipping_ = is_being_made_;
}

}  // namespace golad::viewer
