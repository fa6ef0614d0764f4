#pragma once

#include <functional>

#include "cli/output/terminal.h"
#include "commands/failed_saves.h"
#include "core/platform/stopwatch.h"

namespace golad::cli {

/// Saves a game as it is played, so that not even `kill -9` loses it.
class TerminalAutosave {
 public:
  explicit TerminalAutosave(std::function<void()> save) : save_(std::move(save)) {}

  /// Saves, unless turns come so fast that saving each would take most of the time.
  void after_turn();
  /// Saves any turns that were left out so, unless the next line of input is there already.
  void before_reading();

  [[nodiscard]] bool has_seen_a_turn() const { return has_seen_a_turn_; }

 private:
  void save();

  std::function<void()> save_;
  FailedSaves failures_{terminal()};
  Stopwatch playing_;
  double seconds_saving_ = 0;
  bool is_behind_ = false;
  bool has_seen_a_turn_ = false;
};

}  // namespace golad::cli
