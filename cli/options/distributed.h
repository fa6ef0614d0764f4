#pragma once

#include <functional>
#include <span>

#include "core/cluster/ranks.h"

namespace golad::cli {

/// Joins the MPI job. Each rank calls `prepare`, which must not wait for the others. If any throws,
/// the first of those ranks reports it and all end; otherwise each calls `work`, and a failure
/// there ends the whole job at once.
void run_on_ranks(const std::function<void(cluster::Ranks&)>& prepare,
                  const std::function<void(cluster::Ranks&)>& work);

/// Calls `lead`, and then has `dismiss` let the other ranks go, after an interrupt too.
void lead_and_dismiss(const std::function<void()>& lead, const std::function<void()>& dismiss);

/// Without --distributed, each of the processes that mpirun starts does the whole job.
void warn_of_copies_under_mpirun(std::span<const char* const> arguments);

/// `threads`, or for 0 this rank's share of its machine's cores. Warns if the launcher has bound
/// the rank to fewer.
[[nodiscard]] int threads_of_rank(const cluster::Ranks& ranks, int threads);

}  // namespace golad::cli
