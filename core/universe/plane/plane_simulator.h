#pragma once

#include "core/stepping/cpu/compiled/kernel.h"
#include "core/universe/hashlife/state_tree.h"
#include "core/universe/plane/dense_window.h"
#include "core/universe/plane/engine_race.h"

namespace golad {

/// Throws `BadInput` for B0 that is taken literally.
void check_rule_for_plane(const Rule& rule, int colors);

/// The infinite plane or a band of it, as a `Tree`.
class PlaneSimulator final : public Simulator {
 public:
  PlaneSimulator(const Pattern& start, PlaneEngines engines);

  [[nodiscard]] const Tree& cells() const override;
  [[nodiscard]] std::shared_ptr<const CellStore> keep() const override {
    return std::make_shared<Tree>(cells());
  }

  void advance(Generation from, std::uint64_t generations) override;
  std::uint64_t advance_for(double seconds, Generation from, std::uint64_t generations) override;
  [[nodiscard]] bool leaps() const override { return true; }
  [[nodiscard]] Engine engine() const override;

  void write(Point corner, const Board& patch) override;
  void erase(Rect region) override { take(cells().without(region), automaton_); }
  void lay_over(Point corner, const Board& patch) override {
    take(cells().under(cells().like(patch, corner)), automaton_);
  }
  void recolor(Rect region, Cell cell) override {
    take(cells().under(cells().within(region).recolored(cell)), automaton_);
  }
  void turn(Rect region, Orientation orientation, Point corner) override {
    take(cells().without(region).under(cells().turned(region, orientation, corner)), automaton_);
  }
  void replace(Pattern pattern) override { take(pattern.cells().to_tree(), pattern.automaton()); }
  void set_automaton(Automaton automaton) override { take(cells(), automaton); }

 private:
  /// Which has the present cells.
  enum class Holder : std::uint8_t { Tree, Window, TreeAndWindow, States, TreeAndStates };

  void take(Tree tree, const Automaton& automaton);
  [[nodiscard]] bool may_hash() const { return engines_.hashlife && !why_not_hashlife(automaton_); }
  /// The longest stride that is due, of at most so many generations.
  [[nodiscard]] std::uint64_t next_stride(std::uint64_t most) const;
  void note_stride(std::uint64_t generations);
  [[nodiscard]] hashlife::LeapLimits limits_for(double seconds) const;
  [[nodiscard]] std::uint64_t step_states(double seconds, std::uint64_t most);
  [[nodiscard]] std::uint64_t step_by_hashlife(double seconds, Generation from, std::uint64_t most);
  [[nodiscard]] std::uint64_t step_in_window(Generation from, std::uint64_t most);
  /// The size of the window that the cells would need, or infinity if that is too large.
  [[nodiscard]] double window_cells() const;

  PlaneEngines engines_;
  Automaton automaton_;
  mutable Tree cells_;
  mutable Holder holder_ = Holder::Tree;
  std::optional<cpu::Kernel> kernel_;
  /// The time that HashLife has spent under the present rule.
  double hashing_seconds_ = 0;
  /// Under a rule table, HashLife has a tree of its own.
  std::optional<hashlife::StateTree> states_;
  DenseWindow window_{engines_.dense ? engines_.dense : cpu_loader()};
  EngineRace race_;
  /// Spent copying cells to and from the window since its last slice. Where each generation is
  /// edited or looked at, this is most of what the window costs.
  mutable double moving_seconds_ = 0;
  bool hashed_last_ = true;

  /// Steps double from small ones, so that each starts at a multiple of its length, as the
  /// parts of one long step would.
  std::uint64_t hashed_in_a_row_ = 0;
  Generation destination_;
  std::uint64_t longest_step_ = 1;
};

}  // namespace golad
