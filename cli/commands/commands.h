#pragma once

#include "cli/options/options.h"

// Each command lives in the file of its name. It adds its options and returns its job.

namespace golad::cli {

[[nodiscard]] Job view_command(Options& options);
[[nodiscard]] Job run_command(Options& options);
[[nodiscard]] Job identify_command(Options& options);
[[nodiscard]] Job census_command(Options& options);
[[nodiscard]] Job play_command(Options& options);
[[nodiscard]] Job host_command(Options& options);
[[nodiscard]] Job games_command(Options& options);
[[nodiscard]] Job serve_command(Options& options);
[[nodiscard]] Job bot_command(Options& options);
[[nodiscard]] Job study_command(Options& options);
[[nodiscard]] Job train_command(Options& options);
[[nodiscard]] Job bench_command(Options& options);
[[nodiscard]] Job verify_command(Options& options);
[[nodiscard]] Job devices_command(Options& options);
[[nodiscard]] Job solve_command(Options& options);

}  // namespace golad::cli
