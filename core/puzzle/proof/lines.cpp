#include "core/puzzle/proof/lines.h"

#include <optional>

#include "core/base/vector_of.h"

namespace golad::puzzle {

std::vector<Outcome> winning_line(Prover& prover, const PackedPosition& position, int plies) {
  std::vector<Outcome> line;
  for (PackedPosition now = position; !now.is_over(); now = line.back().next, plies -= 2) {
    const std::optional win = prover.fastest_win(now, plies);
    if (!win) break;
    line.push_back(*win);
    if (!win->next.is_over()) line.push_back(prover.best_defence(win->next, plies - 1));
  }
  return line;
}

std::vector<Outcome> refuting_line(Prover& prover, const PackedPosition& position, int plies) {
  constexpr int kLongestRefutation = 3;
  // A win that has time to bank an action takes too long to find.
  const int plies_to_win = kLongestRefutation - (prover.game().banks() ? 1 : 0);
  std::vector line = winning_line(prover, position, plies_to_win);
  if (!line.empty()) return line;
  line.push_back(prover.best_defence(position, plies));
  if (plies < kLongestRefutation || line.back().next.is_over()) return line;
  line.push_back(prover.outcomes(line.back().next).front());
  if (!line.back().next.is_over()) line.push_back(prover.best_defence(line.back().next, plies - 2));
  return line;
}

std::vector<Turn> turns_of(const std::vector<Outcome>& line) {
  return vector_of(line, [](const Outcome& outcome) { return turn_of(outcome.change); });
}

}  // namespace golad::puzzle
