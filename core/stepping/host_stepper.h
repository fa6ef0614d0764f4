#pragma once

#include <utility>

#include "core/stepping/stepper.h"

namespace golad {

/// What the steppers that work in main memory share: the board, and a spare one to step into.
class HostStepper : public Stepper {
 public:
  void load(Board&& board, Automaton automaton) override {
    check_board_suits(automaton.rule, board.kinds());
    check_board(board.size(), board.kinds());
    spare_ = Board(board.size(), board.kinds());
    board_ = std::move(board);
    automaton_ = automaton;
  }

  Board unload() override {
    spare_ = {};
    return std::move(board_);
  }

  [[nodiscard]] Size size() const override { return board_.size(); }

  void set_automaton(Automaton automaton) override {
    check_board_suits(automaton.rule, board_.kinds());
    automaton_ = automaton;
  }

  Board read(Rect region) override { return board_.copy(region); }
  void write(Point corner, const Board& patch) override { board_.paste(corner, patch); }
  Population population() override { return count_population(board_); }
  [[nodiscard]] const Board* resident() const override { return &board_; }

 protected:
  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] Automaton automaton() const { return automaton_; }

  /// Replaces the board with what `step(board, next)` writes to every cell of `next`.
  template <class Step>
  void replace_board(Step step) {
    step(std::as_const(board_), spare_);
    std::swap(board_, spare_);
  }

 private:
  Board board_;
  Board spare_;
  Automaton automaton_;
};

}  // namespace golad
