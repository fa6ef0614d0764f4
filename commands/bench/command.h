#pragma once

#include "commands/bench/bench.h"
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
};

void describe(OptionTable& options, BenchRequest& request);
[[nodiscard]] Comparison execute(const BenchRequest& request, const FrontEnd& front);
[[nodiscard]] Document document_of(Measurements measurements);

}  // namespace golad::commands
