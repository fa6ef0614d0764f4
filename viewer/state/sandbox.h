#pragma once

#include <string>

#include "core/formats/library.h"
#include "viewer/state/camera.h"
#include "viewer/state/simulation.h"

namespace golad::viewer {

/// Watching a board: what the panels show, and all that they can ask for.
class Sandbox {
 public:
  /// Generations a second. One step further is as fast as possible.
  static constexpr std::array kSpeeds{1, 2, 5, 10, 20, 30, 60, 200, 1000};
  static constexpr int kFullSpeed = kSpeeds.size();

  Sandbox(Simulation::StartEngine start_engine, std::function<void()> notify);

  /// Takes in the simulation's news, and tells it what is in view. Once a frame.
  void update(const Palette& palette);

  /// A soup is shown close up, and anything else whole.
  void open(std::string title, std::function<World()> make, bool is_soup);
  void open_pattern(const BuiltInPattern& pattern);
  void open_soup(int colors);

  void set_running(bool running) { simulation_.set_running(running); }
  void step(std::uint64_t generations);
  void set_speed_level(int level);
  /// Brings all live cells into view.
  void fit() { simulation_.seek_live_bounds(); }

  [[nodiscard]] Camera& camera() { return camera_; }
  [[nodiscard]] const Snapshot& board() const { return board_; }
  [[nodiscard]] bool running() const { return simulation_.running(); }
  [[nodiscard]] int speed_level() const { return speed_level_; }
  /// Whether `board` shows all that was asked for, as of the last update.
  [[nodiscard]] bool settled() const { return settled_; }
  [[nodiscard]] Simulation& simulation() { return simulation_; }

 private:
  Simulation simulation_;
  Camera camera_;
  Snapshot board_;
  int speed_level_ = 0;
  bool opening_soup_ = false;
  std::uint64_t soup_seed_ = 1;
  bool settled_ = false;
};

}  // namespace golad::viewer
