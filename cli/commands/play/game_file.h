#pragma once

#include <filesystem>
#include <optional>

#include "core/game/game.h"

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
  [[nodiscard]] std::optional<std::filesystem::file_time_type> time_of_writing() const;

  std::filesystem::path path_;
  /// Of the file when it last held this game.
  std::optional<std::filesystem::file_time_type> own_time_;
};

}  // namespace golad::cli
