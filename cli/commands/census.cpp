#include "commands/census.h"

#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/options/distributed.h"
#include "cli/output/results.h"
#include "cli/output/terminal.h"
#include "core/base/arithmetic.h"
#include "core/cluster/shared_search.h"
#include "core/io/text.h"

namespace golad::cli {
namespace {

using analysis::SoupTotals;

constexpr std::size_t kCommonestShown = 15;
constexpr std::size_t kMostShipsShown = 30;
constexpr std::size_t kMostPictured = 40;
constexpr Size kLargestPicture{24, 16};

std::string title_of(std::string_view code, std::string_view name) {
  return name.empty() ? std::string(code) : fmt::format("{} ({})", name, code);
}

std::string title_in(const SoupCensus& result, std::string_view code) {
  return title_of(code, analysis::name_in_census(code, result.kind.shape.automaton.rule));
}

/// A picture of an object, with two rows of cells to a line.
std::vector<std::string> lines_of_picture(analysis::Spots form) {
  const Size size = analysis::bounds_of(form).size();
  if (size.width > kLargestPicture.width || size.height > kLargestPicture.height) return {""};
  for (analysis::Spot& spot : form) spot.cell = Cell::Red;
  const Board cells = analysis::board_of(form, {size.width, size.height + 1}, 1);
  constexpr std::array kHalves{" ", "▀", "▄", "█"};
  std::vector<std::string> lines;
  for (std::int64_t y = 0; y < size.height; y += 2) {
    std::string& line = lines.emplace_back();
    for (std::int64_t x = 0; x < size.width; ++x)
      line += kHalves[index_of(cells.at({x, y})) + 2 * index_of(cells.at({x, y + 1}))];
  }
  return lines;
}

/// A text as it is, a number as in JSON, and null as nothing.
std::string scalar_text(const Document& value) {
  if (const auto* text = std::get_if<std::string>(&value.scalar)) return *text;
  if (std::holds_alternative<std::monostate>(value.scalar)) return "";
  return std::string(split(json_text(value), "\n").front());
}

/// Prints a line for each of the objects in the document of a census.
void print_csv(const Document& census, bool has_seeds = false) {
  fmt::print("apgcode,name,count,red,blue,green,yellow,gray,mixed{}\n", has_seeds ? ",seed" : "");
  for (const Document& object : census["objects"].parts) {
    std::vector cells{scalar_text(object["apgcode"]) + scalar_text(object["rle"]),
                      scalar_text(object["name"]), scalar_text(object["count"])};
    std::ranges::transform(object["owners"].parts, std::back_inserter(cells), scalar_text);
    if (has_seeds) cells.push_back(scalar_text(object["seed"]));
    fmt::print("{}\n", join(cells, ","));
  }
}

void print_outcomes(const SoupCensus& result) {
  const SoupTotals& totals = result.totals;
  std::vector<std::string> wins;
  for (const analysis::Owner owner : analysis::kOwners) {
    const std::uint64_t count = totals.wins[index_of(owner)];
    if (count == 0) continue;
    wins.push_back(fmt::format("{} {} ({:.1f}%)",
                               owner == analysis::kMixed ? "drawn" : name_of(owner),
                               with_commas(count), ratio(100 * count, totals.soups)));
  }
  if (result.kind.shape.colors > 1 && !wins.empty())
    fmt::print("won by     {}\n", join(wins, ", "));
  for (const auto& [name, strays] : {std::pair{"growing", &totals.growing},
                                     {"exploded", &totals.exploded},
                                     {"unsettled", &totals.unsettled}}) {
    if (strays->count == 0) continue;
    fmt::print("{:<10} {}: seed", name, counted(strays->count, "soup"));
    for (const std::uint64_t seed : strays->seeds) fmt::print(" {}", seed);
    fmt::print("{}\n", strays->count > strays->seeds.size() ? " and others" : "");
  }
}

void print_ships(const SoupCensus& result) {
  const std::vector ships = result.totals.ships();
  if (ships.empty()) return;
  const std::size_t shown = std::min(ships.size(), kMostShipsShown);
  fmt::print("\n{:>14} {:>8} {:>7}  {:<22} ships\n", "count", "seed", "period", "speed");
  for (const auto& [code, tally] : std::span(ships).first(shown)) {
    fmt::print("{:>14} {:>8} {:>7}  {:<22} {}\n", with_commas(tally.count()), tally.seed,
               tally.motion.period, speed_text(tally.motion), title_in(result, code));
  }
  if (shown < ships.size())
    fmt::print("{:>14} more, which --json lists\n", with_commas(ships.size() - shown));
}

void print_table(const analysis::Census& census, int colors) {
  fmt::print("{}\n", summary_of(census));
  for (std::size_t row = 0; const analysis::Census::Entry& entry : census.entries) {
    const analysis::Periodicity motion = entry.species().motion;
    const std::string title = title_of(entry.species().code, entry.name) +
                              (motion.moves() ? ", at " + speed_text(motion) : "");
    const bool is_pictured = row++ < kMostPictured;
    fmt::print("{}{:>9}  {}{}\n", is_pictured ? "\n" : "", with_commas(entry.objects.size()), title,
               colors > 1 ? ": " + analysis::owners_text(entry.owners) : "");
    if (!is_pictured) continue;
    for (const std::string& line : lines_of_picture(entry.species().form))
      fmt::print("{:11}{}\n", "", line);
  }
}

void print_table(const SoupCensus& result) {
  const auto& [kind, first_seed, totals, seconds] = result;
  const std::vector rows = totals.commonest_first();
  const std::uint64_t objects = totals.objects();
  fmt::print("soups      {} of {}, {}, {}, from seed {}\n", with_commas(totals.soups),
             to_string(kind.size), kSymmetryNames[static_cast<int>(kind.soup.symmetry)],
             to_string(kind.shape.automaton.rule), first_seed);
  fmt::print("speed      {} a second, for {:.1f} s\n",
             with_commas(static_cast<std::uint64_t>(static_cast<double>(totals.soups) / seconds)),
             seconds);
  fmt::print("objects    {} of {}\n", with_commas(objects), counted(rows.size(), "kind"));
  print_outcomes(result);

  const std::size_t common = std::min(rows.size(), kCommonestShown);
  if (common > 0) fmt::print("\n{:>14} {:>8}  commonest\n", "count", "share");
  for (const auto& [code, tally] : std::span(rows).first(common)) {
    fmt::print("{:>14} {:>7.3f}%  {}\n", with_commas(tally.count()),
               ratio(100 * tally.count(), objects), title_in(result, code));
  }
  std::vector rarest(rows.begin() + static_cast<std::ptrdiff_t>(common), rows.end());
  std::ranges::stable_sort(rarest, {},
                           [](const SoupTotals::Row& row) { return row.second.count(); });
  rarest.resize(std::min(rarest.size(), SoupTotals::kMostListed));
  if (!rarest.empty()) fmt::print("\n{:>14} {:>8}  rarest\n", "count", "seed");
  for (const auto& [code, tally] : rarest)
    fmt::print("{:>14} {:>8}  {}\n", with_commas(tally.count()), tally.seed,
               title_in(result, code));
  print_ships(result);
  if (!totals.longest_lived.empty())
    fmt::print("\n{:>14} {:>8}  longest-lived\n", "settles in", "seed");
  for (const auto [generations, seed] : totals.longest_lived)
    fmt::print("{:>14} {:>8}\n", with_commas(generations), seed);
}

void report_soups(const CensusRequest& command, const SoupCensus& result, bool json, bool csv) {
  json  ? print_json(document_of(result))
  : csv ? print_csv(document_of(result), true)
        : print_table(result);
  if (result.totals.soups < command.seeds->count)
    throw Interrupted("interrupted; the next seed is " +
                      std::to_string(result.first_seed + result.totals.soups));
}

void search_on_ranks(const CensusRequest& command, const ShowResult<SoupCensus>& show) {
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
    const auto round = [&](analysis::Seeds seeds) { return lead_search(ranks, *search, seeds); };
    lead_and_dismiss(
        [&] {
          show(search_soups(kind, *command.seeds, threads * ranks.count(), round, terminal()));
        },
        [&] { dismiss_searchers(ranks); });
  });
}

}  // namespace

Job census_command(CommandSyntax& options) {
  options.set_help("Run a pattern or many soups until they settle, and count what is left",
                   "Examples:\n"
                   "  golad census --pattern r-pentomino\n"
                   "  golad census --random --size 16 --seeds 1..1e5\n"
                   "  golad census --random --size 31 --symmetry D8 --seeds 1..1e4 --csv");
  auto& request = options.kept_request<CensusRequest>();
  const bool& distributed =
      options.kept_flag("distributed", "Under mpirun: share the soups among the ranks");
  const bool& json = options.json_flag();
  const bool& csv = options.kept_flag("csv", "Print the objects as CSV");
  options.exclude({"json"});
  return [&] {
    const auto show = [&](const SoupCensus& result) { report_soups(request, result, json, csv); };
    if (distributed) return search_on_ranks(request, show);
    if (request.seeds) return show(census_of_soups(request, terminal()));
    const auto [census, colors] = census_of_pattern(request, terminal());
    json  ? print_json(document_of(census))
    : csv ? print_csv(document_of(census))
          : print_table(census, colors);
  };
}

}  // namespace golad::cli
