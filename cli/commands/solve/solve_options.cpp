#include "cli/commands/solve/solve_options.h"

#include <algorithm>

#include "cli/options/common_options.h"
#include "core/base/error.h"
#include "core/io/text.h"

namespace golad::cli {
namespace {

/// "2G", "1.5 GiB", "500mb".
double parse_bytes(std::string_view text) {
  const std::string lower = lowercase(trimmed(text));
  const std::size_t unit_at = std::min(lower.find_first_not_of("0123456789."), lower.size());
  const std::optional number = parse_number<double>(lower.substr(0, unit_at));
  const std::string_view unit = trimmed(std::string_view(lower).substr(unit_at));
  double bytes = number.value_or(0);
  for (const std::string prefix : {"k", "m", "g", "t"}) {
    bytes *= 1024;
    if (bytes > 0 && (unit == prefix || unit == prefix + "b" || unit == prefix + "ib"))
      return bytes;
  }
  throw BadInput(in_quotes(text) + " should be a size such as 500M or 2G");
}

}  // namespace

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
