#pragma once

#include "cli/output/terminal.h"
#include "commands/solve/query.h"

namespace golad::cli {

void print_solution(const Query& query, const Solution& solution);
void print_starts(const StartsSolution& solution);
/// Moves and their scores, with equals on one line and long lists cut short.
void print_choices(const solver::Analysis& analysis, std::size_t most_on_a_line);

/// Plays until the game ends, the input ends, or the person quits.
void play_against_solver(Query query, SolveSession& session, bool solver_begins);

}  // namespace golad::cli
