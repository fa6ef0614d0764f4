#pragma once

#include <limits>
#include <vector>

#include "cli/options/board_source.h"
#include "cli/options/board_variants.h"
#include "cli/options/options.h"
#include "gpu/backends.h"

// The options that mean the same in every command.

namespace golad::cli {

inline constexpr std::uint64_t kMostGenerations = std::uint64_t{1} << 62;

template <class Seed>
void add_seed(Options& options, const std::string& help, Seed& seed) {
  options.add_count("--seed", help, seed, 0, std::numeric_limits<std::uint64_t>::max());
}

/// `Starts` are games and the patterns that they start from, and so never the plane.
enum class Opens { Patterns, PatternsAndGames, Starts };
/// With `variants`, there may be several sizes, rules and numbers of colors, which go there.
void add_board_options(Options& options, BoardSource& source, Opens opens,
                       BoardVariants* variants = nullptr);
void add_threads(Options& options, int& threads,
                 const std::string& help = "Threads of the cpu backend (one a core)");
void add_thread_list(Options& options, std::vector<int>& threads);
/// Also has the backend's warnings told.
void add_device(Options& options, BackendOptions& backend);
void add_backend_options(Options& options, BackendOptions& backend);
void add_memory(Options& options, BackendOptions& backend);
/// For the commands that compare backends. "auto" there means all, which is an empty list.
void add_backend_list(Options& options, std::vector<Backend>& backends);
Options::Option add_json(Options& options, bool& json);

}  // namespace golad::cli
