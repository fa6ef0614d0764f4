#include "commands/verify.h"

#include "core/stepping/cpu/cpu_stepper.h"
#include "tests/support/boards.h"

namespace golad::commands {
namespace {

/// A GPU that is right for two generations of each board, and then flips the cell at (0,0).
class WrongStepper final : public Stepper {
 public:
  [[nodiscard]] std::string device() const override { return "a faulty GPU"; }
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
    if (generation_ < 3) return;
    write({}, board_of(read({0, 0, 1, 1}).at({}) == Cell::Dead ? "A" : ".", 1));
  }

 private:
  std::unique_ptr<Stepper> right_ = make_cpu_stepper(1);
  std::uint64_t generation_ = 0;
};

TEST(Verify, NamesTheFirstWrongGenerationAndCell) {
  WrongStepper wrong;
  const Verification verification = verify_stepper(wrong, {7, 40, 10});
  ASSERT_TRUE(verification.fault);
  EXPECT_TRUE(mentions(*verification.fault, "in generation 3, cell 0,0 is"));
  const std::uint64_t trial = 40 + verification.passed;
  EXPECT_EQ(verification.command,
            "golad verify --backend gl --seed 7 --trial " + std::to_string(trial));
  EXPECT_EQ(verify_stepper(wrong, {7, trial, 1}).fault, verification.fault);
}

}  // namespace
}  // namespace golad::commands
