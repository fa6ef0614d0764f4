#pragma once

#include <vector>

#include "core/ai/evaluation/forecast.h"
#include "core/ai/search/style.h"
#include "core/ai/search/thinking_limits.h"
#include "core/ai/small/small_game.h"
#include "core/base/random.h"

namespace golad::ai {

/// The score of a win now. Each turn that it takes lowers it by `kDelay`.
inline constexpr float kWin = 100'000;
inline constexpr float kDelay = 10;

constexpr bool is_decided(float score) { return score > kWin / 2 || score < -kWin / 2; }

/// Turns as chains of edits, which share their beginnings.
struct EditLink {
  static constexpr int kNone = -1;

  Flips edit;
  int before = kNone;
};

struct ProposedTurn {
  /// The score is for the mover's side.
  float score = 0;
  /// The turn's last link, whose edit is empty in a pass.
  EditLink link;
  int actions = 0;
};

struct ProposedTurns {
  /// The best turn is first, and there is always one.
  std::vector<ProposedTurn> turns;
  std::vector<EditLink> links;

  /// Calls `use` on each edit of the chain that ends in `link`, in order.
  template <class Use>
  void for_each_edit(const EditLink& link, Use use) const {
    if (link.before != EditLink::kNone) for_each_edit(links[link.before], use);
    use(link.edit);
  }
};

/// Finds the promising turns among a position's tens of thousands. It weighs each square's flip
/// alone, and then the births that combine the best targets with the cheapest sacrifices.
///
/// There are always two sides: the player whom the search is for, and everyone else.
class Proposer {
 public:
  Proposer(const Settings& settings, const cpu::Kernel& kernel, const Style& style, int player,
           std::uint64_t seed, ThinkingLimits& limits);

  /// With `evenly`, the best turns are those that leave the game most even.
  [[nodiscard]] ProposedTurns propose(const SmallPosition& position, const Breadth& breadth,
                                      bool evenly = false);

 private:
  void prepare_for(const SmallPosition& position);
  void narrow_sight(const SmallBoard& board);
  /// Adds the turns that are one edit longer than `start`, which left this board.
  void extend(const SmallBoard& board, const ProposedTurn& start, int link, int births);
  void list_births(int births);
  void list_double_kills(const SmallBoard& board);
  /// Scores `edits_` as the ends of turns of this many actions. Drops those it has no time for.
  void weigh(const SmallBoard& board, int actions);
  void collect(int link, int actions);
  [[nodiscard]] int turns_to_score(const Breadth& breadth) const;
  /// The banks after a turn of this many actions.
  [[nodiscard]] Banks banks_after(int actions) const;
  /// Has the network score the turns that were found from `board`, and keeps the best `count`.
  void score_by_network(const SmallBoard& board, ProposedTurns& proposals, int count, bool evenly);
  /// The best of `found_` from `first` on, with no two alike.
  [[nodiscard]] std::vector<ProposedTurn> best_found(std::size_t first, int count, bool evenly);

  const Settings& settings_;
  const Style& style_;
  int player_;
  Random random_;
  ThinkingLimits& limits_;

  // What follows from the position in hand.
  MeasureOptions options_;
  const Weights* weights_ = nullptr;
  Cell mover_ = Cell::Red;
  std::int64_t spendable_ = 0;
  /// What a pass would leave in the mover's bank, and the banks of all other players.
  std::int64_t bankable_ = 0;
  Banks others_banks_;
  SquareSet in_sight_{};

  // Buffers, which are kept between calls only for their memory.
  Measures measures_;
  std::vector<Outlook> outlooks_;
  NetworkInput input_;
  std::vector<Flips> edits_;
  std::vector<float> scores_;
  std::vector<ProposedTurn> found_;
  std::vector<std::uint64_t> targets_;
  std::vector<std::uint64_t> sacrifices_;
  std::vector<std::uint64_t> ranking_;
};

}  // namespace golad::ai
