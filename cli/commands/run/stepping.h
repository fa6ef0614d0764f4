#pragma once

#include "cli/options/board_source.h"
#include "cli/options/options.h"
#include "core/io/text.h"
#include "gpu/backends.h"

namespace golad::cli {

struct RunCommand {
  BoardSource source;
  BackendOptions backend;
  std::uint64_t generations = 100;
  std::optional<std::string> output;
  std::optional<std::string> golly_rule_folder;
  std::optional<std::uint64_t> gif_skip;
  std::optional<std::uint64_t> gif_every;
  std::optional<int> gif_rate;
  std::optional<std::string> checkpoint;
  std::optional<double> checkpoint_seconds;
  bool distributed = false;
  bool json = false;

  [[nodiscard]] bool animates() const { return output && has_ending(*output, ".gif"); }
  [[nodiscard]] bool pipes_board() const { return output == kPipe; }
  [[nodiscard]] bool saves_board() const { return output && !animates(); }
};

/// Steps `universe`, on one backend or on all ranks, and then saves and reports it.
void finish_run(const RunCommand& command, Universe& universe, bool stands_for_plane);

}  // namespace golad::cli
