#include "viewer/game/state/projector.h"

namespace golad::viewer {

void Projector::add(std::shared_ptr<const Scene> scene, double seconds) {
  const std::lock_guard lock(mutex_);
  is_filming_ = true;
  if (!is_skipping_) shots_.push_back({std::move(scene), seconds});
}

void Projector::end() {
  const std::lock_guard lock(mutex_);
  is_filming_ = is_skipping_ = false;
}

std::optional<Projector::Showing> Projector::showing() {
  const std::lock_guard lock(mutex_);
  const double now = clock_();
  for (double since = since_.value_or(now); !shots_.empty(); shots_.pop_front()) {
    const Shot& shot = shots_.front();
    if (is_filming_ && shots_.size() == 1 && now - since >= shot.seconds) {
      since_ = now - shot.seconds;
      return Showing{shot.scene, 1};
    }
    if (now - since < shot.seconds) {
      since_ = since;
      return Showing{shot.scene, (now - since) / shot.seconds};
    }
    since += shot.seconds;
  }
  since_.reset();
  return std::nullopt;
}

void Projector::skip() {
  const std::lock_guard lock(mutex_);
  shots_.clear();
  is_skipping_ = is_filming_;
}

}  // namespace golad::viewer
