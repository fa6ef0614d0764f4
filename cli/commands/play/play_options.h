#pragma once

#include "cli/options/game_options.h"
#include "core/ai/ai.h"
#include "core/platform/parallel.h"
#include "gpu/backends.h"

namespace golad::cli {

struct PlayOptions {
  GameOptions game;
  BackendOptions backend;
  std::int64_t nodes = 0;
  std::optional<std::string> moves;
  std::optional<std::string> output;
  bool json = false;
  std::optional<std::string> name;
  bool sits = false;

  [[nodiscard]] bool is_scripted() const { return moves || json; }
  [[nodiscard]] ai::Request ai_request() const {
    return {.nodes = nodes, .threads = backend.threads > 0 ? backend.threads : hardware_threads()};
  }
};

/// For a command that has a link in place of its file.
void play_by_link(const PlayOptions& command);

}  // namespace golad::cli
