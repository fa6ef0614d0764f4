#include "commands/census.h"
#include "core/base/error.h"
#include "core/io/text.h"
#include "core/platform/parallel.h"
#include "core/platform/stopwatch.h"

namespace golad::commands {
namespace {

analysis::Seeds parse_seeds(std::string_view text) {
  constexpr std::uint64_t kLastSeed = UINT64_MAX - 1;
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos)
    throw BadInput("expected the first and the last, such as 1..1000, not " + in_quotes(text));
  const std::uint64_t first = parse_count(text.substr(0, dots), 0, kLastSeed);
  return {first, parse_count(text.substr(dots + 2), first, kLastSeed) - first + 1};
}

Document counts_by_owner(const analysis::OwnerCounts& counts, std::string_view name_for_mixed) {
  Document object(Document::Form::Object);
  for (const analysis::Owner owner : analysis::kOwners)
    object.add(owner == analysis::kMixed ? name_for_mixed : name_of(owner),
               counts[index_of(owner)]);
  return object;
}

Document species_document(std::string_view code, std::string_view name,
                          const analysis::SpeciesTally& tally) {
  const bool is_rle = analysis::is_rle(code);
  return object_with({{"apgcode", only_if(!is_rle, code)},
                      {"name", text_or_null(name)},
                      {"count", tally.count()},
                      {"owners", counts_by_owner(tally.owners, "mixed")},
                      {"period", only_if(code != analysis::kEdgeCode, tally.motion.period)},
                      {"speed", tally.motion.moves() ? speed_text(tally.motion) : Document()},
                      {"rle", only_if(is_rle, code)}});
}

Document strays_document(const analysis::SoupTotals::Strays& strays) {
  return object_with({{"count", strays.count}, {"seeds", list_with(strays.seeds)}});
}

}  // namespace

void describe(OptionTable& options, CensusRequest& request) {
  options.add_value("seeds", "A..B", "With --random: all these soups", request.seeds, parse_seeds);
  add_threads(options, request.threads, "Soups at once (one a core)");
  describe(options, request.source);
}

PatternCensus census_of_pattern(const CensusRequest& request, const FrontEnd& front) {
  const analysis::Specimen specimen = analysis::specimen_of(request.source.open(front));
  const auto nothing_to_save = front.exit_on_interrupt();
  return {
      take_census(specimen, request.source.most_generations, front.interruptible_stage("stepping")),
      specimen.shape.colors};
}

analysis::SoupKind soup_kind_of(const CensusRequest& request, const FrontEnd& front) {
  const BoardSource& board = request.source.board;
  if (!request.seeds)
    throw BadInput("only many soups can be shared: give option `random` and option `seeds`");
  if (!board.random || board.seed)
    throw BadInput("option `seeds` goes with option `random`, in place of option `seed`");
  return {analysis::specimen_of(request.source.open(front)).shape,
          soup_size(request.source.usual_soup_size(), board.options), board.soup(),
          request.source.most_generations};
}

SoupCensus search_soups(const analysis::SoupKind& kind, analysis::Seeds seeds, int at_once,
                        const analysis::SearchRound& round, const FrontEnd& front) {
  const Stopwatch watch;
  return {kind, seeds.first,
          search_in_rounds(seeds, at_once, round, front.interruptible_stage("searching")),
          watch.seconds()};
}

SoupCensus census_of_soups(const CensusRequest& request, const FrontEnd& front) {
  const analysis::SoupKind kind = soup_kind_of(request, front);
  const int threads = affordable_threads(threads_or_all(request.threads));
  analysis::SoupSearch search(kind, threads);
  const auto round = [&](analysis::Seeds seeds) {
    search.add(seeds);
    return search.totals();
  };
  return search_soups(kind, *request.seeds, threads, round, front);
}

Document document_of(const analysis::Census& census) {
  const auto species = [](const analysis::Census::Entry& entry) {
    return species_document(entry.species().code, entry.name,
                            {.owners = entry.owners, .motion = entry.species().motion});
  };
  const std::optional winner = analysis::winner_of(census.population);
  return object_with({{"settled_at", census.settled_at},
                      {"counted_at", census.counted_at},
                      {"population", document_of(census.population)},
                      {"winner", winner ? name_of(*winner) : "draw"},
                      {"objects", list_with(census.entries, species)}});
}

Document document_of(const SoupCensus& result) {
  const auto& [kind, first_seed, totals, seconds] = result;
  const Rule& rule = kind.shape.automaton.rule;
  const auto species = [&rule](const analysis::SoupTotals::Row& row) {
    const auto& [code, tally] = row;
    return object_with(species_document(code, analysis::name_in_census(code, rule), tally),
                       {{"seed", tally.seed}});
  };
  const auto lifetime = [](analysis::SoupTotals::Life life) {
    return object_with({{"seed", life.seed}, {"settled_at", life.generations}});
  };
  return object_with({{"soups", totals.soups},
                      {"first_seed", first_seed},
                      {"width", kind.size.width},
                      {"height", kind.size.height},
                      {"rule", to_string(rule)},
                      {"edges", to_string(kind.shape.automaton.edges)},
                      {"colors", kind.shape.colors},
                      {"density", kind.soup.density},
                      {"symmetry", kSymmetryNames[static_cast<int>(kind.soup.symmetry)]},
                      {"seconds", seconds},
                      {"wins", counts_by_owner(totals.wins, "draw")},
                      {"growing", strays_document(totals.growing)},
                      {"exploded", strays_document(totals.exploded)},
                      {"unsettled", strays_document(totals.unsettled)},
                      {"longest_lived", list_with(totals.longest_lived, lifetime)},
                      {"objects", list_with(totals.commonest_first(), species)}});
}

}  // namespace golad::commands
