#pragma once

#include <functional>

#include "cli/options/options.h"
#include "core/cluster/ranks.h"

namespace golad::cli {

void add_distributed(Options& options, const std::string& help, bool& distributed);

/// Joins the MPI job. Each rank calls `prepare`, which must not wait for the others. If any throws,
/// the first of those ranks reports it and all end; otherwise each calls `work`, and a failure
/// there ends the whole job at once.
void run_on_ranks(const std::function<void(cluster::Ranks&)>& prepare,
                  const std::function<void(cluster::Ranks&)>& work);

/// Without --distributed, each of the processes that mpirun starts does the whole job.
void warn_of_copies_under_mpirun(std::span<const char* const> arguments);

/// `threads`, or for 0 this rank's share of its machine's cores. Warns if the launcher has bound
/// the rank to fewer.
[[nodiscard]] int threads_of_rank(const cluster::Ranks& ranks, int threads);

}  // namespace golad::cli
