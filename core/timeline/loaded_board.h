#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "core/stepping/stepper.h"

namespace golad {

/// A board in its stepper, with what is known of it. Its size, colors and backend can change.
class LoadedBoard {
 public:
  LoadedBoard(Board&& board, Automaton automaton, const LoadStepper& load);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Rect bounds() const { return Rect::of(size_); }
  [[nodiscard]] int colors() const { return colors_; }
  [[nodiscard]] Automaton automaton() const { return automaton_; }
  /// Only to look at.
  [[nodiscard]] Stepper& stepper() const { return *stepper_; }
  [[nodiscard]] Board read(Rect region) const { return stepper_->read(region); }
  [[nodiscard]] const Population& population() const;

  void advance(std::uint64_t generations);
  // If one of these three throws, all is as it was.
  void replace(Board&& board, Automaton automaton);
  void set_automaton(Automaton automaton);
  void move_to(const LoadStepper& load);

  /// Has `change(cells, corner)` edit the part of `region` that is on the board, a band at a time.
  void rewrite(Rect region, const std::function<void(Board& cells, Point corner)>& change);

  /// Where cells may have changed since the last call.
  [[nodiscard]] Rect take_changes() const;

 private:
  Size size_;
  int colors_;
  Automaton automaton_;
  std::unique_ptr<Stepper> stepper_;
  mutable std::optional<Population> population_;
  mutable Rect changes_ = bounds();
};

}  // namespace golad
