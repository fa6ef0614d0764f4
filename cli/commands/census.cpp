#include "cli/commands/census/tables.h"
#include "cli/commands/commands.h"
#include "cli/options/distributed.h"
#include "cli/output/results.h"
#include "cli/output/terminal.h"
#include "core/cluster/shared_search.h"

namespace golad::cli {
namespace {

struct CensusCommand : CensusRequest {
  bool distributed = false;
  bool json = false;
  bool csv = false;
};

void describe(Options& options, CensusCommand& command) {
  options.set_help("Run a pattern or many soups until they settle, and count what is left",
                   "Examples:\n"
                   "  golad census --pattern r-pentomino\n"
                   "  golad census --random --size 16 --seeds 1..1e5\n"
                   "  golad census --random --size 31 --symmetry D8 --seeds 1..1e4 --csv");
  commands::describe(options, command);
  add_distributed(options, "share the soups among the ranks", command.distributed);
  add_json_or_csv(options, command.json, "Print the objects as CSV", command.csv);
}

void report_soups(const CensusCommand& command, const SoupCensus& result) {
  command.json  ? print_json(document_of(result))
  : command.csv ? print_csv(result)
                : print_table(result);
  if (result.totals.soups < command.seeds->count)
    throw Interrupted("interrupted; the next seed is " +
                      std::to_string(result.first_seed + result.totals.soups));
}

void search_on_ranks(const CensusCommand& command) {
  analysis::SoupKind kind;
  std::optional<analysis::SoupSearch> search;
  int threads = 1;
  const auto prepare = [&](cluster::Ranks& ranks) {
    kind = soup_kind_of(command, terminal());
    threads = threads_of_rank(ranks, command.threads);
    search.emplace(kind, threads);
  };
  run_on_ranks(prepare, [&](cluster::Ranks& ranks) {
    if (!ranks.leads()) return serve_search(ranks, *search);
    try {
      const auto round = [&](analysis::Seeds seeds) { return lead_search(ranks, *search, seeds); };
      report_soups(command,
                   search_soups(kind, *command.seeds, threads * ranks.count(), round, terminal()));
    } catch (const Interrupted&) {
      dismiss_searchers(ranks);
      throw;
    }
    dismiss_searchers(ranks);
  });
}

void execute(const CensusCommand& command) {
  if (command.distributed) return search_on_ranks(command);
  if (command.seeds) return report_soups(command, census_of_soups(command, terminal()));
  const auto [census, colors] = census_of_pattern(command, terminal());
  command.json  ? print_json(document_of(census))
  : command.csv ? print_csv(census)
                : print_table(census, colors);
}

}  // namespace

Job census_command(Options& options) { return job_of<CensusCommand>(options); }

}  // namespace golad::cli
