#include "core/solver/analysis.h"

#include <algorithm>
#include <set>

namespace golad::solver {

std::span<const RatedChoice> Analysis::best() const {
  const auto is_best = [&](const RatedChoice& choice) { return choice.score == score; };
  return {choices.begin(), std::ranges::find_if_not(choices, is_best)};
}

Analysis analyze(const AnyGame& game, Oracle& oracle, const Node& node,
                 const Resources& resources) {
  if (node.is_over()) return {score_of(node.ending), {}};
  std::vector choices = game.choices(node);
  Keys open;
  for (const Choice& choice : choices) {
    if (choice.next.is_open()) open.push_back(choice.next.key);
  }
  const std::vector scores = oracle.scores(open, resources);

  Analysis analysis{kNoMove, {}};
  auto next_score = scores.begin();
  for (Choice& choice : choices) {
    const Score after = choice.next.is_open() ? *next_score++ : score_of(choice.next.ending);
    analysis.choices.push_back({std::move(choice), after.of_move_here()});
    analysis.score = std::max(analysis.score, after.of_move_here());
  }
  std::ranges::stable_sort(analysis.choices, std::greater(), &RatedChoice::score);
  return analysis;
}

std::vector<std::string> best_line(const AnyGame& game, Oracle& oracle, Node node,
                                   const Resources& resources) {
  std::vector<std::string> line;
  std::set<std::string> seen;
  for (;;) {
    const Analysis analysis = analyze(game, oracle, node, resources);
    const bool goes_round = analysis.score.is_draw() && (line.size() == kLongestDrawnLine ||
                                                         !seen.insert(game.text(node)).second);
    if (analysis.choices.empty() || goes_round) return line;
    line.push_back(analysis.choices[0].move);
    node = analysis.choices[0].next;
  }
}

}  // namespace golad::solver
