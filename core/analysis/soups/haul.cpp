#include "core/analysis/soups/haul.h"

#include <algorithm>
#include <numeric>

namespace golad::analysis {
namespace {

void add_to(OwnerCounts& sums, const OwnerCounts& more) {
  std::ranges::transform(sums, more, sums.begin(), std::plus());
}

/// Calls `visit` on each number of a haul, where it may be read or set.
template <class Visit>
void visit_numbers(Haul& haul, Visit visit) {
  const auto visit_list = [&](auto& items, auto visit_item) {
    std::uint64_t size = items.size();
    visit(size);
    items.resize(size);
    for (auto& item : items) visit_item(item);
  };
  visit(haul.soups);
  std::ranges::for_each(haul.wins, visit);
  visit_list(haul.longest_lived, [&](Haul::Life& life) {
    visit(life.generations);
    visit(life.seed);
  });
  for (Haul::Strays* strays : {&haul.growing, &haul.exploded, &haul.unsettled}) {
    visit(strays->count);
    visit_list(strays->seeds, visit);
  }
  std::vector<std::pair<std::string, Tally>> rows(haul.species.begin(), haul.species.end());
  visit_list(rows, [&](auto& row) {
    visit_list(row.first, [&](char& letter) {
      std::uint64_t number = static_cast<unsigned char>(letter);
      visit(number);
      letter = static_cast<char>(number);
    });
    std::ranges::for_each(row.second.owners, visit);
    visit(row.second.seed);
  });
  haul.species = {rows.begin(), rows.end()};
}

}  // namespace

std::uint64_t Tally::count() const { return std::reduce(owners.begin(), owners.end()); }

Haul::Strays& Haul::Strays::operator+=(const Strays& more) {
  count += more.count;
  seeds.insert(seeds.end(), more.seeds.begin(), more.seeds.end());
  std::ranges::sort(seeds);
  seeds.resize(std::min(seeds.size(), kMostListed));
  return *this;
}

void Haul::add(Life life) {
  longest_lived.push_back(life);
  std::ranges::sort(longest_lived, [](Life a, Life b) {
    return a.generations != b.generations ? a.generations > b.generations : a.seed < b.seed;
  });
  if (longest_lived.size() > kMostListed) longest_lived.pop_back();
}

bool Haul::may_rank(std::uint64_t generations) const {
  return longest_lived.size() < kMostListed || generations >= longest_lived.back().generations;
}

Haul& Haul::operator+=(const Haul& more) {
  soups += more.soups;
  add_to(wins, more.wins);
  for (const auto& [apgcode, tally] : more.species) {
    Tally& sum = species[apgcode];
    add_to(sum.owners, tally.owners);
    sum.seed = std::min(sum.seed, tally.seed);
  }
  for (const Life life : more.longest_lived) add(life);
  growing += more.growing;
  exploded += more.exploded;
  unsettled += more.unsettled;
  return *this;
}

std::uint64_t Haul::objects() const {
  std::uint64_t sum = 0;
  for (const auto& [apgcode, tally] : species) sum += tally.count();
  return sum;
}

std::vector<Haul::Row> Haul::commonest_first() const {
  std::vector<Row> rows(species.begin(), species.end());
  std::ranges::stable_sort(rows, std::greater(), [](const Row& row) { return row.second.count(); });
  return rows;
}

std::vector<std::uint64_t> to_numbers(const Haul& haul) {
  std::vector<std::uint64_t> numbers;
  Haul copy = haul;
  visit_numbers(copy, [&](std::uint64_t number) { numbers.push_back(number); });
  return numbers;
}

Haul haul_of_numbers(std::span<const std::uint64_t> numbers) {
  Haul haul;
  auto next = numbers.begin();
  visit_numbers(haul, [&](std::uint64_t& number) { number = *next++; });
  return haul;
}

}  // namespace golad::analysis
