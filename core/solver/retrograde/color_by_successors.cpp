#include <algorithm>
#include <cmath>

#include "core/solver/retrograde/coloring.h"

namespace golad::solver {
namespace {

constexpr std::size_t kSlotsPerGroup = 512;
/// Of the time, roughly.
constexpr double kListingShare = 0.85;

/// The unsettled positions among some neighboring slots. Its lists shrink as the rounds go by.
class Group {
 public:
  Group() = default;

  Group(const Expansion& expansion, std::size_t first_slot, MemoryBudget& budget) {
    const std::span all = expansion.all_successors();
    budget.take(all.size_bytes() + 2 * expansion.size() * sizeof(Member));
    successors_.assign(all.begin(), all.end());
    for (std::size_t at = 0; at < expansion.size(); ++at) {
      members_.push_back({static_cast<Slot>(first_slot + at), expansion.best_ending(at),
                          static_cast<Count>(expansion.successors(at).size())});
    }
  }

  /// Every position that ends in fewer than `plies` must have been published. Returns whether
  /// another round could settle more.
  bool settle(const OpenTable& table, int plies) {
    bool waiting_to_win = false;
    const Slot* next = successors_.data();
    Slot* kept = successors_.data();
    std::size_t members_kept = 0;
    for (Member member : members_) {
      Slot* const first_kept = kept;
      for (const Slot* end = next + member.unsettled; next != end; ++next) {
        const Score score = table.at(*next);
        member.best = std::max(member.best, score.is_draw() ? kNoMove : score.of_move_here());
        *kept = *next;
        kept += score.is_draw() ? 1 : 0;
      }
      member.unsettled = static_cast<Count>(kept - first_kept);
      // A slow win has to wait for its round, since another move may yet prove quicker.
      if (member.unsettled == 0 || member.best >= Score::win_in(plies)) {
        settled_.push_back(member);
        kept = first_kept;
      } else {
        members_[members_kept++] = member;
        waiting_to_win = waiting_to_win || member.best.value() == GameValue::Win;
      }
    }
    members_.resize(members_kept);
    return waiting_to_win || !settled_.empty();
  }

  void publish(ScoreBits bits) {
    for (const Member& member : settled_) bits[member.slot] = member.best.bits();
    settled_.clear();
  }

 private:
  using Count = std::uint16_t;

  struct Member {
    Slot slot;
    /// Of the moves to settled positions.
    Score best;
    /// How many of `successors_` are this member's.
    Count unsettled;
  };

  std::vector<Member> members_;
  Slots successors_;
  std::vector<Member> settled_;
};

}  // namespace

void color_by_successors(const Graph& graph, OpenTable& table, const Resources& resources,
                         MemoryBudget& budget) {
  std::vector<Group> groups(chunk_count(table.size(), kSlotsPerGroup));
  for_each_chunk(table.size(), kSlotsPerGroup, resources.part(0, kListingShare), [&](Chunk chunk) {
    groups[chunk.first / kSlotsPerGroup] =
        Group(Expansion(graph, table.keys(), chunk), chunk.first, budget);
  });

  const auto done_before = [](int plies) { return 1 - (1 - kListingShare) * std::pow(0.8, plies); };
  std::atomic<bool> unfinished = true;
  for (int plies = 0; unfinished.exchange(false); ++plies) {
    check_round(plies);
    const Resources round = resources.part(done_before(plies), done_before(plies + 1));
    for_each_chunk(groups.size(), 1, round, [&](Chunk chunk) {
      if (groups[chunk.first].settle(table, plies)) unfinished = true;
    });
    for (Group& group : groups) group.publish(table.bits());
  }
}

}  // namespace golad::solver
