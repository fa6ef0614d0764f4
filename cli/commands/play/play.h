#pragma once

#include "cli/output/terminal.h"
#include "commands/play.h"

namespace golad::cli {

struct PlayOptions : PlayRequest {
  std::optional<std::string> output;
  bool json = false;
  std::optional<std::string> name;
  bool sits = false;

  [[nodiscard]] bool is_scripted() const { return moves || json; }
};

/// For a command that has a link in place of its file.
void play_by_link(const PlayOptions& command);

}  // namespace golad::cli
