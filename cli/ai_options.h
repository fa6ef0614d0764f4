#pragma once

#include "cli/options.h"
#include "core/game/level.h"
#include "core/game/settings.h"

// The options that mean the same wherever the AI plays.

namespace golad::cli {

inline constexpr const char* kLevelList = "beginner, greedy, skilled, expert or master";

/// "ios (default), web, riddles, grand".
inline std::string preset_list() {
  std::string list;
  for (const std::string_view name : preset_names()) {
    list += list.empty() ? std::string(name) + " (default)" : ", " + std::string(name);
  }
  return list;
}

inline void add_nodes(Options& options, const std::string& help, std::int64_t& nodes) {
  options.add("--nodes", "N", help, [&nodes](const std::string& text) {
    nodes = static_cast<std::int64_t>(parse_count(text, 1, kMostNodes));
  });
}

}  // namespace golad::cli
