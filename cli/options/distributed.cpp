#include "cli/options/distributed.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "cli/output/terminal.h"
#include "core/base/error.h"
#include "core/io/text.h"
#include "core/platform/parallel.h"

namespace golad::cli {

void run_on_ranks(const std::function<void(cluster::Ranks&)>& prepare,
                  const std::function<void(cluster::Ranks&)>& work) {
  const std::unique_ptr ranks = cluster::join_mpi_job();
  const std::exception_ptr error = error_of([&] { prepare(*ranks); });
  std::vector<std::uint64_t> failed(ranks->count());
  failed[ranks->rank()] = error ? 1 : 0;
  ranks->sum(failed);
  const auto first = std::ranges::find(failed, 1) - failed.begin();
  if (first == ranks->rank()) std::rethrow_exception(error);
  if (first < ranks->count()) return;

  try {
    work(*ranks);
  } catch (const Interrupted&) {
    throw;
  } catch (const std::exception&) {
    ranks->abort(report_failure(std::current_exception(), fmt::format("rank {}: ", ranks->rank())));
  }
}

void lead_and_dismiss(const std::function<void()>& lead, const std::function<void()>& dismiss) {
  try {
    lead();
  } catch (const Interrupted&) {
    dismiss();
    throw;
  }
  dismiss();
}

void warn_of_copies_under_mpirun(std::span<const char* const> arguments) {
  if (std::ranges::count(arguments, std::string_view("--distributed")) > 0) return;
  const auto number_in = [](const char* variable) {
    const char* text = std::getenv(variable);
    return parse_number<int>(text != nullptr ? text : "").value_or(0);
  };
  // Open MPI's names, and those of MPICH and its kin.
  for (const auto& [size, rank] : {std::pair{"OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_RANK"},
                                   std::pair{"PMI_SIZE", "PMI_RANK"}}) {
    if (number_in(size) < 2 || number_in(rank) > 0) continue;
    return tell(fmt::format(
        "warning: mpirun has started {} copies, and each does the whole job; golad run, census "
        "and study share it among them if given --distributed",
        number_in(size)));
  }
}

int threads_of_rank(const cluster::Ranks& ranks, int threads) {
  const int cores = unbound_hardware_threads();
  const int share = std::max(1, cores / ranks.local_count());
  const int bound = hardware_threads();
  if (ranks.leads() && bound < std::min(share, threads > 0 ? threads : share)) {
    tell(fmt::format(
        "warning: each rank is bound to {} of this machine's {} cores, so that {} stay idle; start "
        "it with mpirun --bind-to none",
        bound, cores, cores - bound * ranks.local_count()));
  }
  return threads > 0 ? threads : std::min(share, bound);
}

}  // namespace golad::cli
