#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "core/formats/world.h"
#include "core/stepping/long_run.h"
#include "gpu/backends.h"
#include "viewer/state/frame.h"

namespace golad::viewer {

/// All that the window knows of the board, at one moment.
struct Snapshot {
  /// Counts the boards opened so far. While it is 0, the rest means nothing.
  int board_number = 0;
  std::string title;
  Size size;
  int colors = 1;
  Automaton automaton;
  std::uint64_t generation = 0;
  Population population;
  std::string device;
  std::shared_ptr<const Frame> frame;
};

/// Runs a board on a thread of its own. No call waits for stepping: each leaves a wish, and the
/// results turn up in later snapshots.
class Simulation {
 public:
  using StartEngine = std::function<Engine(Board&&, Automaton)>;

  /// Both are called on the simulation's thread; `notify` whenever there is news.
  Simulation(StartEngine start_engine, std::function<void()> notify);
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;
  ~Simulation();

  /// If `make` or the backend throws, the board stays as it is.
  void open(std::string title, std::function<World()> make);
  void step(std::uint64_t generations);
  /// Pausing also drops the steps that are still to be made.
  void set_running(bool running);
  /// Generations a second, or nothing for as many as possible.
  void set_speed(std::optional<double> speed);
  void set_view(View view, const Palette& palette);
  /// Calls `use` on the simulation's thread, with a copy of the board.
  void copy_world(std::function<void(World)> use);
  /// Asks where the live cells are; `take_live_bounds` has the answer.
  void seek_live_bounds();

  [[nodiscard]] bool running() const;
  /// Whether every wish so far shows in the snapshot.
  [[nodiscard]] bool settled() const;
  [[nodiscard]] Snapshot snapshot() const;
  [[nodiscard]] std::optional<Rect> take_live_bounds();
  /// What went wrong since the last call, if anything did.
  [[nodiscard]] std::exception_ptr take_error();

 private:
  using Clock = std::chrono::steady_clock;

  /// Changes the shared state and wakes the thread.
  template <class Change>
  void wish(Change change);

  void work();
  /// Waits until there is something to do, and gives it; nothing once it is time to quit.
  std::function<void()> next_job();
  // These two need the mutex held.
  [[nodiscard]] std::function<void()> take_job();
  [[nodiscard]] std::uint64_t take_due_generations();

  void advance(std::uint64_t generations);
  void publish();

  const StartEngine start_engine_;
  const std::function<void()> notify_;

  // Shared, under `mutex_`.
  mutable std::mutex mutex_;
  std::condition_variable wakeup_;
  std::deque<std::function<void()>> jobs_;
  std::uint64_t steps_owed_ = 0;
  bool running_ = false;
  std::optional<double> speed_;
  Clock::time_point next_generation_;
  View view_;
  Palette palette_ = kStandardPalette;
  bool stale_ = false;
  bool busy_ = false;
  bool quitting_ = false;
  Snapshot published_;
  std::optional<Rect> live_bounds_;
  std::exception_ptr error_;

  // The thread's own.
  Engine engine_;
  Snapshot current_;
  bool counted_ = false;
  Pace pace_;

  std::thread thread_;
};

}  // namespace golad::viewer
