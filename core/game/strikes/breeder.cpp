#include "core/game/strikes/breeder.h"

#include <algorithm>

namespace golad {
namespace {

constexpr std::size_t kKeptOfEachSize = 6;

/// Cells this close together work as one.
constexpr std::int64_t kClusterReach = 5;

bool is_in_cluster(Point cell, Point other) {
  return squared_distance(cell, other) <= kClusterReach * kClusterReach;
}

}  // namespace

StrikeBreeder::StrikeBreeder(const Board& window, const std::vector<Point>& allowed,
                             const Growth* growth, std::size_t most_cells, std::size_t most_births,
                             bool is_wide, std::uint64_t seed)
    : window_(window),
      growth_(growth),
      most_cells_(most_cells),
      most_births_(most_births),
      is_wide_(is_wide),
      random_(seed),
      is_allowed_(window.size()),
      kept_(most_cells + 1) {
  kept_[0].emplace_back();
  GridOf<int> live_nearby(window.size());
  Rect around;
  for (const Point cell : allowed) around = hull(around, Rect::around(cell, 2));
  around = intersection(around, window.bounds());
  for_each_point(around, [&](Point cell) {
    if (window.at(cell) == Cell::Dead) return;
    for_each_point(intersection(Rect::around(cell, 2), window.bounds()),
                   [&](Point near) { ++live_nearby[near]; });
  });
  for (const Point cell : allowed) {
    is_allowed_[cell] = 1;
    (live_nearby[cell] > 0 ? lively_ : open_).push_back(cell);
  }
}

Point StrikeBreeder::near(Point cell, std::int64_t reach) {
  return cell + Point{random_.between(-reach, reach), random_.between(-reach, reach)};
}

const StrikeCells& StrikeBreeder::parent(std::size_t most_cells) {
  const auto most = static_cast<std::int64_t>(most_cells);
  if (random_.between(0, 2) == 0) return best(most_cells).cells;
  std::int64_t size = random_.between(0, most);
  size = std::max(size, random_.between(0, most));
  while (kept_[size].empty()) --size;
  return random_.any_of(kept_[size]).cells;
}

StrikeCells StrikeBreeder::new_patch() {
  constexpr std::int64_t kPatchReach = 8;
  const Point middle = random_.any_of(lively_);
  StrikeCells patch;
  for_each_point(intersection(Rect::around(middle, kPatchReach), window_.bounds()),
                 [&](Point cell) {
                   if (is_allowed_[cell] != 0 && window_.at(cell) == window_.at(middle))
                     patch.push_back(cell);
                 });
  std::ranges::stable_sort(patch, {}, [&](Point cell) { return squared_distance(cell, middle); });
  const auto most = static_cast<std::int64_t>(most_cells_);
  patch.resize(std::min<std::int64_t>(std::ssize(patch), random_.between(ceil_div(most, 3), most)));
  return patch;
}

StrikeCells StrikeBreeder::new_cluster() {
  if (is_wide_ && !lively_.empty()) return new_patch();
  StrikeCells cluster;
  if (lively_.empty() || (!open_.empty() && random_.between(0, growth_ != nullptr ? 1 : 7) == 0)) {
    const Point corner = random_.any_of(open_);
    if (growth_ != nullptr) {
      for_each_live(random_.any_of(growth_->seeds),
                    [&](Point cell, Cell /*red*/) { cluster.push_back(corner + cell); });
    } else {
      for (std::int64_t left = random_.between(3, 6); left > 0; --left)
        cluster.push_back(near(corner, 1));
    }
    return cluster;
  }
  cluster.push_back(random_.any_of(lively_));
  for (std::int64_t left = random_.between(-1, 2); left > 0; --left)
    cluster.push_back(near(cluster[0], 2));
  return cluster;
}

void StrikeBreeder::add(StrikeCells& cells, const StrikeCells& cluster) {
  while (!cells.empty() && cells.size() + cluster.size() > most_cells_) {
    const Point dropped = random_.any_of(cells);
    std::erase_if(cells, [&](Point cell) { return is_in_cluster(cell, dropped); });
  }
  cells.insert(cells.end(), cluster.begin(), cluster.end());
}

StrikeCells StrikeBreeder::offspring() {
  const std::int64_t choice = random_.between(0, 19);
  if (choice < 7) {
    const StrikeCells cluster = new_cluster();
    const std::size_t room = most_cells_ - std::min(most_cells_, cluster.size());
    StrikeCells cells = parent(choice < 4 ? room : most_cells_);
    add(cells, cluster);
    return cells;
  }
  StrikeCells cells = parent(most_cells_);
  if (cells.empty()) return new_cluster();
  const std::int64_t at = random_.between(0, std::ssize(cells) - 1);
  const Point chosen = cells[at];
  if (choice < 10) {
    // Another set takes over on one side of a line.
    const Point across = near({}, 8);
    const auto is_beyond = [&](Point cell) {
      return (cell.x - chosen.x) * across.x + (cell.y - chosen.y) * across.y > kClusterReach * 8;
    };
    std::erase_if(cells, is_beyond);
    std::ranges::copy_if(parent(most_cells_), std::back_inserter(cells), is_beyond);
  } else if (choice < 13) {
    const Point by = near({}, random_.between(1, 4));
    for (Point& cell : cells) cell = is_in_cluster(cell, chosen) ? cell + by : cell;
  } else if (choice < 16) {
    cells[at] = near(chosen, 2);
  } else if (choice < 19) {
    if (cells.size() == most_cells_)
      cells.erase(cells.begin() + random_.between(0, std::ssize(cells) - 1));
    cells.push_back(near(chosen, 3));
  } else {
    cells.erase(cells.begin() + at);
  }
  return cells;
}

StrikeCells StrikeBreeder::propose() {
  if (lively_.empty() && open_.empty()) return {};
  StrikeCells cells = offspring();
  std::size_t births = 0;
  std::erase_if(cells, [&](Point cell) {
    return !window_.bounds().contains(cell) || is_allowed_[cell] == 0 ||
           (window_.at(cell) == Cell::Dead && ++births > most_births_);
  });
  cells.resize(std::min(cells.size(), most_cells_));
  std::ranges::sort(cells, {}, [](Point cell) { return std::pair(cell.y, cell.x); });
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

void StrikeBreeder::learn(StrikeCells cells, float gain) {
  std::vector<Tried>& kept = kept_[cells.size()];
  // Sets that gain just the same differ only in cells that do nothing.
  const auto place = std::ranges::lower_bound(kept, gain, std::greater{}, &Tried::gain);
  if (cells.empty() || (place != kept.end() && place->gain == gain)) return;
  kept.insert(place, {std::move(cells), gain});
  if (kept.size() > kKeptOfEachSize) kept.pop_back();
}

const StrikeBreeder::Tried& StrikeBreeder::best(std::size_t most_cells) const {
  const Tried* found = kept_[0].data();
  for (std::size_t size = 1; size <= std::min(most_cells, most_cells_); ++size) {
    if (!kept_[size].empty() && kept_[size][0].gain > found->gain) found = kept_[size].data();
  }
  return *found;
}

}  // namespace golad
