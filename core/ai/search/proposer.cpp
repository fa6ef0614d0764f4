#include "core/ai/search/proposer.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/ai/network/inference.h"

namespace golad::ai {
namespace {

constexpr int kMostTargets = 96;
constexpr int kMostSacrifices = 32;
constexpr Weights kIndifferentWeights;

/// The network takes about as long over seven squares as the weights do over a whole position.
std::int64_t nodes_for_network(const Settings& settings) { return settings.size.area() / 7; }

/// Ranks among the targets and among the sacrifices.
struct Combination {
  std::uint8_t target;
  std::uint8_t first;
  std::uint8_t second;
};

/// The likeliest first. A poor rank in one part is worth trying only with good ones in the others.
const std::vector<Combination>& combinations() {
  static const std::vector<Combination> all = [] {
    constexpr int kLargestProduct = 600;
    std::vector<Combination> list;
    const auto product = [](Combination ranks) {
      return (ranks.target + 1) * (ranks.first + 1) * ranks.second;
    };
    for (Combination ranks{0, 0, 0}; ranks.target < kMostTargets; ++ranks.target) {
      for (ranks.second = 1; ranks.second < kMostSacrifices; ++ranks.second) {
        for (ranks.first = 0; ranks.first < ranks.second && product(ranks) <= kLargestProduct;
             ++ranks.first) {
          list.push_back(ranks);
        }
      }
    }
    std::ranges::sort(list, {}, [&](Combination ranks) {
      return std::tuple(product(ranks), ranks.target, ranks.second, ranks.first);
    });
    return list;
  }();
  return all;
}

/// Sorts by falling score and then by rising index, so that every library gives one order.
std::uint64_t rank_key(float score, std::size_t index) {
  const auto bits = std::bit_cast<std::uint32_t>(score);
  return std::uint64_t{bits >> 31 != 0 ? bits : ~bits & 0x7fffffff} << 32 | index;
}

constexpr std::uint32_t index_in(std::uint64_t key) { return static_cast<std::uint32_t>(key); }

void keep_best(std::vector<std::uint64_t>& keys, int count) {
  if (std::ssize(keys) > count) {
    std::nth_element(keys.begin(), keys.begin() + count, keys.end());
    keys.resize(count);
  }
  std::sort(keys.begin(), keys.end());
}

/// Equal scores nearly always mean that two edits come to the same.
void drop_equals(std::vector<std::uint64_t>& keys) {
  const auto equal = [](std::uint64_t a, std::uint64_t b) { return a >> 32 == b >> 32; };
  keys.erase(std::unique(keys.begin(), keys.end(), equal), keys.end());
}

}  // namespace

Proposer::Proposer(const Settings& settings, const cpu::Kernel& kernel, const Style& style,
                   int player, std::uint64_t seed, ThinkingLimits& limits)
    : settings_(settings), style_(style), player_(player), random_(seed), limits_(limits) {
  options_.kernel = kernel;
  options_.first = settings.generations_per_turn;
}

void Proposer::prepare_for(const SmallPosition& position) {
  const Standing& standing = position.standing;
  mover_ = standing.color_to_move();
  const auto can_bank = [&](int player) {
    return settings_.passing == Passing::Bank && (style_.banks || player != player_);
  };
  bankable_ = can_bank(standing.mover) ? standing.actions_held(settings_) - position.staged : 0;
  const bool spends_all = style_.banks || standing.mover != player_;
  spendable_ = (spends_all ? standing.actions_held(settings_) : settings_.actions_per_turn) -
               position.staged;
  options_.ours = 0;
  options_.theirs = 0;
  others_banks_ = {};
  bool ends_round = true;
  for (int player = 0; player < settings_.players; ++player) {
    if (standing.seats[player].out) continue;
    const bool is_ours = (player == player_) == (standing.mover == player_);
    (is_ours ? options_.ours : options_.theirs) |= 1U << player;
    if (player != standing.mover && can_bank(player))
      (is_ours ? others_banks_.ours : others_banks_.theirs) +=
          worth_of_bank(standing.seats[player].banked);
    ends_round = ends_round && player <= standing.mover;
  }
  weights_ = &style_.weights;
  if (ends_round && standing.rounds + 1 == settings_.round_limit) {
    weights_ = settings_.limit_result == LimitResult::Draw ? &kIndifferentWeights : &kGreedyWeights;
  }
}

void Proposer::narrow_sight(const SmallBoard& board) {
  std::vector<SquareIndex> squares;
  std::vector<SquareIndex> theirs;
  for_each_square(board.squares_in_play(), [&](SquareIndex square) {
    squares.push_back(square);
    if (board.at(square) != Cell::Dead && board.at(square) != mover_) theirs.push_back(square);
  });
  if (theirs.empty()) return;
  const Point focus = point_of(random_.any_of(theirs));
  std::ranges::stable_sort(
      squares, {}, [&](SquareIndex square) { return squared_distance(point_of(square), focus); });
  squares.resize(
      static_cast<std::size_t>(std::ceil(style_.sight * static_cast<double>(squares.size()))));
  in_sight_ = {};
  for (const SquareIndex square : squares) in_sight_[x_of(square)] |= 1U << y_of(square);
}

ProposedTurns Proposer::propose(const SmallPosition& position, const Breadth& breadth,
                                bool evenly) {
  prepare_for(position);
  spendable_ = std::min<std::int64_t>(spendable_, breadth.most_actions);
  in_sight_.fill(~0U);
  if (style_.sight < 1) narrow_sight(position.board);
  found_.clear();
  if (!settings_.needs_action(position.staged)) {
    edits_.assign(1, Flips{});
    weigh(position.board, 0);
    collect(EditLink::kNone, 0);
  }
  ProposedTurns proposals;
  for (std::vector<ProposedTurn> starts(1); !starts.empty();) {
    const std::size_t first = found_.size();
    for (const ProposedTurn& start : starts) {
      if (start.actions >= spendable_) continue;
      SmallBoard board = position.board;
      proposals.for_each_edit(start.link, [&](const Flips& edit) { board.apply(edit, mover_); });
      if (start.actions > 0) proposals.links.push_back(start.link);
      const int link =
          start.actions > 0 ? static_cast<int>(proposals.links.size()) - 1 : EditLink::kNone;
      extend(board, start, link,
             start.actions > 0 ? breadth.births / breadth.beam : breadth.births);
    }
    if (spendable_ <= 1 || limits_.is_overdue()) break;
    starts = best_found(first, breadth.beam, false);
    if (!starts.empty() && is_decided(starts.front().score)) break;
  }
  if (style_.network && weights_ == &style_.weights) {
    proposals.turns = best_found(0, std::max(breadth.kept, turns_to_score(breadth)), evenly);
    score_by_network(position.board, proposals, breadth.kept, evenly);
  } else {
    proposals.turns = best_found(0, breadth.kept, evenly);
  }
  return proposals;
}

void Proposer::extend(const SmallBoard& board, const ProposedTurn& start, int link, int births) {
  // Live squares first, so that there is a legal turn however soon the time runs out.
  const SquareSet in_play = board.squares_in_play();
  SquareSet live;
  SquareSet dead;
  for (int x = 0; x < kSmallSide; ++x) {
    live[x] = (board.planes[0][x] | board.planes[1][x]) & in_sight_[x];
    dead[x] = in_play[x] & in_sight_[x] & ~live[x];
  }
  edits_.clear();
  const auto list = [&](SquareIndex square) { edits_.push_back(Flips::of(square)); };
  for_each_square(live, list);
  const std::size_t kills = edits_.size();
  for_each_square(dead, list);
  weigh(board, start.actions + 1);

  targets_.clear();
  sacrifices_.clear();
  for (std::size_t at = 0; at < edits_.size(); ++at) {
    const SquareIndex square = edits_[at].squares[0];
    if (at >= kills) {
      targets_.push_back(rank_key(scores_[at], square));
    } else if (board.at(square) == mover_) {
      sacrifices_.push_back(rank_key(scores_[at], square));
    }
  }
  edits_.resize(std::min(kills, edits_.size()));
  collect(link, start.actions + 1);

  list_births(births);
  weigh(board, start.actions + 1);
  collect(link, start.actions + 1);

  if (start.actions + 2 > spendable_) return;
  list_double_kills(board);
  weigh(board, start.actions + 2);
  collect(link, start.actions + 2);
}

void Proposer::list_births(int births) {
  keep_best(targets_, std::min(kMostTargets, births / 4 + 2));
  drop_equals(targets_);
  keep_best(sacrifices_, kMostSacrifices);
  edits_.clear();
  if (sacrifices_.size() < 2 || births == 0) return;
  for (const Combination& ranks : combinations()) {
    if (ranks.target >= targets_.size() || ranks.second >= sacrifices_.size()) continue;
    edits_.push_back(Flips::of(index_in(targets_[ranks.target]), index_in(sacrifices_[ranks.first]),
                               index_in(sacrifices_[ranks.second])));
    if (std::ssize(edits_) == births) return;
  }
}

/// A block mends any one kill, so a turn that grows an action at a time would never find these.
void Proposer::list_double_kills(const SmallBoard& board) {
  edits_.clear();
  for (int player = 0; player < settings_.players; ++player) {
    if ((options_.theirs >> player & 1) == 0) continue;
    SquareSet upper = board.squares_of(player_color(player));
    for (int x = 0; x < kSmallSide; ++x) upper[x] &= upper[x] >> 1 & in_sight_[x];
    for_each_square(upper,
                    [&](SquareIndex square) { edits_.push_back(Flips::of(square, square + 1)); });
  }
}

Banks Proposer::banks_after(int actions) const {
  Banks banks = others_banks_;
  banks.ours += worth_of_bank(std::max<std::int64_t>(bankable_ - actions, 0));
  return banks;
}

int Proposer::turns_to_score(const Breadth& breadth) const {
  if (limits_.most_nodes() == 0) return breadth.scored;
  // The first position must leave most of a short search's nodes for the replies.
  const std::int64_t affordable = limits_.most_nodes() / 16 / nodes_for_network(settings_);
  return static_cast<int>(std::min<std::int64_t>(
      breadth.scored, std::max<std::int64_t>(affordable, style_.inner.scored)));
}

void Proposer::score_by_network(const SmallBoard& board, ProposedTurns& proposals, int count,
                                bool evenly) {
  found_ = proposals.turns;
  // Turns that differ only in their last edit are measured together.
  std::ranges::stable_sort(found_, {}, [](const ProposedTurn& turn) { return turn.link.before; });
  for (auto turn = found_.begin(); turn != found_.end();) {
    const int before = turn->link.before;
    SmallBoard start = board;
    proposals.for_each_edit({{}, before}, [&](const Flips& edit) { start.apply(edit, mover_); });
    edits_.clear();
    for (auto next = turn;
         next != found_.end() && next->link.before == before && edits_.size() < kBatch; ++next)
      edits_.push_back(next->link.edit);
    outlooks_.resize(std::max(outlooks_.size(), edits_.size()));
    measure(start, mover_, edits_, options_, measures_, outlooks_);
    limits_.spend(nodes_for_network(settings_) * std::ssize(edits_));
    for (std::size_t edit = 0; edit < edits_.size(); ++edit, ++turn) {
      if (measures_.ours[0][edit] == 0 || measures_.theirs[0][edit] == 0) continue;
      prepare_input(
          outlooks_[edit], measures_, edit,
          {settings_.size, banks_after(turn->actions), settings_.passing == Passing::Bank}, input_);
      const float trust = style_.trust_in_network;
      turn->score = (1 - trust) * turn->score + trust * score_of(*style_.network, input_);
    }
  }
  proposals.turns = best_found(0, count, evenly);
}

void Proposer::weigh(const SmallBoard& board, int actions) {
  const Banks banks = banks_after(actions);
  scores_.resize(edits_.size());
  for (std::size_t first = 0; first < edits_.size(); first += kBatch) {
    if ((first > 0 || !found_.empty()) && limits_.is_overdue()) return edits_.resize(first);
    const std::size_t count = std::min<std::size_t>(kBatch, edits_.size() - first);
    const std::span scores = std::span(scores_).subspan(first, count);
    measure(board, mover_, std::span(edits_).subspan(first, count), options_, measures_);
    add_up(measures_, *weights_, banks, scores);
    limits_.spend(static_cast<std::int64_t>(count));
    for (std::size_t at = 0; at < count; ++at) {
      if (style_.noise > 0)
        scores[at] += style_.noise * static_cast<float>(random_.between(-1000, 1000)) / 1000;
      const bool we_live = measures_.ours[0][at] > 0;
      const bool they_live = measures_.theirs[0][at] > 0;
      if (we_live && they_live) continue;
      // A trace of the score keeps the parts of a winning birth apart.
      scores[at] = we_live == they_live ? 0 : (we_live ? kWin : -kWin) + scores[at] / 16;
    }
  }
}

void Proposer::collect(int link, int actions) {
  for (std::size_t at = 0; at < edits_.size(); ++at) {
    found_.push_back({scores_[at], {edits_[at], link}, actions});
  }
}

std::vector<ProposedTurn> Proposer::best_found(std::size_t first, int count, bool evenly) {
  ranking_.clear();
  for (std::size_t at = first; at < found_.size(); ++at) {
    const float score = found_[at].score;
    ranking_.push_back(rank_key(evenly && !is_decided(score) ? -std::abs(score) : score, at));
  }
  keep_best(ranking_, 3 * count);
  drop_equals(ranking_);
  std::vector<ProposedTurn> best(std::min<std::size_t>(count, ranking_.size()));
  for (std::size_t at = 0; at < best.size(); ++at) best[at] = found_[index_in(ranking_[at])];
  return best;
}

}  // namespace golad::ai
