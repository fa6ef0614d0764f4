#include <algorithm>
#include <bit>
#include <queue>

#include "core/ai/engines.h"
#include "core/ai/evaluation/chances.h"
#include "core/ai/evaluation/forecast.h"
#include "core/base/arithmetic.h"
#include "core/base/random.h"
#include "core/game/rules.h"
#include "core/platform/popcount.h"

namespace golad::ai {
namespace {

/// The share of the budget for a first look at the tiles. The rest is for looking again.
constexpr double kSurveyShare = 0.7;

/// Flips that are already rated cost so little that this many are made even when the time is up.
constexpr std::size_t kSureActions = 64;
/// The side of the squares into which a large board is cut.
constexpr int kTileSide = 16;
constexpr std::size_t kMostTiles = 1 << 16;
/// More cells than this in a tile make its future no easier to steer.
constexpr int kPlenty = 12;

struct Tile {
  int promise;
  std::uint64_t luck;
  Point corner;
};

GOLAD_FAST_POPCOUNT void list_band(const Board& board, std::int64_t top, Cell mover, Random& random,
                                   std::vector<Tile>& tiles) {
  const std::int64_t across = ceil_div(board.width(), kTileSide);
  std::vector<int> live(across);
  std::vector<int> own(across);
  for (std::int64_t y = top; y < std::min(top + kTileSide, board.height()); ++y) {
    const RowOfColor own_row(board, y, mover);
    for (std::int64_t word = 0; word < board.words_per_row(); ++word) {
      std::uint64_t own_bits = own_row[word];
      std::uint64_t live_bits = board.row(y, 0)[word] | board.row(y, 1)[word];
      for (std::int64_t tile = word * (kWordBits / kTileSide); live_bits != 0; ++tile) {
        live[tile] += std::popcount(live_bits & low_bits(kTileSide));
        own[tile] += std::popcount(own_bits & low_bits(kTileSide));
        live_bits >>= kTileSide;
        own_bits >>= kTileSide;
      }
    }
  }
  for (std::int64_t tile = 0; tile < across; ++tile) {
    if (live[tile] == 0) continue;
    const int promise = std::min(own[tile], kPlenty) + std::min(live[tile] - own[tile], kPlenty);
    tiles.push_back({promise, random.bits(), {tile * kTileSide, top}});
  }
}

/// The tiles that have live cells, most promising for `mover` first: those where it meets others,
/// then those that are rich in cells. Where there are too many to visit, it is a random sample.
std::vector<Rect> lively_tiles(const Board& board, Cell mover, Random& random,
                               const ThinkingLimits& limits) {
  const std::int64_t bands = ceil_div(board.height(), kTileSide);
  const std::int64_t first = random.between(0, bands - 1);
  std::vector<Tile> tiles;
  for (std::int64_t band = 0; band < bands && tiles.size() < kMostTiles; ++band) {
    if (!tiles.empty() && limits.is_spent(0.3)) break;
    list_band(board, (first + band) % bands * kTileSide, mover, random, tiles);
  }
  std::ranges::sort(tiles, std::greater(),
                    [](const Tile& tile) { return std::pair(tile.promise, tile.luck); });
  std::vector<Rect> areas;
  areas.reserve(tiles.size());
  for (const Tile& tile : tiles) {
    areas.push_back(intersection(Rect::at(tile.corner, {kTileSide, kTileSide}), board.bounds()));
  }
  return areas;
}

/// The best flip of one kind in a tile, as one version of its survey found it.
struct RatedFlip {
  /// The gain is in cells.
  float gain = 0;
  Point cell;
  std::size_t tile = 0;
  int version = 0;

  friend bool operator<(const RatedFlip& a, const RatedFlip& b) {
    return std::tuple(a.gain, a.cell.y, a.cell.x, a.version) <
           std::tuple(b.gain, b.cell.y, b.cell.x, b.version);
  }
};

using FlipQueue = std::priority_queue<RatedFlip>;

class TilePlanner {
 public:
  TilePlanner(const Situation& situation, const Style& style, std::uint64_t seed,
              ThinkingLimits& limits)
      : settings_(situation.settings),
        standing_(situation.standing),
        style_(style),
        board_(*situation.board),
        mover_(standing_.color_to_move()),
        random_(seed),
        limits_(limits),
        tiles_(lively_tiles(board_, mover_, random_, limits)),
        surveys_(tiles_.size()) {
    choose_options();
  }

  TurnAdvice plan(std::int64_t most_actions, bool must_act) {
    for (std::size_t tile = 0; tile < tiles_.size() && most_actions > 0; ++tile) {
      if (tile > 0 && limits_.is_spent(kSurveyShare)) break;
      survey(tile);
    }
    while (std::ssize(turn_.actions) < most_actions && take_best_action()) {
    }
    if (must_act && turn_.actions.empty()) make(Action::kill(kills_.top().cell));

    return {turn_, chances_of_cells(standing_, settings_)};
  }

 private:
  /// What a tile's flips were worked out from.
  struct Survey {
    int version = 0;
    std::size_t changes_seen = 0;
  };

  void choose_options() {
    options_.kernel =
        kernel_for(settings_.automaton.rule, settings_.players, board_.has(Cell::Gray));
    options_.censuses_only = true;
    options_.first = settings_.generations_per_turn;
    double ours = 0;
    double theirs = 0;
    for (int player = 0; player < settings_.players; ++player) {
      if (standing_.seats[player].out) continue;
      const bool is_ours = player == standing_.mover;
      (is_ours ? options_.ours : options_.theirs) |= 1U << player;
      const Cell color = player_color(player);
      (is_ours ? ours : theirs) +=
          (standing_.population[color] + settings_.komi_of(color)).roughly();
    }
    std::int64_t horizon = style_.horizon;
    if (settings_.round_limit > 0) {
      const std::int64_t turns_after = standing_.turns_left(settings_) - 1;
      horizon = std::min(
          horizon, turns_after * settings_.generations_per_turn + settings_.final_generations);
    }
    // Where a turn is one generation, the others soon spoil whatever lies further ahead.
    horizon = std::min(horizon, 8 * settings_.generations_per_turn);
    options_.censuses = static_cast<int>(std::min<std::int64_t>(kCensuses, horizon + 1));
    options_.stride = horizon / std::max(options_.censuses - 1, 1);
    // Without a count at the end, it is the ratio that leads to a win.
    if (!settings_.ends_in_count())
      worth_of_theirs_ = static_cast<float>(std::sqrt((ours + 1) / (theirs + 1)));
  }

  /// The tile and as much around it as a `SmallBoard` holds.
  [[nodiscard]] Rect window_of(Rect tile) const {
    const auto place = [&](std::int64_t first, std::int64_t side) -> std::int64_t {
      const std::int64_t centered = first - (kSmallSide - kTileSide) / 2;
      if (side <= kSmallSide) return 0;
      if (settings_.automaton.edges == Edges::Wrap) return centered;
      return std::clamp<std::int64_t>(centered, 0, side - kSmallSide);
    };
    return {place(tile.x, board_.width()), place(tile.y, board_.height()),
            std::min<std::int64_t>(kSmallSide, board_.width()),
            std::min<std::int64_t>(kSmallSide, board_.height())};
  }

  /// Our lead over the censuses, for each of `edits`. It stops early only if time runs out.
  [[nodiscard]] std::vector<float> weigh(const SmallBoard& cells, std::span<const Flips> edits) {
    std::vector<float> leads;
    while (leads.size() < edits.size() && (leads.empty() || !limits_.is_overdue())) {
      const std::size_t count = std::min<std::size_t>(kBatch, edits.size() - leads.size());
      measure(cells, mover_, edits.subspan(leads.size(), count), options_, measures_);
      limits_.spend(static_cast<std::int64_t>(count));
      for (std::size_t at = 0; at < count; ++at) {
        float lead = 0;
        for (int census = 0; census < options_.censuses; ++census) {
          lead += static_cast<float>(measures_.ours[census][at]) -
                  worth_of_theirs_ * static_cast<float>(measures_.theirs[census][at]);
        }
        leads.push_back(lead / static_cast<float>(options_.censuses));
      }
    }
    return leads;
  }

  /// Replaces the tile's flips.
  void survey(std::size_t tile) {
    const Rect window = window_of(tiles_[tile]);
    const SmallBoard cells = SmallBoard::of(board_, window, settings_.automaton.edges);
    std::vector<Flips> edits(1);
    // Live squares first, so that there is a legal action however soon the time runs out.
    for (const bool live : {true, false}) {
      for_each_square(cells.squares_in_play(), [&](SquareIndex square) {
        if ((cells.at(square) != Cell::Dead) == live &&
            tiles_[tile].contains(window.corner() + point_of(square)))
          edits.push_back(Flips::of(square));
      });
    }
    const std::vector leads = weigh(cells, edits);

    surveys_[tile] = {surveys_[tile].version + 1, changed_.size()};
    FlipQueue kills;
    FlipQueue targets;
    FlipQueue sacrifices;
    for (std::size_t at = 1; at < leads.size(); ++at) {
      const SquareIndex square = edits[at].squares[0];
      const float noise = style_.noise * static_cast<float>(random_.between(-1000, 1000)) / 100;
      const RatedFlip flip{leads[at] - leads[0] + noise, window.corner() + point_of(square), tile,
                           surveys_[tile].version};
      (cells.at(square) == Cell::Dead ? targets : kills).push(flip);
      if (cells.at(square) == mover_) sacrifices.push(flip);
    }
    if (!kills.empty()) kills_.push(kills.top());
    if (!targets.empty()) targets_.push(targets.top());
    for (int kept = 0; kept < 2 && !sacrifices.empty(); ++kept, sacrifices.pop()) {
      sacrifices_.push(sacrifices.top());
    }
  }

  [[nodiscard]] bool is_stale(std::size_t tile) const {
    const Rect window = window_of(tiles_[tile]);
    const auto since = changed_.begin() + static_cast<std::ptrdiff_t>(surveys_[tile].changes_seen);
    return std::any_of(since, changed_.end(), [&](Point cell) {
      return floor_mod(cell.x - window.x, board_.width()) < window.width &&
             floor_mod(cell.y - window.y, board_.height()) < window.height;
    });
  }

  /// Brings a sound flip to the top, or empties the queue.
  void refresh(FlipQueue& flips) {
    while (!flips.empty()) {
      const RatedFlip flip = flips.top();
      const bool is_current = flip.version == surveys_[flip.tile].version;
      if (is_current && !is_stale(flip.tile)) return;
      flips.pop();
      if (is_current && !limits_.is_spent()) survey(flip.tile);
    }
  }

  /// Takes the best sound flip out of the queue.
  std::optional<RatedFlip> take(FlipQueue& flips) {
    refresh(flips);
    if (flips.empty()) return std::nullopt;
    const RatedFlip flip = flips.top();
    flips.pop();
    return flip;
  }

  bool take_best_action() {
    if (turn_.actions.size() >= kSureActions && limits_.is_overdue()) return false;
    const std::optional kill = take(kills_);
    const std::optional target = take(targets_);
    const std::optional first = take(sacrifices_);
    const std::optional second = take(sacrifices_);
    const bool can_bear = target && first && second;
    const float birth_gain = can_bear ? target->gain + first->gain + second->gain : 0;
    const bool bears = birth_gain > 0 && (!kill || birth_gain > kill->gain);
    const bool kills = !bears && kill && kill->gain > 0;
    if (bears) make(Action::birth(target->cell, first->cell, second->cell));
    if (kills) make(Action::kill(kill->cell));
    // Used flips come back stale, which brings their tiles a new survey when it is due.
    if (kill) kills_.push(*kill);
    if (target) targets_.push(*target);
    if (first) sacrifices_.push(*first);
    if (second) sacrifices_.push(*second);
    return bears || kills;
  }

  void make(const Action& action) {
    make_action(action, mover_, board_);
    for (const Point cell : action.cells()) changed_.push_back(cell);
    turn_.actions.push_back(action);
  }

  const Settings& settings_;
  const Standing& standing_;
  const Style& style_;
  Board board_;
  const Cell mover_;
  Random random_;
  ThinkingLimits& limits_;

  MeasureOptions options_;
  float worth_of_theirs_ = 1;
  Measures measures_;

  const std::vector<Rect> tiles_;
  std::vector<Survey> surveys_;
  FlipQueue kills_;
  FlipQueue targets_;
  FlipQueue sacrifices_;

  Turn turn_;
  std::vector<Point> changed_;
};

}  // namespace

TurnAdvice plan(const Situation& situation, const Style& style, std::uint64_t seed,
                ThinkingLimits& limits) {
  const Settings& settings = situation.settings;
  const Standing& standing = situation.standing;
  std::int64_t actions = style.banks ? standing.actions_held(settings) : settings.actions_per_turn;
  // A whole turn is worth swapping for, and none leaves blue the first move.
  if (standing.may_be_swapped(settings)) actions = (actions + 1) / 2;
  return TilePlanner(situation, style, seed, limits)
      .plan(actions - situation.staged, settings.needs_action(situation.staged));
}

}  // namespace golad::ai
