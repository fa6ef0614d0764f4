#pragma once

#include <vector>

#include "core/ai/evaluation/forecast.h"
#include "core/ai/search/knobs.h"
#include "core/ai/search/thinking_limits.h"
#include "core/base/random.h"

namespace golad::ai {

/// The score of a win now. Each turn that it takes lowers it by `kDelay`.
inline constexpr float kWin = 100'000;
inline constexpr float kDelay = 10;

constexpr bool is_decided(float score) { return score > kWin / 2 || score < -kWin / 2; }

/// A position of a game that fits a field.
struct State {
  Field field;
  Standing standing;
  /// Actions of this turn that are already made.
  std::int64_t staged = 0;
};

/// Turns as chains of edits, which share their beginnings.
struct Link {
  static constexpr int kNone = -1;

  Flips edit;
  int before = kNone;
};

struct Proposal {
  /// For the mover's side.
  float score = 0;
  /// Its last link, whose edit is empty in a pass.
  Link link;
  int actions = 0;
};

struct Proposals {
  /// The best first, and never none.
  std::vector<Proposal> turns;
  std::vector<Link> links;

  /// Calls `use` on each edit of the chain that ends in `link`, in order.
  template <class Use>
  void for_each_edit(const Link& link, Use use) const {
    if (link.before != Link::kNone) for_each_edit(links[link.before], use);
    use(link.edit);
  }
};

/// Finds the promising turns among a position's tens of thousands. It weighs each square's flip
/// alone, and then the births that combine the best targets with the cheapest sacrifices.
///
/// There are always two sides: the player whom the search is for, and everyone else.
class Proposer {
 public:
  Proposer(const Settings& settings, const cpu::Kernel& kernel, const Knobs& knobs, int player,
           std::uint64_t seed, ThinkingLimits& limits);

  /// With `evenly`, the best turns are those that leave the game most even.
  [[nodiscard]] Proposals propose(const State& state, const Breadth& breadth, bool evenly = false);

 private:
  void prepare_for(const State& state);
  /// Adds the turns that are one edit longer than `start`, which left this field.
  void extend(const Field& field, const Proposal& start, int link, int births);
  void list_births(int births);
  void list_double_kills(const Field& field);
  /// Scores `edits_` as the ends of turns of this many actions. Drops those it has no time for.
  void weigh(const Field& field, int actions);
  void collect(int link, int actions);
  /// The best of `found_` from `first` on, with no two alike.
  [[nodiscard]] std::vector<Proposal> best_found(std::size_t first, int count, bool evenly);

  const Settings& settings_;
  const Knobs& knobs_;
  int player_;
  Random random_;
  ThinkingLimits& limits_;

  // Of the position in hand.
  Outlook outlook_;
  const Weights* weights_ = nullptr;
  Cell mover_ = Cell::Red;
  std::int64_t spendable_ = 0;
  /// What a pass would leave in the mover's bank, and the banks of all other players.
  std::int64_t bankable_ = 0;
  Banks others_banks_;

  // Kept between calls only for their memory.
  Measures measures_;
  std::vector<Flips> edits_;
  std::vector<float> scores_;
  std::vector<Proposal> found_;
  std::vector<std::uint64_t> targets_;
  std::vector<std::uint64_t> sacrifices_;
  std::vector<std::uint64_t> ranking_;
};

}  // namespace golad::ai
