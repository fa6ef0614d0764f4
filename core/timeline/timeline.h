#pragma once

#include <optional>
#include <vector>

#include "core/stepping/pace.h"
#include "core/timeline/fate.h"
#include "core/timeline/keyframes.h"
#include "core/timeline/population_log.h"

namespace golad {

struct DatedEdit {
  Generation generation;
  Edit edit;
  bool joins = false;
  /// As `Timeline::revision` gives it after the edit.
  std::uint64_t revision = 0;
};

/// A board with all its past: it goes to any generation exactly, across edits, by stepping from a
/// keyframe. Each edit begins an era, which branches off the line where the edit was made.
///
///     era 0   o------------+- - - - - - -       the future that undo brings back
///     era 1                o-------+- -
///     era 2                        o------o     the line: first() ... last()
///
/// A generation is always seen with all the edits that were made in it.
class Timeline {
 public:
  static constexpr std::size_t kDefaultBudget = std::size_t{1} << 30;
  static constexpr Generation kLastGeneration{std::uint64_t{1} << 62};

  /// The board before any edit, in little memory.
  struct Origin {
    Shape shape;
    /// A soup with edges is made again when it is needed, and has no `cells`.
    std::optional<Soup> soup;
    Pattern cells;
  };

  /// If the board is a soup, saying which saves keeping its cells.
  explicit Timeline(Universe start, std::optional<Soup> soup = std::nullopt);

  [[nodiscard]] const Universe& board() const { return board_; }
  [[nodiscard]] Generation generation() const { return board_.generation(); }
  [[nodiscard]] Generation first() const { return eras_.front().start; }
  /// The furthest that the line has been stepped.
  [[nodiscard]] Generation last() const { return eras_[line_.back()].reached; }

  /// Works towards `target` for a moment, or for one pass of the backend, and says whether it is
  /// there. Going back leads through earlier generations. A target before the first is the first.
  bool approach(Generation target);
  void go_to(Generation target, const WorkContext& context = {});

  /// Starts a new future here. An edit that `joins` the one before is undone with it.
  void edit(Edit edit, bool joins = false);
  /// Each goes to the generation of the edit, if there is one.
  void undo();
  void redo();
  /// The names of those edits, or empty.
  [[nodiscard]] std::string next_undo() const;
  [[nodiscard]] std::string next_redo() const;
  /// Tells one state of editing from every other; 0 before any edit.
  [[nodiscard]] std::uint64_t revision() const { return eras_[line_.back()].revision; }

  /// The edits that lead from the start to `last()`, but for the first `skipped` of them.
  [[nodiscard]] std::vector<DatedEdit> edits(std::size_t skipped = 0) const;
  [[nodiscard]] const Origin& origin() const { return origin_; }
  /// A copy of the board before any of them, which the CPU steps. It belongs to the same thread.
  [[nodiscard]] Universe start() const;

  /// Goes on in `universe`, which is in the same state as the present one.
  void move_to(Universe universe);

  /// The start and what was pasted are kept even if they alone take more.
  void set_budget(std::size_t bytes);
  [[nodiscard]] std::size_t bytes() const { return keyframes_.bytes() + edit_bytes_; }
  /// Keeps a keyframe of this moment now, whether or not one is due.
  void keep_keyframe();

  [[nodiscard]] PopulationLog populations() const;
  /// The generations of the line in which there are edits.
  [[nodiscard]] std::vector<Generation> edited_generations() const;
  /// The first generation that has all the edits in it.
  [[nodiscard]] Generation last_edited() const { return eras_[line_.back()].start; }
  /// Once the present generation is known to have met it.
  [[nodiscard]] std::optional<Fate> fate() const;

 private:
  struct Era {
    Edit edit;
    bool joins = false;
    std::uint64_t revision = 0;
    std::size_t parent = 0;
    Generation start;
    Generation reached;
    PopulationLog populations;
    std::optional<Fate> fate;
  };

  /// The generation in which the line leaves the era at this place.
  [[nodiscard]] Generation end_of(std::size_t place) const;
  [[nodiscard]] std::uint64_t generations_between_counts() const;
  void switch_line(std::size_t tip, Generation target);
  /// Restores the last keyframe up to `target`, unless stepping on from here is as quick.
  void jump_towards(Generation target, bool must);
  void step_towards(Generation target);
  void apply(const Edit& edit);
  void apply_due_edits();
  void observe();
  void keep_keyframe_if_due();
  void thin();
  void reset_pace();

  Universe board_;
  Origin origin_;
  /// In the order of their making. Those after the line's last have been undone.
  std::vector<Era> eras_;
  std::vector<std::size_t> line_{0};
  /// Where on the line the board is.
  std::size_t place_ = 0;
  std::uint64_t revisions_ = 0;
  FateWatch watch_;
  Pace pace_{0, 1};

  Keyframes keyframes_;
  std::size_t budget_ = kDefaultBudget;
  std::size_t edit_bytes_ = 0;
  /// What it would take to come here again from the keyframe before.
  double replay_seconds_ = 0;
  double packing_seconds_ = 0;
};

}  // namespace golad
