#pragma once

#include "commands/options/common_options.h"
#include "commands/options/option_table.h"
#include "core/ai/ai.h"
#include "core/game/level.h"
#include "core/game/setting_text.h"
#include "core/game/settings.h"
#include "core/game/setup/presets.h"
#include "core/io/text.h"

// The options that mean the same wherever the AI plays.

namespace golad::commands {

inline std::string level_list(Level usual) {
  return std::string(kLevelChoices) + " (" + std::string(name_of(usual)) + ')';
}
inline std::string preset_list() {
  return join(preset_names(), ", ", [](std::string_view name) {
    return std::string(name) + (name == preset_names().front() ? " (default)" : "");
  });
}

inline void add_nodes(OptionTable& options, const std::string& help, std::int64_t& nodes) {
  options.add_count("nodes", help, nodes, 1, kMostNodes);
}

/// The options level, threads, nodes and seed, for a turn of the AI.
inline void add_thinking_options(OptionTable& options, ai::ThinkRequest& request) {
  options.add_value("level", "LEVEL", level_list(request.level), request.level, parse_level);
  options.suggest(std::span(kLevelNames).first(kRanks));
  add_threads(options, request.threads, "Threads that master searches with (1)");
  add_nodes(options, "Weigh this many positions a move, whatever the clock", request.nodes);
  add_seed(options, "For the choices that are left to chance (1)", request.seed);
}

}  // namespace golad::commands
