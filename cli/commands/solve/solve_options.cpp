#include "cli/commands/solve/solve_options.h"

#include <algorithm>

#include "cli/options/common_options.h"
#include "core/io/value_parsers.h"

namespace golad::cli {

void add_solve_options(Options& options, SolveOptions& solve) {
  options.begin_group("Options");
  options.add_text("--moves", "MOVES", "Play these first, with ; between them", solve.moves);
  Options::Option play = options.add_flag("--play", "Play against the perfect player", solve.play);
  Options::Option second =
      options.add_flag("--play-second", "The same, but let it move first", solve.solver_begins);
  options.add_text("--graph", "FILE.dot", "Write a small game's positions for Graphviz",
                   solve.graph);
  options.add_flag("--check", "Confirm every score against the successors", solve.check);
  options.add_flag("--no-cache", "Neither read nor write ~/.cache/golad", solve.no_cache);
  add_threads(options, solve.resources.threads, "Threads to solve on (one a core)");
  options.add("--memory", "SIZE", "Stop at this much, such as 2G (80% of the machine's)",
              [&](const std::string& text) {
                solve.resources.memory = std::min(parse_bytes(text), memory_limit());
              });
  Options::allow_only_one_of({play, second, add_json(options, solve.json)});
}

}  // namespace golad::cli
