#include "cli/commands/census/tables.h"
#include "cli/commands/commands.h"
#include "cli/options/distributed.h"
#include "cli/options/specimen_source.h"
#include "cli/output/terminal.h"
#include "core/base/error.h"
#include "core/cluster/shared_search.h"
#include "core/io/text.h"
#include "core/platform/parallel.h"

namespace golad::cli {
namespace {

struct CensusCommand {
  SpecimenSource source;
  std::optional<analysis::Seeds> seeds;
  int threads = 0;
  bool distributed = false;
  bool json = false;
  bool csv = false;
};

analysis::Seeds parse_seeds(std::string_view text) {
  constexpr std::uint64_t kLastSeed = UINT64_MAX - 1;
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos)
    throw BadInput("expected the first and the last, such as 1..1000, not " + in_quotes(text));
  const std::uint64_t first = parse_count(text.substr(0, dots), 0, kLastSeed);
  return {first, parse_count(text.substr(dots + 2), first, kLastSeed) - first + 1};
}

void describe(Options& options, CensusCommand& command) {
  options.set_help("Run a pattern or many soups until they settle, and count what is left",
                   "Examples:\n"
                   "  golad census --pattern r-pentomino\n"
                   "  golad census --random --size 16 --seeds 1..1e5\n"
                   "  golad census --random --size 31 --symmetry D8 --seeds 1..1e4 --csv");
  options.add("--seeds", "A..B", "With --random: all these soups",
              [&](const std::string& text) { command.seeds = parse_seeds(text); });
  add_threads(options, command.threads, "Soups at once (one a core)");
  add_distributed(options, "share the soups among the ranks", command.distributed);
  Options::allow_only_one_of({add_json(options, command.json),
                              options.add_flag("--csv", "Print the objects as CSV", command.csv)});
  command.source.add_to(options);
}

analysis::SoupKind soup_kind_of(const CensusCommand& command) {
  const BoardSource& board = command.source.board;
  if (!command.seeds) throw BadInput("only many soups can be shared: give --random and --seeds");
  if (!board.random || board.seed) throw BadInput("--seeds goes with --random, in place of --seed");
  const World sample = command.source.open_world();
  const Size size = sample.plane ? board.options.size.value_or(SpecimenSource::kUsualSoupSize)
                                 : sample.board.size();
  return {{sample.plane ? kPlane.size() : size, sample.colors(), sample.automaton},
          size,
          board.soup(),
          command.source.most_generations};
}

void search_and_report(const CensusCommand& command, const analysis::SoupKind& kind, int at_once,
                       const analysis::SearchRound& round) {
  SearchResult result{kind, command.seeds->first, {}};
  {
    const Stopwatch watch;
    ProgressBar bar("searching");
    result.haul = search_in_rounds(
        *command.seeds, at_once, round, [&](double done) { bar.show(done); }, interrupted);
    result.seconds = watch.seconds();
  }
  command.json ? print_json(result) : command.csv ? print_csv(result) : print_table(result);
  if (result.haul.soups < command.seeds->count)
    throw Interrupted("interrupted; the next seed is " +
                      std::to_string(result.first_seed + result.haul.soups));
}

void search_alone(const CensusCommand& command) {
  const analysis::SoupKind kind = soup_kind_of(command);
  const int threads =
      affordable_threads(command.threads > 0 ? command.threads : hardware_threads());
  analysis::SoupSearch search(kind, threads);
  search_and_report(command, kind, threads, [&](analysis::Seeds seeds) {
    search.add(seeds);
    return search.haul();
  });
}

void search_on_ranks(const CensusCommand& command) {
  analysis::SoupKind kind;
  std::optional<analysis::SoupSearch> search;
  int threads = 1;
  const auto prepare = [&](cluster::Ranks& ranks) {
    kind = soup_kind_of(command);
    threads = threads_of_rank(ranks, command.threads);
    search.emplace(kind, threads);
  };
  run_on_ranks(prepare, [&](cluster::Ranks& ranks) {
    if (!ranks.leads()) return serve_search(ranks, *search);
    try {
      search_and_report(command, kind, threads * ranks.count(),
                        [&](analysis::Seeds seeds) { return lead_search(ranks, *search, seeds); });
    } catch (const Interrupted&) {
      dismiss_searchers(ranks);
      throw;
    }
    dismiss_searchers(ranks);
  });
}

void execute(const CensusCommand& command) {
  if (command.distributed) return search_on_ranks(command);
  if (command.seeds) return search_alone(command);
  const analysis::Specimen specimen = command.source.open();
  const analysis::Census census = [&] {
    ProgressBar bar("stepping");
    return take_census(specimen, command.source.most_generations, std::ref(bar));
  }();
  command.json  ? print_json(census)
  : command.csv ? print_csv(census)
                : print_table(census, specimen.shape.colors);
}

}  // namespace

Job census_command(Options& options) { return job_of<CensusCommand>(options); }

}  // namespace golad::cli
