#pragma once

#include "cli/options/options.h"
#include "core/game/level.h"
#include "core/game/settings.h"
#include "core/game/setup/presets.h"

// The options that mean the same wherever the AI plays.

namespace golad::cli {

/// "a, b (default), c".
inline std::string list_of(std::span<const std::string_view> names, std::string_view usual) {
  std::string list;
  for (const std::string_view name : names) {
    list += (list.empty() ? "" : ", ") + std::string(name) + (name == usual ? " (default)" : "");
  }
  return list;
}

inline std::string level_list(Level usual) { return list_of(kLevelNames, name_of(usual)); }
inline std::string preset_list() { return list_of(preset_names(), preset_names().front()); }

inline void add_nodes(Options& options, const std::string& help, std::int64_t& nodes) {
  options.add("--nodes", "N", help, [&nodes](const std::string& text) {
    nodes = static_cast<std::int64_t>(parse_count(text, 1, kMostNodes));
  });
}

}  // namespace golad::cli
