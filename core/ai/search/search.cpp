#include "core/ai/search/search.h"

#include <algorithm>
#include <deque>
#include <mutex>
#include <thread>

#include "core/ai/evaluation/chances.h"
#include "core/ai/search/proposer.h"
#include "core/board/checksum.h"
#include "core/platform/parallel.h"

namespace golad::ai {
namespace {

/// About 400 MiB.
constexpr std::size_t kLargestTree = 300'000;
/// What a descent that ends in a known result counts as, so that these too use up a budget.
constexpr std::int64_t kIdleNodes = 32;
/// After so many of those in a row, the game has been searched to its end.
constexpr int kMostIdleDescents = 100'000;

struct Node;

/// What the search has learned of a proposal.
struct Edge {
  /// For the mover's side.
  float value = 0;
  float visits = 0;
  /// Null after a visit only while a thread is making it.
  Node* node = nullptr;
};

struct Node {
  State state;
  Proposals proposals;
  /// One for each proposal. None if the game is over.
  std::vector<Edge> edges;
  /// For the side of the player who is, or would be, to move.
  float value = 0;
  float visits = 0;
  /// How often the game has been here before.
  int repeats = 0;
};

struct Step {
  Node* node;
  std::size_t edge;
};

/// Each round goes down the most promising line, proposes turns for the position at its end, and
/// carries their best score back up. Threads share the tree, and propose outside its lock.
class Search {
 public:
  Search(const Situation& situation, const Knobs& knobs, std::uint64_t seed, ThinkingLimits& limits)
      : situation_(situation),
        settings_(situation.settings),
        knobs_(knobs),
        kernel_(kernel_for(settings_.automaton.rule, settings_.players,
                           situation.board->has(Cell::Gray))),
        player_(situation.standing.mover),
        may_be_swapped_(settings_.swap_rule && situation.standing.rounds == 0 && player_ == 0),
        seed_(seed),
        limits_(limits) {
    root_.state = {
        Field::of(*situation.board, situation.board->bounds(), settings_.automaton.edges),
        situation.standing, situation.staged};
    set_turns(root_, make_proposer().propose(root_.state, knobs.root, may_be_swapped_));
    for (std::size_t edge = 0; edge < root_.edges.size(); ++edge) {
      // Even a level that does not search must not go round in circles.
      const int repeats = limits.is_overdue() ? 0 : repeats_of(state_after({&root_, edge}));
      float& value = root_.edges[edge].value;
      value = after_any_swap(after_repeats(value, repeats));
    }
  }

  void work() {
    Proposer proposer = make_proposer();
    std::vector<Step> path;
    int idle_descents = 0;
    std::unique_lock lock(mutex_);
    while (!limits_.is_spent() && !is_decided(root_.value) && nodes_.size() < kLargestTree &&
           idle_descents < kMostIdleDescents) {
      const bool is_new = descend(path);
      idle_descents = is_new ? 0 : idle_descents + 1;
      if (is_new) {
        lock.unlock();
        Node node = expand(path, proposer);
        lock.lock();
        // Its proposals may be cut short, and would flatter the turn that led to it.
        if (limits_.is_overdue()) return;
        path.back().node->edges[path.back().edge].node = &nodes_.emplace_back(std::move(node));
      } else {
        limits_.spend(kIdleNodes);
      }
      back_up(path);
      if (is_new) continue;
      // The path may have ended at a node that another thread is waiting to add.
      lock.unlock();
      std::this_thread::yield();
      lock.lock();
    }
  }

  [[nodiscard]] Advice advice() {
    const std::size_t best = best_edge(root_, -knobs_.doubt);
    Advice advice;
    root_.proposals.for_each_edit(root_.proposals.turns[best].link,
                                  [&](const Flips& edit) { edit.add_to(advice.turn); });
    const Standing next = state_after({&root_, best}).standing;
    advice.chances = next.result
                         ? chances_of_result(next, settings_)
                         : chances_of_search(root_.edges[best].value, player_, next, settings_);
    return advice;
  }

 private:
  [[nodiscard]] Proposer make_proposer() const {
    return {settings_, kernel_, knobs_, player_, seed_, limits_};
  }

  static void set_turns(Node& node, Proposals proposals) {
    node.edges.reserve(proposals.turns.size());
    for (const Proposal& turn : proposals.turns) node.edges.push_back({turn.score});
    node.value = node.edges.front().value;
    node.proposals = std::move(proposals);
  }

  /// The value of a first turn, given that blue will take whichever side is better.
  [[nodiscard]] float after_any_swap(float value) const {
    return may_be_swapped_ && value < kWin - kDelay / 2 ? -std::abs(value) : value;
  }

  [[nodiscard]] bool is_drawn_by(int repeats) const {
    return settings_.repetition_draws && repeats + 1 >= kOccurrencesForDraw;
  }

  /// Our value of a position that the game has seen. Short of a draw, it only wastes a lead.
  [[nodiscard]] float after_repeats(float value, int repeats) const {
    if (is_drawn_by(repeats)) return 0;
    return repeats > 0 && value > 0 && !is_decided(value) ? value / 2 : value;
  }

  /// By value, plus `bonus` for an edge that was never visited and less for the others.
  static std::size_t best_edge(const Node& node, float bonus) {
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
  bool descend(std::vector<Step>& path) {
    path.clear();
    for (Node* node = &root_; node != nullptr && !node->edges.empty();) {
      const float bonus = knobs_.exploration * std::sqrt(std::sqrt(++node->visits));
      path.push_back({node, best_edge(*node, bonus)});
      Edge& edge = node->edges[path.back().edge];
      if (++edge.visits == 1) return true;
      node = edge.node;
    }
    return false;
  }

  [[nodiscard]] State state_after(Step step) const {
    const State& before = step.node->state;
    const Proposal& proposal = step.node->proposals.turns[step.edge];
    Field field = before.field;
    step.node->proposals.for_each_edit(proposal.link, [&](const Flips& edit) {
      field.apply(edit, before.standing.color_to_move());
    });
    advance(field, kernel_, settings_.generations_per_turn);
    const Standing after =
        before.standing.after_play(before.staged + proposal.actions, field.population(), settings_);
    if (!after.awaits_final_generations(settings_)) return {field, after};
    advance(field, kernel_, settings_.final_generations);
    return {field, after.after_final_generations(field.population(), settings_)};
  }

  [[nodiscard]] int repeats_of(const State& state) const {
    const Standing& now = state.standing;
    std::optional<std::uint64_t> sum;
    const auto is_same = [&](const Standing& then) {
      if (then.mover != now.mover || !(then.population == now.population)) return false;
      if (!std::ranges::equal(then.seats, now.seats, {}, &Standing::Seat::banked,
                              &Standing::Seat::banked)) {
        return false;
      }
      if (!sum) sum = checksum(state.field.to_board());
      return then.checksum == *sum;
    };
    return static_cast<int>(std::ranges::count_if(situation_.earlier, is_same));
  }

  [[nodiscard]] Node expand(const std::vector<Step>& path, Proposer& proposer) const {
    Node node;
    node.state = state_after(path.back());
    const Standing& standing = node.state.standing;
    if (standing.result ? standing.result->winner.has_value() : standing.seats[player_].out) {
      const bool is_won = standing.result && standing.result->winner == player_color(player_);
      node.value = (is_won == (standing.mover == player_) ? 1.0F : -1.0F) * (kWin + kDelay);
    } else if (!standing.result) {
      node.repeats = path.size() <= 2 ? repeats_of(node.state) : 0;
      if (!is_drawn_by(node.repeats)) set_turns(node, proposer.propose(node.state, knobs_.inner));
    }
    return node;
  }

  void back_up(const std::vector<Step>& path) {
    for (auto step = path.rbegin(); step != path.rend(); ++step) {
      Node& node = *step->node;
      Edge& edge = node.edges[step->edge];
      if (edge.node == nullptr) return;
      const bool same_side =
          (node.state.standing.mover == player_) == (edge.node->state.standing.mover == player_);
      float value = same_side ? edge.node->value : -edge.node->value;
      const float first_score = node.proposals.turns[step->edge].score;
      if (is_decided(value)) {
        value -= std::copysign(kDelay, value);
      } else if (!edge.node->edges.empty() && !is_decided(first_score)) {
        value += knobs_.inertia * (first_score - value);
      }
      const float sign = node.state.standing.mover == player_ ? 1 : -1;
      value = sign * after_repeats(sign * value, edge.node->repeats);
      edge.value = &node == &root_ ? after_any_swap(value) : value;
      node.value = std::ranges::max(node.edges, {}, &Edge::value).value;
    }
  }

  const Situation& situation_;
  const Settings& settings_;
  const Knobs& knobs_;
  const cpu::Kernel kernel_;
  const int player_;
  const bool may_be_swapped_;
  const std::uint64_t seed_;
  ThinkingLimits& limits_;

  std::mutex mutex_;
  Node root_;
  std::deque<Node> nodes_;
};

}  // namespace

Advice search(const Situation& situation, const Knobs& knobs, std::uint64_t seed, int threads,
              ThinkingLimits& limits) {
  Search search(situation, knobs, seed, limits);
  if (!limits.is_spent()) parallel_for(threads, threads, [&](std::int64_t, int) { search.work(); });
  return search.advice();
}

}  // namespace golad::ai
