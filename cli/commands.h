#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/board_source.h"
#include "core/game/settings.h"
#include "gpu/backends.h"

// What each command takes. arguments.cpp fills these in from the command line. A command reports
// trouble by throwing `BadInput`, `Failure` or `Interrupted`.

namespace golad::cli {

struct RunCommand {
  BoardSource source;
  BackendOptions backend;
  std::uint64_t generations = 100;
  std::optional<std::string> output;
  std::optional<std::string> golly_rule_folder;
  bool json = false;
};

struct BenchCommand {
  BoardSource source;
  /// Empty means all.
  std::vector<Backend> backends;
  int threads = 0;
  std::optional<std::uint64_t> generations;
  bool sweep = false;
  bool json = false;
  bool csv = false;
};

struct VerifyCommand {
  /// Empty means all.
  std::vector<Backend> backends;
  int threads = 0;
  std::uint64_t seed = 1;
  std::optional<std::uint64_t> trials;
  std::optional<std::uint64_t> trial;
  bool json = false;
};

struct PlayCommand {
  BoardSource source;
  BackendOptions backend;
  std::optional<Settings> preset;
  /// What the options do to the preset.
  std::vector<std::function<void(Settings&)>> changes;
  std::optional<std::string> moves;
  std::optional<std::string> output;
  bool json = false;

  [[nodiscard]] bool is_scripted() const { return moves || json; }
};

struct ViewCommand {
  BoardSource source;
  BackendOptions backend;
  std::uint64_t generations = 0;
  std::optional<std::string> screenshot;
};

void execute(const RunCommand& command);
void execute(const BenchCommand& command);
void execute(const VerifyCommand& command);
void execute(const PlayCommand& command);
void execute(const ViewCommand& command);

}  // namespace golad::cli
