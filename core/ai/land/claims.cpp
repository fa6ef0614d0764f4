#include "core/ai/land/claims.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/game/setup/countries.h"
#include "core/platform/popcount.h"

namespace golad::ai {
namespace {

using Short = std::int16_t;

constexpr double kSquares = 48 * 48;
/// Distances are in these parts of a square's side. A border is blurred over one square.
constexpr int kUnit = 64;
constexpr int kFurthest = 15'000;
/// Rows are padded to whole vectors.
constexpr std::int64_t kLanes = 16;
/// What a player's own land weighs, and what land that is safe is multiplied by.
constexpr int kFullWeight = 64;
constexpr int kSafe = 1 << 14;
/// Land begins to lose worth where this many later seeds are expected to get there first, and has
/// lost nearly all at this many.
constexpr double kFewThefts = 0.1;
constexpr double kManyThefts = 2;

Short in_units(double squares) {
  return static_cast<Short>(std::clamp<double>(kUnit * squares, -kFurthest, kFurthest));
}

/// From 0 to `2 * kUnit`.
[[gnu::always_inline]] inline Short own_part(Short ours, Short theirs) {
  return std::clamp<Short>(static_cast<Short>(theirs - ours + kUnit), 0, 2 * kUnit);
}

template <class Discount>
[[gnu::always_inline]] inline Short safety(Short distance, Discount discount) {
  const auto beyond =
      std::clamp<Short>(static_cast<Short>(distance - discount.start), 0, discount.span);
  return static_cast<Short>(kSafe - beyond * discount.slope);
}

template <class Discount>
[[gnu::always_inline]] inline Short worth_of(Short ours, Short theirs, Short weight,
                                             Discount discount) {
  const auto balance =
      static_cast<Short>(own_part(ours, theirs) * (kFullWeight + weight) - 2 * kUnit * weight);
  return static_cast<Short>(balance * safety(std::min(ours, theirs), discount) >> 16);
}

}  // namespace

/// What stays the same through a game.
struct Claims::Frame {
  Size cells;
  Size squares;
  std::int64_t pitch = 0;
  bool wraps = false;
  int seeds_a_turn = 0;
  // As in `LandMap`.
  int advance = 0;
  int head_start = 0;
  Short reach = 0;
  /// The distance from a seed to the square so many across and down, for all offsets either way.
  GridOf<Short> stencil;
  std::array<bool, kMaxColors> is_out{};
  /// For each player, what each other's land weighs.
  std::array<std::array<Short, kMaxColors>, kMaxColors> weights{};

  Frame(const LandMap& map, const Settings& settings, const Standing& standing, int seeds)
      : cells(map.cells()), wraps(map.wraps()), seeds_a_turn(seeds) {
    const double side = std::sqrt(cells.cells() / kSquares);
    const auto squares_in = [&](std::int64_t length) {
      return std::max<std::int64_t>(std::llround(static_cast<double>(length) / side), 1);
    };
    squares = {squares_in(cells.width), squares_in(cells.height)};
    pitch = round_up(squares.width, kLanes);
    advance = std::max<int>(in_units(map.advance() / side), 1);
    head_start = in_units(map.head_start() / side);
    reach = in_units(map.reach() / side);
    stencil = GridOf<Short>({squares.width + pitch, 2 * squares.height});
    const auto apart = [&](std::int64_t at, std::int64_t length) {
      const std::int64_t straight = std::abs(at - length);
      return wraps ? std::min(straight, std::abs(length - straight)) : straight;
    };
    for_each_point(Rect::of(stencil.size), [&](Point at) {
      const Point offset{apart(at.x, squares.width), apart(at.y, squares.height)};
      stencil[at] = in_units(std::sqrt(static_cast<double>(squared_distance(offset, {}))));
    });
    weigh_rivals(map.shares_with_komi(), settings, standing);
  }

  /// Land taken from the rival who leads counts double.
  void weigh_rivals(const Shares& shares, const Settings& settings, const Standing& standing) {
    for (int player = 0; player < kMaxColors; ++player) is_out[player] = standing.seats[player].out;
    for (int player = 0; player < settings.players; ++player) {
      int leader = player;
      int parts = 1;
      for (int rival = 0; rival < settings.players; ++rival) {
        if (rival == player || is_out[rival]) continue;
        ++parts;
        if (leader == player || shares[rival] > shares[leader]) leader = rival;
      }
      for (int rival = 0; rival < settings.players; ++rival) {
        if (is_out[rival]) continue;
        weights[player][rival] =
            static_cast<Short>(kFullWeight * (rival == leader ? 2 : 1) / std::max(parts, 2));
      }
    }
  }

  /// The distances from a seed on `square` to row `y`.
  [[nodiscard]] const Short* distances_from(Point square, std::int64_t y) const {
    return &stencil[{squares.width - square.x, squares.height + y - square.y}];
  }
};

Claims::Claims(const LandMap& map, const Settings& settings, const Standing& standing,
               int seeds_a_turn)
    : frame_(std::make_shared<Frame>(map, settings, standing, seeds_a_turn)),
      // Nothing can be gained in the padding, which seems to have been settled long ago.
      distances_(settings.players, Row(frame_->pitch * frame_->squares.height, -kFurthest)),
      mover_(standing.mover),
      turns_left_(standing.turns_left(settings)) {
  const double side = std::sqrt(frame_->cells.cells() / kSquares);
  for_each_point(squares(), [&](Point square) {
    const Point cell = cells_of(square).center();
    for (int player = 0; player < settings.players; ++player) {
      const float distance = map.distance(player, {cell.x / map.block(), cell.y / map.block()});
      distances_[player][index_of(square)] = in_units(distance / side);
    }
  });
  survey();
}

Rect Claims::squares() const { return Rect::of(frame_->squares); }

Rect Claims::cells_of(Point square) const {
  const auto corner_of = [&](Point at) {
    return Point{at.x * frame_->cells.width / frame_->squares.width,
                 at.y * frame_->cells.height / frame_->squares.height};
  };
  const Point extent = corner_of(square + Point{1, 1}) - corner_of(square);
  return Rect::at(corner_of(square), {extent.x, extent.y});
}

std::size_t Claims::index_of(Point square) const { return square.y * frame_->pitch + square.x; }

bool Claims::is_open(Point square) const { return nearest_[index_of(square)] > now_; }

int Claims::way_from_home(Point square) const {
  return distances_[mover_][index_of(square)] - now_;
}

Claims::Viewpoint Claims::viewpoint_of(int player) const {
  const std::size_t count = nearest_.size();
  // Land that nobody reaches in time is nobody's, and so a loss to no rival.
  Viewpoint view{Row(count, frame_->reach), Row(count, 0), Row(count)};
  for (int rival = 0; rival < std::ssize(distances_); ++rival) {
    if (rival == player) continue;
    const Short weight = frame_->weights[player][rival];
    for (std::size_t at = 0; at < count; ++at) {
      const Short distance = distances_[rival][at];
      view.weights[at] = distance < view.theirs[at] ? weight : view.weights[at];
      view.theirs[at] = std::min(view.theirs[at], distance);
    }
  }
  const Discount discount = discount_;
  for (std::size_t at = 0; at < count; ++at)
    view.worths[at] = worth_of(distances_[player][at], view.theirs[at], view.weights[at], discount);
  return view;
}

Claims::Discount Claims::discount_with(std::int64_t open_squares) const {
  constexpr int kStep = kUnit / 4;
  if (turns_left_ <= 1 || open_squares == 0) return {};
  const auto thefts_at = [&](int distance) {
    return expected_thefts(distance, frame_->advance, turns_left_,
                           ratio(frame_->seeds_a_turn, open_squares * kUnit * kUnit));
  };
  int start = 0;
  while (thefts_at(start) < kFewThefts && start < kFurthest / 2) start += kStep;
  int span = kStep;
  while (thefts_at(start + span) < kManyThefts && span < kFurthest / 2) span += kStep;
  return {static_cast<Short>(std::min(now_ + start - frame_->head_start, kFurthest)),
          static_cast<Short>(span), static_cast<Short>(kSafe * 15 / 16 / span)};
}

void Claims::survey() {
  nearest_ = distances_[0];
  for (const Row& distances : distances_) {
    for (std::size_t at = 0; at < nearest_.size(); ++at)
      nearest_[at] = std::min(nearest_[at], distances[at]);
  }
  discount_ =
      discount_with(std::ranges::count_if(nearest_, [&](Short each) { return each > now_; }));
  movers_view_ = viewpoint_of(mover_);
  const int furthest =
      std::min(std::ranges::max(nearest_), frame_->reach) - now_ + frame_->head_start;
  radius_ = frame_->wraps ? kFurthest : std::max(furthest / kUnit + 1, 1);
}

GOLAD_FAST_POPCOUNT int Claims::gain_at(Point square) const {
  const Rect near = intersection(Rect::around(square, radius_), squares());
  const std::int64_t count = round_up(near.width, kLanes);
  const std::int64_t left = std::min(near.x, frame_->pitch - count);
  const auto delay = static_cast<Short>(now_ - frame_->head_start);
  const Discount discount = discount_;
  int gain = 0;
  for (std::int64_t y = near.y; y < near.bottom(); ++y) {
    const Short* distances = frame_->distances_from(square, y) + left;
    const Short* theirs = &movers_view_.theirs[index_of({left, y})];
    const Short* weights = &movers_view_.weights[index_of({left, y})];
    const Short* worths = &movers_view_.worths[index_of({left, y})];
    for (std::int64_t x = 0; x < count; ++x) {
      const auto ours = std::max<Short>(static_cast<Short>(distances[x] + delay), kUnit / 2);
      const Short worth = worth_of(ours, theirs[x], weights[x], discount);
      gain += std::max<Short>(static_cast<Short>(worth - worths[x]), 0);
    }
  }
  return gain;
}

double Claims::cells_in(int worth) const {
  constexpr int kWorthOfSquare = 2 * kUnit * kFullWeight * kSafe >> 16;
  return ratio(worth, kWorthOfSquare) * frame_->cells.cells() / frame_->squares.cells();
}

int Claims::worth_for(int player) const {
  const Row worths = viewpoint_of(player).worths;
  return std::accumulate(worths.begin(), worths.end(), 0);
}

Shares Claims::secured() const {
  Shares shares{};
  for (int player = 0; player < std::ssize(distances_); ++player) {
    const Row theirs = viewpoint_of(player).theirs;
    std::int64_t sum = 0;
    for_each_point(squares(), [&](Point square) {
      const std::size_t at = index_of(square);
      sum += std::int64_t{own_part(distances_[player][at], theirs[at])} *
             safety(nearest_[at], discount_);
    });
    shares[player] = static_cast<double>(sum) / (2 * kUnit) / kSafe / frame_->squares.cells();
  }
  return shares;
}

void Claims::plant(Point square) {
  seeds_.push_back(square);
  const int delay = now_ - frame_->head_start;
  for (std::int64_t y = 0; y < frame_->squares.height; ++y) {
    const Short* distances = frame_->distances_from(square, y);
    Short* ours = &distances_[mover_][index_of({0, y})];
    for (std::int64_t x = 0; x < frame_->squares.width; ++x)
      ours[x] = static_cast<Short>(std::min<int>(ours[x], std::max(distances[x] + delay, 0)));
  }
  survey();
}

void Claims::end_turn() {
  last_seeds_ = std::exchange(seeds_, {});
  now_ = std::min(now_ + frame_->advance, kFurthest);
  for (bool is_found = false; !is_found && turns_left_ > 0; is_found = !frame_->is_out[mover_]) {
    mover_ = (mover_ + 1) % static_cast<int>(distances_.size());
    --turns_left_;
  }
  survey();
}

}  // namespace golad::ai
