#include "core/analysis/objects/apgcode.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/vector_of.h"
#include "core/formats/writers.h"

namespace golad::analysis {
namespace {

/// Catagolue has the same limit.
constexpr std::size_t kLongestCode = 1280;

Point image_of(Point point, const Axes& axes) {
  return {point.x * axes[0].x + point.y * axes[1].x, point.x * axes[0].y + point.y * axes[1].y};
}

bool leaves_alone(const WideRule& rule, const Axes& axes) {
  for (Point at{0, -rule.reach()}; at.y <= rule.reach(); ++at.y) {
    for (at.x = -rule.reach(); at.x <= rule.reach(); ++at.x) {
      const int weight = rule.place_weight(at);
      if (weight != 0 && weight != rule.place_weight(image_of(at, axes))) return false;
    }
  }
  return true;
}

bool leaves_alone(const Rule& rule, const Axes& axes) {
  if (!rule.has_arrangements()) return rule.wide != nullptr && leaves_alone(*rule.wide, axes);
  std::array<int, kMaxNeighbors> from{};
  const Arrangement all = all_of(rule.neighborhood);
  for (int side = 0; side < kMaxNeighbors; ++side) {
    const auto image = std::ranges::find(kNeighborPlaces, image_of(kNeighborPlaces[side], axes));
    const bool counts = (all >> side & 1) != 0;
    if (counts && image == kNeighborPlaces.end()) return false;
    from[side] = counts ? static_cast<int>(image - kNeighborPlaces.begin()) : side;
  }
  if (rearranged(all, from) != all) return false;
  const auto turned = [&](Arrangements set) {
    return Arrangements::where([&](Arrangement live) { return set.has(rearranged(live, from)); });
  };
  return turned(rule.birth) == rule.birth && turned(rule.survival) == rule.survival;
}

void add_blanks(std::int64_t count, std::string& code) {
  constexpr std::int64_t kMostAtOnce = 39;
  for (; count >= 4; count -= std::min(count, kMostAtOnce))
    code += {'y', kApgcodeDigits[std::min(count, kMostAtOnce) - 4]};
  if (count > 0) code += "0wx"[count - 1];
}

/// The cells in the extended Wechsler format, unless that is surely too long.
std::string wechsler_text(const Spots& spots) {
  std::vector cells = vector_of(spots, &Spot::at);
  Rect box;
  for (const Point cell : cells) box = hull(box, Rect::at(cell, {1, 1}));
  if (std::max(box.width / 20, box.height / kApgcodeRows) > std::int64_t{kLongestCode}) return "";
  for (Point& cell : cells) cell = cell - box.corner();
  const auto column_of = [](Point cell) { return Point{cell.x, cell.y / kApgcodeRows}; };
  std::ranges::sort(cells, reads_before, column_of);
  std::string code;
  Point next;
  for (auto cell = cells.begin(); cell != cells.end(); ++next.x) {
    const Point column = column_of(*cell);
    for (; next.y < column.y; next = {0, next.y + 1}) code += 'z';
    add_blanks(column.x - std::exchange(next.x, column.x), code);
    int digit = 0;
    for (; cell != cells.end() && column_of(*cell) == column; ++cell)
      digit |= 1 << cell->y % kApgcodeRows;
    code += kApgcodeDigits[digit];
  }
  return code;
}

std::string rle_text(Spots spots) {
  put_in_order(spots);
  spots = at_origin(std::move(spots));
  std::string text;
  const auto add = [&](std::int64_t count, std::string_view what) {
    if (count > 1) text += std::to_string(count);
    if (count > 0) text += what;
  };
  Point next;
  for (auto spot = spots.begin(); spot != spots.end();) {
    const Spot first = *spot;
    add(first.at.y - next.y, "$");
    add(first.at.x - (first.at.y == next.y ? next.x : 0), ".");
    for (next = first.at; spot != spots.end() && *spot == Spot{next, first.cell}; ++spot) ++next.x;
    const int state = state_of(first.cell) - 1;
    std::string letters(1, static_cast<char>('A' + state % kStateLetters));
    if (state >= kStateLetters)
      letters.insert(0, 1, static_cast<char>('o' + state / kStateLetters));
    add(next.x - first.at.x, letters);
  }
  return text + '!';
}

}  // namespace

Apgcoder::Apgcoder(const Rule& rule) : has_dying_cells_(rule.has_dying_cells()) {
  for (const Point across : kNeighborPlaces) {
    for (const Point down : kNeighborPlaces) {
      if (std::abs(across.x * down.y - across.y * down.x) == 1 &&
          leaves_alone(rule, {across, down}))
        symmetries_.push_back({across, down});
    }
  }
}

void Apgcoder::show(const Spots& phase) {
  cells_ = phase.size();
  if (phase.size() > kLongestCode * kApgcodeRows) return;
  Spots image(phase.size());
  for (const Axes& axes : symmetries_) {
    std::ranges::transform(phase, image.begin(), [&](Spot spot) {
      return Spot{image_of(spot.at, axes), spot.cell};
    });
    std::string code = has_dying_cells_ ? rle_text(image) : wechsler_text(image);
    if (code.empty() || code.size() > kLongestCode) continue;
    if (best_.empty() || code.size() < best_.size() ||
        (code.size() == best_.size() && code < best_))
      best_ = std::move(code);
  }
}

std::string Apgcoder::finish(Periodicity motion) {
  if (is_rle(best_)) return std::exchange(best_, {});
  const bool is_still = motion == Periodicity{};
  const std::string prefix = fmt::format("{}{}",
                                         is_still         ? 's'
                                         : motion.moves() ? 'q'
                                                          : 'p',
                                         is_still ? cells_ : motion.period);
  return best_.empty() ? "ov_" + prefix : 'x' + prefix + '_' + std::exchange(best_, {});
}

}  // namespace golad::analysis
