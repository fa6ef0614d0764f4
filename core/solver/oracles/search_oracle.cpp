#include <limits>
#include <unordered_map>

#include "core/base/error.h"
#include "core/solver/oracles/bounds_table.h"
#include "core/solver/oracles/oracle.h"

namespace golad::solver {
namespace {

constexpr Score kDraw;
constexpr Score kAnyWin = Score::win_in(Score::kMostPlies);
/// A thread's stack holds this many plies with room to spare.
constexpr int kDeepest = 5000;
constexpr std::size_t kPlacesCheckedAtOnce = 4096;

/// A move reaches `goal` exactly if the position after it does not reach this.
Score goal_of_reply(Score goal) {
  if (goal == kDraw) return kAnyWin;
  if (goal == kAnyWin) return kDraw;
  return goal > kDraw ? Score::loss_in(goal.plies()) : Score::win_in(goal.plies() - 2);
}

std::optional<bool> verdict(Bounds bounds, Score goal) {
  if (bounds.least >= goal) return true;
  if (bounds.most < goal) return false;
  return std::nullopt;
}

/// What the moves of a position prove of it.
Bounds best_of(Score best_ending, std::span<const Key> open, const BoundsTable& table) {
  Bounds bounds{best_ending, best_ending};
  with_prefetch(
      open.size(), [&](std::size_t at) { return table.address_of(open[at]); },
      [&](std::size_t at) { bounds.add_move(table.find(open[at])); });
  return bounds;
}

/// One thread's search for proofs. A table colors every position, but a proof needs all the moves
/// of only one player, and one good move each time for the other.
///
/// Every question is whether a score reaches some goal. If the goal has a number of plies, the
/// answer lies at a limited depth. If it is a draw, or a win however slow, play may go round in
/// circles. Then a position that comes up again is assumed to be a draw. Wins and losses never rest
/// on that. The draws do, and are proved once a whole search has refuted no assumption that it
/// used.
class ProofSearch {
 public:
  ProofSearch(const Graph& graph, BoundsTable& table, const Resources& resources)
      : graph_(graph), table_(table), resources_(resources) {}

  /// A score with the right value, but perhaps too many plies.
  [[nodiscard]] Score value_of(Key key) {
    if (prove(key, kAnyWin)) return table_.find(key).least;
    return prove(key, kDraw) ? kDraw : table_.find(key).most;
  }

  [[nodiscard]] Score score_of(Key key) {
    const GameValue value = value_of(key).value();
    if (value == GameValue::Draw) return kDraw;
    for (int plies = 1;; ++plies) {
      if (value == GameValue::Win && reaches(key, Score::win_in(plies), 0))
        return Score::win_in(plies);
      if (value == GameValue::Loss && !reaches(key, Score::loss_in(plies + 1), 0)) {
        return Score::loss_in(plies);
      }
    }
  }

 private:
  /// `key` is taken for no loss if the goal is a draw, and for no win if it is a win.
  using Assumptions = std::unordered_map<Key, bool /*used*/>;

  bool prove(Key key, Score goal) {
    // Each search that was misled has proved at least one more win or loss.
    for (;;) {
      not_lost_ = {};
      not_won_ = {};
      misled_ = false;
      const bool reached = reaches(key, goal, 0);
      if (misled_) continue;
      // Each has an entry already, so the table cannot fill up halfway through.
      for (const auto& assumed : not_lost_) table_.narrow(assumed.first, {.least = kDraw});
      for (const auto& assumed : not_won_) table_.narrow(assumed.first, {.most = kDraw});
      return reached;
    }
  }

  Assumptions* assumptions_for(Score goal) {
    return goal == kDraw ? &not_lost_ : goal == kAnyWin ? &not_won_ : nullptr;
  }

  bool reaches(Key key, Score goal, int depth) {
    if (const std::optional known = verdict(table_.find(key), goal)) return *known;
    if (depth > kDeepest) throw BadInput("this game goes on too long for a search to settle it");
    Assumptions* assumptions = assumptions_for(goal);
    if (assumptions == nullptr) return some_move_reaches(key, goal, depth);

    const bool as_draw = goal == kDraw;
    const auto [assumption, is_new] = assumptions->try_emplace(key, false);
    bool& used = assumption->second;
    if (!is_new) {
      used = true;
      return as_draw;
    }
    const bool reached = some_move_reaches(key, goal, depth);
    if (reached != as_draw) {
      misled_ = misled_ || used;
      assumptions->erase(key);
    }
    return reached;
  }

  bool some_move_reaches(Key key, Score goal, int depth) {
    resources_.context.check();
    Keys open;
    const Score best_ending = graph_.successors(key, open, nullptr);
    const Bounds at_a_glance = best_of(best_ending, open, table_);
    table_.narrow(key, at_a_glance);
    if (const std::optional known = verdict(at_a_glance, goal)) return *known;

    const Score reply_goal = goal_of_reply(goal);
    std::vector<std::pair<int, Key>> replies;
    replies.reserve(open.size());
    for (const Key next : open) {
      // A move back into the proof keeps it small.
      const bool closes_circle = goal == kDraw && not_won_.contains(next);
      replies.emplace_back(closes_circle ? std::numeric_limits<int>::min() : graph_.promise(next),
                           next);
    }
    // The first move or two usually decide, so a heap is cheaper than sorting.
    std::ranges::make_heap(replies, std::greater());
    bool reached = false;
    for (; !reached && !replies.empty(); replies.pop_back()) {
      std::ranges::pop_heap(replies, std::greater());
      reached = !reaches(replies.back().second, reply_goal, depth + 1);
    }
    table_.narrow(key, best_of(best_ending, open, table_));
    return reached;
  }

  const Graph& graph_;
  BoundsTable& table_;
  const Resources& resources_;
  Assumptions not_lost_;
  Assumptions not_won_;
  bool misled_ = false;
};

class SearchOracle final : public Oracle {
 public:
  SearchOracle(const Graph& graph, Precision precision) : graph_(graph), precision_(precision) {}

  std::vector<Score> scores(std::span<const Key> keys, const Resources& resources) override {
    std::vector<Score> scores(keys.size());
    for (;;) {
      try {
        // After the table has grown, it answers at once for the keys that were done.
        for_each_chunk(keys.size(), 1, resources, [&](Chunk chunk) {
          ProofSearch search(graph_, table_, resources);
          const Key key = keys[chunk.first];
          scores[chunk.first] =
              precision_ == Precision::Value ? search.value_of(key) : search.score_of(key);
        });
        return scores;
      } catch (const BoundsTable::Full&) {
        table_.grow(resources);
      }
    }
  }

  [[nodiscard]] std::uint64_t positions() const override { return table_.size(); }

  /// As with a table, bounds that all follow from those of their successors are all right.
  [[nodiscard]] std::uint64_t count_faults(const Resources& resources) const override {
    std::atomic<std::uint64_t> faults = 0;
    for_each_chunk(table_.capacity(), kPlacesCheckedAtOnce, resources, [&](Chunk chunk) {
      Keys open;
      for (std::size_t place = chunk.first; place < chunk.last; ++place) {
        const std::optional entry = table_.at(place);
        if (!entry) continue;
        open.clear();
        const Score best_ending = graph_.successors(entry->key, open, nullptr);
        const Bounds proved = best_of(best_ending, open, table_);
        if (entry->bounds.least > proved.least || entry->bounds.most < proved.most) ++faults;
      }
    });
    return faults;
  }

 private:
  const Graph& graph_;
  Precision precision_;
  BoundsTable table_;
};

}  // namespace

std::unique_ptr<Oracle> make_search_oracle(const Graph& graph, Precision precision) {
  return std::make_unique<SearchOracle>(graph, precision);
}

}  // namespace golad::solver
