#include "cli/distributed.h"

#include <fmt/core.h>

#include <algorithm>
#include <thread>
#include <vector>

#include "cli/terminal.h"
#include "core/base/parallel.h"

namespace golad::cli {

Options::Option add_distributed(Options& options, const std::string& help, bool& distributed) {
  return options.add_flag("--distributed", "Under mpirun: " + help, distributed);
}

void run_on_ranks(const std::function<void(cluster::Ranks&)>& prepare,
                  const std::function<void(cluster::Ranks&)>& work) {
  const std::unique_ptr ranks = cluster::join_mpi_job();
  std::exception_ptr error;
  try {
    prepare(*ranks);
  } catch (const std::exception&) {
    error = std::current_exception();
  }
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

int threads_of_rank(const cluster::Ranks& ranks, int threads) {
  const int share = static_cast<int>(std::thread::hardware_concurrency()) / ranks.local_count();
  return threads > 0 ? threads : std::clamp(share, 1, hardware_threads());
}

}  // namespace golad::cli
