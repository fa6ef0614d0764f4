#pragma once

#include "commands/bench/bench.h"
#include "commands/bench/results_json.h"
#include "commands/options/common_options.h"

namespace golad::commands {

struct BenchRequest {
  BoardSource source;
  /// Every combination of these three lists is measured.
  std::vector<RuleText> rules;
  std::vector<int> colors;
  std::vector<Size> sizes;
  /// Empty means all backends.
  std::vector<EngineKind> backends;
  BackendOptions backend;
  std::vector<int> threads;
  std::optional<std::uint64_t> generations;
  BenchWork work;
  bool skips = false;
  /// Files of earlier results. With any, nothing is measured.
  std::vector<std::string> shown;
};

void describe(OptionTable& options, BenchRequest& request);
[[nodiscard]] std::vector<BenchResults> execute(const BenchRequest& request, const FrontEnd& front);

}  // namespace golad::commands
