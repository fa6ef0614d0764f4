#include "gpu/device/device_stepper.h"
#include "gpu/verdict.h"
#include "tests/gpu/host_cuda.h"
#include "tests/support/boards.h"

namespace golad {
namespace {

/// A GPU that is right for two generations of each board, and then flips the cell at (0,0).
class WrongStepper final : public Stepper {
 public:
  [[nodiscard]] std::string device() const override { return "a faulty GPU"; }
  [[nodiscard]] Hardware hardware() const override { return Hardware::Gpu; }
  Board unload() override { return right_->unload(); }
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
  std::unique_ptr<Stepper> right_ = make_stepper({Backend::Cpu, 1, {}});
  std::uint64_t generation_ = 0;
};

std::unique_ptr<Stepper> wrong_gpu() { return std::make_unique<WrongStepper>(); }
std::unique_ptr<Stepper> absent_gpu() { throw Failure("no driver"); }

std::unique_ptr<Stepper> small_gpu() {
  return std::make_unique<gpu::DeviceStepper>(gpu::open_host_cuda_device(8, 200'000));
}

/// Also checks that the board came through whole.
Engine choose(const std::vector<Candidate>& candidates, Size size) {
  Engine engine = choose_engine(candidates, 1, make_soup(size, 2, {}), {});
  EXPECT_EQ(engine.stepper->read(Rect::of(size)), make_soup(size, 2, {}));
  return engine;
}

TEST(Verify, NamesTheFirstWrongGenerationAndCell) {
  const Engine engine{Backend::Gl, wrong_gpu(), {}};
  const Verdict verdict = verify_engine(engine, {7, 40, 10});
  ASSERT_TRUE(verdict.fault);
  EXPECT_TRUE(mentions(*verdict.fault, "in generation 3, cell 0,0 is"));
  const std::uint64_t trial = 40 + verdict.passed;
  EXPECT_EQ(verdict.command, "golad verify --backend gl --seed 7 --trial " + std::to_string(trial));
  EXPECT_EQ(verify_engine(engine, {7, trial, 1}).fault, verdict.fault);
}

TEST(Auto, TakesTheFirstGpuThatWorks) {
  const Engine engine = choose({{Backend::Cuda, absent_gpu}, {Backend::Gl, small_gpu}}, {50, 50});
  EXPECT_EQ(engine.backend, Backend::Gl);
  EXPECT_TRUE(engine.warnings.empty());
}

TEST(Auto, PassesOverAWrongGpuAndSaysSo) {
  const Engine engine = choose({{Backend::Cuda, wrong_gpu}}, {50, 50});
  EXPECT_EQ(engine.backend, Backend::Cpu);
  EXPECT_TRUE(mentions(engine.warnings.at(0), "a faulty GPU steps a test board wrongly"));
}

TEST(Auto, KeepsABoardForWhichTheGpuHasNoRoom) {
  const Engine engine = choose({{Backend::Cuda, small_gpu}}, {2000, 2000});
  EXPECT_EQ(engine.backend, Backend::Cpu);
  EXPECT_TRUE(mentions(engine.warnings.at(0), "too large for the memory of"));
}

TEST(Auto, NeverTakesASoftwareRenderer) {
  const auto gl = [] { return make_stepper({Backend::Gl, 0, {}}); };
  if (!mentions(gl()->device(), "llvmpipe")) GTEST_SKIP() << "OpenGL is not llvmpipe here";
  EXPECT_EQ(choose({{Backend::Gl, gl}}, {50, 50}).backend, Backend::Cpu);
}

}  // namespace
}  // namespace golad
