#pragma once

#include <filesystem>
#include <optional>

#include "cli/output/terminal.h"
#include "commands/failed_saves.h"
#include "core/game/game.h"
#include "core/platform/folders.h"
#include "core/platform/stopwatch.h"

namespace golad::cli {

/// Saves a game again and again. Another game that it finds in the way is first given a new name,
/// and the user is told.
class GameFile {
 public:
  /// `source` is the file that the game was opened from, which it may replace whatever it has
  /// undone.
  explicit GameFile(std::filesystem::path path, const std::optional<std::string>& source = {});

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  void save(const Game& game);

 private:
  std::filesystem::path path_;
  /// The file's stamp, the last time that it held this game.
  std::optional<FileStamp> own_stamp_;
};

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
