#pragma once

#include "cli/options/options.h"

// Each command lives in the file of its name. It adds its options and returns its job.

namespace golad::cli {

[[nodiscard]] Job view_command(CommandSyntax& options);
[[nodiscard]] Job run_command(CommandSyntax& options);
[[nodiscard]] Job film_command(CommandSyntax& options);
[[nodiscard]] Job identify_command(CommandSyntax& options);
[[nodiscard]] Job census_command(CommandSyntax& options);
[[nodiscard]] Job play_command(CommandSyntax& options);
[[nodiscard]] Job puzzle_command(CommandSyntax& options);
[[nodiscard]] Job rating_command(CommandSyntax& options);
[[nodiscard]] Job host_command(CommandSyntax& options);
[[nodiscard]] Job games_command(CommandSyntax& options);
[[nodiscard]] Job serve_command(CommandSyntax& options);
[[nodiscard]] Job bot_command(CommandSyntax& options);
[[nodiscard]] Job study_command(CommandSyntax& options);
[[nodiscard]] Job train_command(CommandSyntax& options);
[[nodiscard]] Job bench_command(CommandSyntax& options);
[[nodiscard]] Job verify_command(CommandSyntax& options);
[[nodiscard]] Job devices_command(CommandSyntax& options);
[[nodiscard]] Job solve_command(CommandSyntax& options);

}  // namespace golad::cli
