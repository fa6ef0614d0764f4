#pragma once

#include "cli/options/board_source.h"
#include "cli/options/options.h"
#include "core/game/setup/presets.h"

namespace golad::cli {

/// Which game a command is to begin, or to go on with.
struct GameOptions {
  BoardSource source;
  const Preset* preset = nullptr;
  /// What the options do to the preset.
  std::vector<std::function<void(Settings&)>> changes;
  /// Unlike the other settings, these may change in a saved game.
  std::optional<std::string> seats;

  [[nodiscard]] bool has_settings() const { return preset != nullptr || !changes.empty(); }
  /// People want a new start each time, and scripts the same one. A new game that could go on for
  /// ever is warned of, unless it `ends_anyway`.
  [[nodiscard]] Record open(bool is_scripted, bool ends_anyway = false) const;
};

void add_game_options(Options& options, GameOptions& game);

}  // namespace golad::cli
