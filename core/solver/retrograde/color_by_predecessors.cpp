#include <algorithm>
#include <array>
#include <utility>

#include "core/solver/retrograde/coloring.h"

namespace golad::solver {
namespace {

constexpr std::size_t kCountedAtOnce = 4096;
constexpr std::size_t kToldAtOnce = 128;
/// Of the time, roughly.
constexpr double kCountingShare = 0.25;

// Until a position is settled, its score's bits count its ways out: the successors that are not yet
// known to win for the other player, and one more if a move ends the game in a draw. No win or loss
// has bits in that range.
constexpr bool is_count(std::int16_t bits) { return bits > 0 && bits <= kMostMoves + 1; }
static_assert(!is_count(Score::win_in(Score::kMostPlies - 1).bits()));

class PredecessorColoring {
 public:
  PredecessorColoring(const Graph& graph, OpenTable& table, const Resources& resources,
                      MemoryBudget& budget)
      : graph_(graph),
        keys_(table.keys()),
        bits_(table.bits()),
        resources_(resources),
        budget_(budget),
        states_(resources.threads) {}

  void run() {
    for_each_chunk(bits_.size(), kCountedAtOnce, resources_.part(0, kCountingShare),
                   [&](Chunk chunk) { count_ways_out(chunk); });
    for (int plies = 0, idle = 0; idle < kRoundsAhead; ++plies) {
      check_round(plies);
      const std::size_t told_before = told_;
      tell_predecessors(Score::loss_in(plies));
      tell_predecessors(Score::win_in(plies));
      idle = told_ == told_before ? idle + 1 : 0;
    }
    std::ranges::replace_if(bits_, is_count, Score().bits());
  }

 private:
  /// Endings settle positions of up to 2 plies, and a round those of the next.
  static constexpr int kRoundsAhead = 3;

  struct ThreadState {
    /// The positions that this thread has settled, and whose predecessors have yet to hear of it.
    std::array<Keys, std::size_t{2} * kRoundsAhead> settled;
    Keys keys;
    Slots slots;

    Keys& settled_as(Score score) {
      return settled[score.plies() % kRoundsAhead * 2 + (score.value() == GameValue::Win ? 1 : 0)];
    }
  };

  void count_ways_out(Chunk chunk) {
    ThreadState& state = states_[chunk.thread];
    std::size_t slot = chunk.first;
    for (const Key key : keys_.keys_in(chunk.first, chunk.last)) {
      state.keys.clear();
      const Score best = graph_.successors(key, state.keys, nullptr);
      const std::size_t ways_out = state.keys.size() + (best.is_draw() ? 1 : 0);
      const bool settled = best.value() == GameValue::Win || ways_out == 0;
      bits_[slot++] = settled ? best.bits() : static_cast<std::int16_t>(ways_out);
      if (settled) state.settled_as(best).push_back(key);
    }
  }

  void tell_predecessors(Score score) {
    for (ThreadState& owner : states_) {
      const Keys settled = std::exchange(owner.settled_as(score), {});
      // They were allocated a round ago, and the next round's are about as many.
      budget_.take(2 * settled.size() * sizeof(Key));
      const double from = share_told();
      told_ += settled.size();
      for_each_chunk(settled.size(), kToldAtOnce, resources_.part(from, share_told()),
                     [&](Chunk chunk) {
                       tell(std::span(settled).subspan(chunk.first, chunk.last - chunk.first),
                            score.of_move_here(), states_[chunk.thread]);
                     });
      budget_.give_back(2 * settled.size() * sizeof(Key));
    }
  }

  /// Tells the predecessors of `settled` that they have a move with this score.
  void tell(std::span<const Key> settled, Score move, ThreadState& state) {
    Keys& keys = state.keys;
    Slots& slots = state.slots;
    keys.clear();
    for (const Key key : settled) graph_.predecessors(key, keys);
    keys_.find(keys, slots);
    Keys& newly_settled = state.settled_as(move);
    with_prefetch(
        slots.size(), [&](std::size_t at) { return &bits_[slots[at] == kNoSlot ? 0 : slots[at]]; },
        [&](std::size_t at) {
          if (slots[at] != kNoSlot && settles(slots[at], move)) newly_settled.push_back(keys[at]);
        });
  }

  /// One winning move settles a position, and so does the last of its losing ones.
  bool settles(Slot slot, Score move) {
    const std::atomic_ref entry(bits_[slot]);
    for (std::int16_t old = entry.load(std::memory_order_relaxed); is_count(old);) {
      const bool settled = move.value() == GameValue::Win || old == 1;
      const std::int16_t next = settled ? move.bits() : static_cast<std::int16_t>(old - 1);
      if (entry.compare_exchange_weak(old, next, std::memory_order_relaxed)) return settled;
    }
    return false;
  }

  [[nodiscard]] double share_told() const {
    return kCountingShare + (1 - kCountingShare) * static_cast<double>(told_) /
                                static_cast<double>(bits_.size() + 1);
  }

  const Graph& graph_;
  const KeySet& keys_;
  ScoreBits bits_;
  const Resources& resources_;
  MemoryBudget& budget_;
  std::vector<PerThread<ThreadState>> states_;
  std::size_t told_ = 0;
};

}  // namespace

void color_by_predecessors(const Graph& graph, OpenTable& table, const Resources& resources,
                           MemoryBudget& budget) {
  PredecessorColoring(graph, table, resources, budget).run();
}

}  // namespace golad::solver
