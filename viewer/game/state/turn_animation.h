#pragma once

#include <deque>
#include <mutex>

#include "core/platform/clock.h"
#include "viewer/game/state/scene.h"

namespace golad::viewer {

/// Plays the scenes of a turn in time, while the game's thread is still making the later ones.
class TurnAnimation {
 public:
  struct Moment {
    std::shared_ptr<const Scene> scene;
    /// From 0 to 1.
    double progress = 0;
  };

  explicit TurnAnimation(ReadClock clock = steady_seconds) : clock_(std::move(clock)) {}

  // For the game's thread. Until `end`, the last scene stays up if the next is late.
  void add(std::shared_ptr<const Scene> scene, double seconds);
  void end();

  // For the window's.
  [[nodiscard]] std::optional<Moment> showing();
  /// Drops the rest of this animation.
  void skip();

 private:
  struct TimedScene {
    std::shared_ptr<const Scene> scene;
    double seconds = 0;
  };

  ReadClock clock_;
  std::mutex mutex_;
  std::deque<TimedScene> scenes_;
  /// When the first of them came up.
  std::optional<double> since_;
  bool is_being_made_ = false;
  bool is_skipping_ = false;
};

}  // namespace golad::viewer
