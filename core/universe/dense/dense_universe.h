#pragma once

#include <optional>

#include "core/stepping/stepper.h"
#include "core/universe/dense/pyramid.h"
#include "core/universe/universe.h"

namespace golad {

/// A rectangle of cells in a `Stepper`, on any backend.
class DenseUniverse final : public Universe {
 public:
  /// `stepper` holds a board of this shape, which from now on changes only through the universe.
  DenseUniverse(std::shared_ptr<Stepper> stepper, Shape shape, Generation generation = {},
                Notes notes = {})
      : Universe(shape, generation, std::move(notes)), stepper_(std::move(stepper)) {}

  [[nodiscard]] Board read(Rect region) const override { return stepper_->read(region); }
  [[nodiscard]] std::uint64_t natural_step() const override {
    return stepper_->generations_per_pass();
  }
  [[nodiscard]] Engine engine() const override;

  void write(Point corner, const Board& patch) override;
  void rewrite(Rect region, const std::function<void(Board&, Point)>& change) override;
  void replace(Board&& board, Automaton automaton) override;
  void set_automaton(Automaton automaton) override;
  [[nodiscard]] Keyframe keep() const override;

  [[nodiscard]] Population population() const override;
  [[nodiscard]] Rect live_bounds() const override;
  [[nodiscard]] std::uint64_t checksum() const override;

  [[nodiscard]] Picture draw(Rect region, std::int64_t block,
                             const Palette& palette) const override;
  [[nodiscard]] Drawing draw_view(Rect region, std::int64_t block,
                                  const Palette& palette) const override;

 private:
  void step(std::uint64_t generations) override;
  void note_change(Rect region);

  std::shared_ptr<Stepper> stepper_;
  // Both are worked out from the cells when they are first asked for, and then kept up to date.
  mutable std::optional<Population> population_;
  mutable std::optional<Pyramid> pyramid_;
};

[[nodiscard]] std::unique_ptr<Universe> make_dense_universe(Board&& board, Automaton automaton,
                                                            const LoadStepper& load,
                                                            Generation generation = {},
                                                            Notes notes = {});
[[nodiscard]] std::unique_ptr<Universe> make_dense_copy(const Pattern& pattern,
                                                        const LoadStepper& load);

}  // namespace golad
