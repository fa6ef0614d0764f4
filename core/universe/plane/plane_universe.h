#pragma once

#include "core/stepping/cpu/compiled/kernel.h"
#include "core/universe/plane/dense_window.h"
#include "core/universe/plane/engine_race.h"

namespace golad {

/// What may step the plane. With both, it is whichever is faster at the time.
struct PlaneEngines {
  bool hashlife = true;
  LoadStepper dense = {};
  /// For HashLife's squares.
  double most_bytes = usual_tree_bytes();
  /// Asked during chores that take longer than `advance_for` allows.
  std::function<bool()> wants_stop = {};
};

/// Throws `BadInput` for B0.
void check_rule_for_plane(Rule rule);

/// The infinite plane.
class PlaneUniverse final : public Universe {
 public:
  PlaneUniverse(const Pattern& start, PlaneEngines engines);

  [[nodiscard]] Board read(Rect region) const override { return tree()->read(region); }
  [[nodiscard]] const Tree* tree() const override;
  [[nodiscard]] bool leaps() const override { return true; }
  [[nodiscard]] Engine engine() const override;

  void write(Point corner, const Board& patch) override;
  void replace(Board&& board, Automaton automaton) override;
  void plant(Tree cells, Rule rule) override;
  void set_automaton(Automaton automaton) override;
  [[nodiscard]] Keyframe keep() const override;

  [[nodiscard]] Population population() const override { return tree()->population(); }
  [[nodiscard]] Rect live_bounds() const override { return tree()->live_bounds(); }
  [[nodiscard]] std::uint64_t checksum() const override { return tree()->checksum(); }
  [[nodiscard]] Picture draw(Rect region, std::int64_t block,
                             const Palette& palette) const override;

 private:
  /// Which has the present cells.
  enum class Holder : std::uint8_t { Tree, Window, Both };

  void step(std::uint64_t generations) override;
  std::uint64_t step_for(double seconds, std::uint64_t generations) override;
  [[nodiscard]] std::uint64_t step_by_hashlife(double seconds, std::uint64_t most);
  [[nodiscard]] std::uint64_t step_in_window(std::uint64_t most);
  /// Of the window that the cells would need, or infinity if that is too large.
  [[nodiscard]] double window_cells() const;

  PlaneEngines engines_;
  mutable Tree cells_;
  mutable Holder holder_ = Holder::Tree;
  std::optional<cpu::Kernel> kernel_;
  /// Under the present rule.
  double hashing_seconds_ = 0;
  DenseWindow window_{engines_.dense};
  EngineRace race_;
  bool hashed_last_ = engines_.hashlife;

  /// Steps double from small ones, so that each starts at a multiple of its length, as the
  /// parts of one long step would.
  std::uint64_t hashed_in_a_row_ = 0;
  Generation destination_;
  std::uint64_t longest_step_ = 1;
};

}  // namespace golad
