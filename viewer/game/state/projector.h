#pragma once

#include <deque>
#include <mutex>

#include "core/platform/clock.h"
#include "viewer/game/state/scene.h"

namespace golad::viewer {

/// Plays the scenes of a film in time, while the game's thread is still making the later ones.
class Projector {
 public:
  struct Showing {
    std::shared_ptr<const Scene> scene;
    /// From 0 to 1.
    double progress = 0;
  };

  explicit Projector(ReadClock clock = steady_seconds) : clock_(std::move(clock)) {}

  // For the game's thread. Until `end`, the last scene stays up if the next is late.
  void add(std::shared_ptr<const Scene> scene, double seconds);
  void end();

  // For the window's.
  [[nodiscard]] std::optional<Showing> showing();
  /// Drops the rest of this film.
  void skip();

 private:
  struct Shot {
    std::shared_ptr<const Scene> scene;
    double seconds = 0;
  };

  ReadClock clock_;
  std::mutex mutex_;
  std::deque<Shot> shots_;
  /// When the first of them came up.
  std::optional<double> since_;
  bool is_filming_ = false;
  bool is_skipping_ = false;
};

}  // namespace golad::viewer
