#include <algorithm>
#include <deque>
#include <mutex>
#include <thread>

#include "core/ai/engines.h"
#include "core/ai/evaluation/chances.h"
#include "core/ai/search/proposer.h"
#include "core/board/checksum.h"
#include "core/platform/parallel.h"

namespace golad::ai {
namespace {

/// So many nodes take about 400 MiB.
constexpr std::size_t kLargestTree = 300'000;
/// What a descent that ends in a known result counts as, so that these too use up a budget.
constexpr std::int64_t kIdleNodes = 32;
/// After so many of those in a row, the game has been searched to its end.
constexpr int kMostIdleDescents = 100'000;

struct SearchNode;

/// What the search has learned of a proposal.
struct Edge {
  /// The value is for the mover's side.
  float value = 0;
  float visits = 0;
  /// After a visit, the node is null only while a thread is making it.
  SearchNode* node = nullptr;
};

struct SearchNode {
  SmallPosition position;
  ProposedTurns proposals;
  /// An edge for each proposal, and none if the game is over.
  std::vector<Edge> edges;
  /// The value is for the side of the player who is, or would be, to move.
  float value = 0;
  float visits = 0;
  /// How often the game has been here before.
  int repeats = 0;
};

struct PathStep {
  SearchNode* node;
  std::size_t edge;
};

/// Each round goes down the most promising line, proposes turns for the position at its end, and
/// carries their best score back up. Threads share the tree, and propose outside its lock.
class BestFirstSearch {
 public:
  BestFirstSearch(const Situation& situation, const Style& style, std::uint64_t seed,
                  ThinkingLimits& limits)
      : situation_(situation),
        settings_(situation.settings),
        style_(style),
        kernel_(kernel_for(settings_.automaton.rule, settings_.players,
                           situation.board->has(Cell::Gray))),
        player_(situation.standing.mover),
        may_be_swapped_(situation.standing.may_be_swapped(settings_)),
        seed_(seed),
        limits_(limits) {
    root_.position = {SmallBoard::of(*situation.board, settings_.automaton.edges),
                      situation.standing, std::ssize(situation.staged)};
    set_turns(root_, make_proposer().propose(root_.position, style.root, may_be_swapped_));
    for (std::size_t edge = 0; edge < root_.edges.size(); ++edge) {
      // Even a level that does not search must not go round in circles.
      const int repeats = situation.earlier.empty() || limits.is_overdue()
                              ? 0
                              : repeats_of(position_after({&root_, edge}));
      float& value = root_.edges[edge].value;
      value = after_any_swap(after_repeats(value, repeats));
    }
  }

  void work(int threads) {
    Proposer proposer = make_proposer();
    std::vector<PathStep> path;
    int idle_descents = 0;
    std::unique_lock lock(mutex_);
    while (!limits_.is_spent() && !is_decided(root_.value) && nodes_.size() < kLargestTree &&
           idle_descents < kMostIdleDescents) {
      const bool is_new = descend(path);
      idle_descents = is_new ? 0 : idle_descents + 1;
      if (is_new) {
        lock.unlock();
        SearchNode node = expand(path, proposer);
        lock.lock();
        // Its proposals may be cut short, and would flatter the turn that led to it.
        if (limits_.is_overdue()) return;
        path.back().node->edges[path.back().edge].node = &nodes_.emplace_back(std::move(node));
      } else {
        limits_.spend(kIdleNodes);
      }
      back_up(path);
      if (is_new || threads == 1) continue;
      // The path may have ended at a node that another thread is waiting to add.
      lock.unlock();
      std::this_thread::yield();
      lock.lock();
    }
  }

  [[nodiscard]] TurnAdvice advice() {
    const std::size_t best = best_edge(root_, -style_.doubt);
    TurnAdvice advice;
    root_.proposals.for_each_edit(root_.proposals.turns[best].link,
                                  [&](const Flips& edit) { edit.add_to(advice.turn); });
    advice.score = root_.edges[best].value;
    const Standing next = position_after({&root_, best}).standing;
    advice.chances = next.result ? chances_of_result(next, settings_)
                                 : chances_of_search(style_.odds_of_score * advice.score, player_,
                                                     next, settings_);
    return advice;
  }

 private:
  [[nodiscard]] Proposer make_proposer() const {
    return {settings_, kernel_, style_, player_, seed_, limits_};
  }

  static void set_turns(SearchNode& node, ProposedTurns proposals) {
    node.edges.reserve(proposals.turns.size());
    for (const ProposedTurn& turn : proposals.turns) node.edges.push_back({turn.score});
    node.value = node.edges.front().value;
    node.proposals = std::move(proposals);
  }

  /// The value of a first turn, given that blue will take whichever side is better.
  [[nodiscard]] float after_any_swap(float value) const {
    return may_be_swapped_ && value < kWin - kDelay / 2 ? -std::abs(value) : value;
  }

  [[nodiscard]] bool is_drawn_by(int repeats) const {
    return result_of_repetition(repeats + 1, settings_).has_value();
  }

  /// Our value of a position that the game has seen. Short of a draw, it only wastes a lead.
  [[nodiscard]] float after_repeats(float value, int repeats) const {
    if (is_drawn_by(repeats)) return 0;
    return repeats > 0 && value > 0 && !is_decided(value) ? value / 2 : value;
  }

  /// An edge ranks by its value, plus `bonus` if it was never visited, and less if it was.
  static std::size_t best_edge(const SearchNode& node, float bonus) {
    std::size_t best = 0;
    float highest = -2 * kWin;
    for (std::size_t at = 0; at < node.edges.size(); ++at) {
      const float promise = node.edges[at].value + bonus / std::sqrt(node.edges[at].visits + 1);
      if (promise <= highest) continue;
      highest = promise;
      best = at;
    }
    return best;
  }

  /// Whether the path ends in an edge that nobody has taken before.
  bool descend(std::vector<PathStep>& path) {
    path.clear();
    for (SearchNode* node = &root_; node != nullptr && !node->edges.empty();) {
      const float bonus = style_.exploration * std::sqrt(std::sqrt(++node->visits));
      path.push_back({node, best_edge(*node, bonus)});
      Edge& edge = node->edges[path.back().edge];
      if (++edge.visits == 1) return true;
      node = edge.node;
    }
    return false;
  }

  [[nodiscard]] SmallPosition position_after(PathStep step) const {
    SmallPosition position = step.node->position;
    const ProposedTurn& turn = step.node->proposals.turns[step.edge];
    step.node->proposals.for_each_edit(turn.link, [&](const Flips& edit) {
      position.board.apply(edit, position.standing.color_to_move());
    });
    position.staged += turn.actions;
    position.end_turn(settings_, kernel_);
    return position;
  }

  [[nodiscard]] int repeats_of(const SmallPosition& position) const {
    const std::vector<Standing>& earlier = situation_.earlier;
    Standing now = position.standing;
    // A checksum is slow, and the population rules out nearly every position.
    if (std::ranges::count(earlier, now.population, &Standing::population) == 0) return 0;
    now.checksum = checksum(position.board.to_board());
    return static_cast<int>(std::ranges::count(earlier, repetition_key(now), repetition_key));
  }

  [[nodiscard]] SearchNode expand(const std::vector<PathStep>& path, Proposer& proposer) const {
    SearchNode node;
    node.position = position_after(path.back());
    const Standing& standing = node.position.standing;
    if (standing.result ? standing.result->winner.has_value() : standing.seats[player_].out) {
      const bool is_won = standing.result && standing.result->winner == player_color(player_);
      node.value = (is_won == (standing.mover == player_) ? 1.0F : -1.0F) * (kWin + kDelay);
    } else if (!standing.result) {
      node.repeats = path.size() <= 2 ? repeats_of(node.position) : 0;
      if (!is_drawn_by(node.repeats))
        set_turns(node, proposer.propose(node.position, style_.inner));
    }
    return node;
  }

  void back_up(const std::vector<PathStep>& path) {
    for (auto step = path.rbegin(); step != path.rend(); ++step) {
      SearchNode& node = *step->node;
      Edge& edge = node.edges[step->edge];
      if (edge.node == nullptr) return;
      const bool same_side = (node.position.standing.mover == player_) ==
                             (edge.node->position.standing.mover == player_);
      float value = same_side ? edge.node->value : -edge.node->value;
      const float first_score = node.proposals.turns[step->edge].score;
      if (is_decided(value)) {
        value -= std::copysign(kDelay, value);
      } else if (!edge.node->edges.empty() && !is_decided(first_score)) {
        value += style_.inertia * (first_score - value);
      }
      const float sign = node.position.standing.mover == player_ ? 1 : -1;
      value = sign * after_repeats(sign * value, edge.node->repeats);
      edge.value = &node == &root_ ? after_any_swap(value) : value;
      node.value = std::ranges::max(node.edges, {}, &Edge::value).value;
    }
  }

  const Situation& situation_;
  const Settings& settings_;
  const Style& style_;
  const cpu::Kernel kernel_;
  const int player_;
  const bool may_be_swapped_;
  const std::uint64_t seed_;
  ThinkingLimits& limits_;

  std::mutex mutex_;
  SearchNode root_;
  std::deque<SearchNode> nodes_;
};

}  // namespace

TurnAdvice search(const Situation& situation, const Style& style, std::uint64_t seed, int threads,
                  ThinkingLimits& limits) {
  BestFirstSearch search(situation, style, seed, limits);
  if (!limits.is_spent())
    parallel_for(threads, threads, [&](std::int64_t, int) { search.work(threads); });
  return search.advice();
}

}  // namespace golad::ai
