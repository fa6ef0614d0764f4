#include "core/analysis/stepping/run.h"

#include "core/stepping/cpu/cpu_stepper.h"

namespace golad::analysis {
namespace {

class BoardRun final : public Run {
 public:
  explicit BoardRun(const Shape& shape) : shape_(shape) {}

  void load(const Spots& spots) override {
    stepper_->load(board_of(spots, shape_.size, shape_.kinds()), shape_.automaton);
  }

  void advance(std::uint64_t generations) override { stepper_->advance(generations); }

  [[nodiscard]] Spots spots() const override { return spots_of(*stepper_->resident()); }

  [[nodiscard]] std::size_t count() const override {
    const Population population = stepper_->population();
    return (population.total() + population.dying).number();
  }

 private:
  Shape shape_;
  std::unique_ptr<Stepper> stepper_ = cpu_loader()(Board({1, 1}, shape_.kinds()), shape_.automaton);
};

}  // namespace

std::unique_ptr<Run> make_run(const Shape& shape, bool has_gray) {
  if (shape.automaton.edges == Edges::None) return make_plane_run(shape, has_gray);
  return std::make_unique<BoardRun>(shape);
}

}  // namespace golad::analysis
