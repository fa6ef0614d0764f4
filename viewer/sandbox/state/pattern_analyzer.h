#pragma once

#include "core/analysis/census.h"
#include "core/analysis/identity.h"
#include "viewer/sandbox/state/sandbox_thread.h"

namespace golad::viewer {

/// Finds out what the sandbox's pattern is, and what becomes of it. All but a selection is taken as
/// it was after its last edit.
class PatternAnalyzer {
 public:
  enum class Milestone : std::uint8_t { Meeting, Extinction, Settling };

  PatternAnalyzer(SandboxThread& thread, Camera& camera, Inbox& inbox);

  /// Once a frame. It identifies a small pattern unasked, on a thread of its own.
  void update(const SandboxSnapshot& board);
  [[nodiscard]] bool at_rest() const { return worker_.at_rest(); }

  void identify(std::optional<Rect> selection);
  void take_census(std::optional<Rect> selection);
  void go_to(Milestone milestone);
  /// Goes to the next object of this entry of the census.
  void find_next(std::size_t entry, const SandboxSnapshot& board);

  /// What the whole pattern is in this generation, if that is known.
  [[nodiscard]] const analysis::Identity* identity_in(Generation generation) const;
  /// Of the last selection that was asked about.
  [[nodiscard]] const std::optional<analysis::Identity>& selection_identity() const {
    return selection_identity_;
  }
  [[nodiscard]] const std::shared_ptr<const analysis::Census>& census() const { return census_; }
  [[nodiscard]] bool census_is_of_selection() const { return census_is_of_selection_; }
  /// Counts the answers to what the user has asked.
  [[nodiscard]] int answers() const { return answers_; }

  struct Found {
    std::size_t entry = 0;
    std::size_t object = 0;
  };
  [[nodiscard]] const std::optional<Found>& found() const { return found_; }
  /// Around that object in this generation, unless it has yet to settle.
  [[nodiscard]] std::optional<Rect> place_of_found(const SandboxSnapshot& board,
                                                   Generation generation) const;

 private:
  /// What a pattern is, and what it then settles into, if that repeats as a whole.
  struct Identities {
    /// It says nothing of the generations before.
    Generation since;
    analysis::Identity first;
    std::optional<analysis::Identity> later;
  };

  /// The board's number and its revision.
  using State = std::pair<int, std::uint64_t>;

  [[nodiscard]] static Identities identities_of(analysis::Specimen specimen,
                                                std::uint64_t most_generations,
                                                const WorkContext& context);
  void move_on_to(State state);
  void identify_unasked();
  /// Has `work` done on the sandbox's thread, and what it gives on the window's, unless there has
  /// been an edit by then, or another board has been asked for.
  void examine(
      std::string label, std::optional<Rect> selection,
      const std::function<Inbox::Job(const analysis::Specimen&, const WorkContext&)>& work);

  SandboxThread& thread_;
  Camera& camera_;
  Inbox& inbox_;
  /// That of the last snapshot, and that which the findings are about.
  State seen_;
  State state_;
  /// The earliest generation that has been identified unasked.
  std::optional<Generation> asked_in_;
  int answers_ = 0;

  std::optional<Identities> identities_;
  std::optional<analysis::Identity> selection_identity_;
  std::shared_ptr<const analysis::Census> census_;
  bool census_is_of_selection_ = false;
  std::optional<Found> found_;

  WorkerThread worker_;
  JobStop unasked_stop_;
};

}  // namespace golad::viewer
