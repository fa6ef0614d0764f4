#pragma once

#include <limits>
#include <vector>

#include "commands/backends/backends.h"
#include "commands/options/board_source.h"
#include "commands/options/option_table.h"

// The options that mean the same in every command.

namespace golad::commands {

inline constexpr std::uint64_t kMostGenerations = std::uint64_t{1} << 62;
inline constexpr std::uint64_t kMostThreads = 1024;

template <class Seed>
void add_seed(OptionTable& options, const std::string& help, Seed& seed) {
  options.add_count("seed", help, seed, 0, std::numeric_limits<std::uint64_t>::max());
}

/// `Starts` are games and the patterns that they start from, and so never the plane.
enum class Opens { Patterns, PatternsAndGames, Starts };
void add_size(OptionTable& options, BoardOptions& board);
void add_edges(OptionTable& options, BoardOptions& board, Opens opens = Opens::Patterns);
/// The options rule, colors and edges.
void add_automaton(OptionTable& options, BoardOptions& board, Opens opens = Opens::Patterns);
/// The options density, seed and symmetry.
void add_soup(OptionTable& options, BoardSource& source, Opens opens = Opens::Patterns);
/// FILE, a built-in pattern or a random board. It begins the group of the board's options.
void add_origin(OptionTable& options, BoardSource& source, Opens opens);
/// All of the above.
void add_board_options(OptionTable& options, BoardSource& source, Opens opens);

void add_threads(OptionTable& options, int& threads,
                 const std::string& help = "Threads of cpu and hashlife (one a core)");
void add_device(OptionTable& options, BackendOptions& backend);
/// The options backend, device and threads.
void add_backend_options(OptionTable& options, BackendOptions& backend);
void add_memory(OptionTable& options, BackendOptions& backend);
/// For the commands that compare backends. "auto" there means all, which is an empty list.
void add_backend_list(OptionTable& options, std::vector<EngineKind>& backends);

/// `backend`, with its warnings and notes going to the front end.
[[nodiscard]] BackendOptions reporting_to(const FrontEnd& front, BackendOptions backend);

}  // namespace golad::commands
