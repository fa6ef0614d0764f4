#pragma once

#include "core/stepping/cpu/cpu_stepper.h"
#include "tests/support/boards.h"

namespace golad {

/// The CPU backend, under the name of a GPU.
class PretendGpu final : public Stepper {
 public:
  /// From generation `first_wrong` of each board on, it flips the cell at (0,0).
  explicit PretendGpu(std::uint64_t first_wrong = UINT64_MAX) : first_wrong_(first_wrong) {}

  [[nodiscard]] std::string device() const override { return "a pretended GPU"; }
  [[nodiscard]] Backend backend() const override { return Backend::Gl; }
  [[nodiscard]] Hardware hardware() const override { return Hardware::Gpu; }
  Board unload() override { return right_->unload(); }
  [[nodiscard]] Size size() const override { return right_->size(); }
  void set_automaton(Automaton automaton) override { right_->set_automaton(automaton); }
  Board read(Rect region) override { return right_->read(region); }
  void write(Point corner, const Board& patch) override { right_->write(corner, patch); }
  Population population() override { return right_->population(); }

  void load(Board&& board, Automaton automaton) override {
    right_->load(std::move(board), automaton);
    generation_ = 0;
  }

  void advance(std::uint64_t generations) override {
    right_->advance(generations);
    generation_ += generations;
    if (generation_ < first_wrong_) return;
    write({}, board_of(read({0, 0, 1, 1}).at({}) == Cell::Dead ? "A" : ".", 1));
  }

 private:
  std::uint64_t first_wrong_;
  std::unique_ptr<Stepper> right_ = make_cpu_stepper(1);
  std::uint64_t generation_ = 0;
};

}  // namespace golad
