#include "cli/commands/census/tables.h"

#include <fmt/core.h>

#include "core/io/text.h"

namespace golad::cli {
namespace {

using analysis::SoupTotals;

constexpr std::size_t kCommonestShown = 15;
constexpr std::size_t kMostPictured = 40;
constexpr Size kLargestPicture{24, 16};

std::string title_of(std::string_view apgcode, std::string_view name) {
  return name.empty() ? std::string(apgcode) : fmt::format("{} ({})", name, apgcode);
}

/// Two rows to a line.
std::vector<std::string> lines_of_picture(const analysis::Spots& form) {
  const Size size = analysis::bounds_of(form).size();
  if (size.width > kLargestPicture.width || size.height > kLargestPicture.height) return {""};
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

void print_csv_line(std::string_view apgcode, std::string_view name,
                    const analysis::SpeciesTally& tally) {
  fmt::print("{},{},{}", apgcode, name, tally.count());
  for (const analysis::Owner owner : analysis::kOwners)
    fmt::print(",{}", tally.owners[index_of(owner)]);
}

constexpr std::string_view kCensusColumns = "apgcode,name,count,red,blue,green,yellow,gray,mixed";

double percent_of(std::uint64_t part, std::uint64_t whole) {
  return 100.0 * static_cast<double>(part) / static_cast<double>(whole);
}

void print_outcomes(const SoupCensus& result) {
  const SoupTotals& totals = result.totals;
  std::vector<std::string> wins;
  for (const analysis::Owner owner : analysis::kOwners) {
    const std::uint64_t count = totals.wins[index_of(owner)];
    if (count == 0) continue;
    wins.push_back(fmt::format("{} {} ({:.1f}%)",
                               owner == analysis::kMixed ? "drawn" : name_of(owner),
                               with_commas(count), percent_of(count, totals.soups)));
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

}  // namespace

void print_table(const analysis::Census& census, int colors) {
  fmt::print("{}\n", summary_of(census));
  for (std::size_t row = 0; const analysis::Census::Entry& entry : census.entries) {
    const std::string title = title_of(entry.species().apgcode, entry.name);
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
  const auto title = [&](std::string_view apgcode) {
    return title_of(apgcode, analysis::name_in_census(apgcode, result.kind.shape.automaton.rule));
  };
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
  for (const auto& [apgcode, tally] : std::span(rows).first(common)) {
    fmt::print("{:>14} {:>7.3f}%  {}\n", with_commas(tally.count()),
               percent_of(tally.count(), objects), title(apgcode));
  }
  std::vector rarest(rows.begin() + static_cast<std::ptrdiff_t>(common), rows.end());
  std::ranges::stable_sort(rarest, {},
                           [](const SoupTotals::Row& row) { return row.second.count(); });
  rarest.resize(std::min(rarest.size(), SoupTotals::kMostListed));
  if (!rarest.empty()) fmt::print("\n{:>14} {:>8}  rarest\n", "count", "seed");
  for (const auto& [apgcode, tally] : rarest)
    fmt::print("{:>14} {:>8}  {}\n", with_commas(tally.count()), tally.seed, title(apgcode));
  if (!totals.longest_lived.empty())
    fmt::print("\n{:>14} {:>8}  longest-lived\n", "settles in", "seed");
  for (const auto [generations, seed] : totals.longest_lived)
    fmt::print("{:>14} {:>8}\n", with_commas(generations), seed);
}

void print_csv(const analysis::Census& census) {
  fmt::print("{}\n", kCensusColumns);
  for (const analysis::Census::Entry& entry : census.entries) {
    print_csv_line(entry.species().apgcode, entry.name, {entry.owners});
    fmt::print("\n");
  }
}

void print_csv(const SoupCensus& result) {
  fmt::print("{},seed\n", kCensusColumns);
  for (const auto& [apgcode, tally] : result.totals.commonest_first()) {
    print_csv_line(apgcode, analysis::name_in_census(apgcode, result.kind.shape.automaton.rule),
                   tally);
    fmt::print(",{}\n", tally.seed);
  }
}

}  // namespace golad::cli
