#pragma once

#include "cli/options/options.h"
#include "core/solver/resources.h"

namespace golad::cli {

/// What `golad solve` takes for every game.
struct SolveOptions {
  std::optional<std::string> moves;
  std::optional<std::string> graph;
  bool play = false;
  bool solver_begins = false;
  bool check = false;
  bool no_cache = false;
  bool json = false;
  solver::Resources resources;
};

void add_solve_options(Options& options, SolveOptions& solve);

/// `golad solve golad`, which is too long to stand beside the other games.
[[nodiscard]] Job solve_golad_command(Options& options);

}  // namespace golad::cli
