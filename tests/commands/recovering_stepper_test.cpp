#include "commands/backends/recovering_stepper.h"

#include "commands/backends/backends.h"
#include "core/base/random.h"
#include "core/stepping/cpu/cpu_stepper.h"
#include "gpu/gl/context.h"
#include "tests/support/boards.h"

namespace golad {
namespace {

/// A GPU that is lost for good after so many calls, halfway through the last.
class MortalStepper final : public Stepper {
 public:
  explicit MortalStepper(int calls) : calls_(calls) {}

  [[nodiscard]] std::string device() const override { return "mortal"; }
  [[nodiscard]] Backend backend() const override { return Backend::WebGpu; }
  [[nodiscard]] Size size() const override { return inner_->size(); }
  void load(Board&& board, Automaton automaton) override {
    living().load(std::move(board), automaton);
  }
  Board unload() override { return living().unload(); }
  void set_automaton(Automaton automaton) override { living().set_automaton(automaton); }
  void advance(std::uint64_t generations) override {
    inner_->advance(generations / 2);
    living().advance(generations - generations / 2);
  }
  Board read(Rect region) override { return living().read(region); }
  void write(Point corner, const Board& patch) override { living().write(corner, patch); }
  Population population() override { return living().population(); }

 private:
  Stepper& living() {
    if (--calls_ < 0) throw Failure("the device is lost");
    return *inner_;
  }

  int calls_;
  std::unique_ptr<Stepper> inner_ = make_cpu_stepper(1);
};

/// Steps, edits and changes the rule at random, and gives the board.
Board after_random_work(Stepper& stepper) {
  Random random(1, 2);
  stepper.load(make_soup({70, 50}, 2, {}), {});
  for (int call = 0; call < 30; ++call) {
    const std::uint64_t choice = random.bits() % 4;
    const auto number = static_cast<int>(random.bits() % 40);
    if (choice == 0) {
      stepper.write({number, number}, board_of("ABA/B.B"));
    } else if (choice == 1) {
      stepper.set_automaton(
          {life_like(0b1001000, 0b1100), number < 20 ? Edges::Wrap : Edges::Dead});
    } else {
      stepper.advance(number);
    }
  }
  return stepper.unload();
}

class Recovering : public testing::Test {
 protected:
  /// The first device lasts for so many calls, and each later one for `later_calls`.
  Recovery recovery(int calls, int later_calls) {
    return {[=]() mutable {
              return std::make_unique<MortalStepper>(std::exchange(calls, later_calls));
            },
            [] { return make_cpu_stepper(1); }, [this](const std::string& text) { warning = text; },
            // The copy is renewed after every fourth `advance`.
            [this] { return clock += 0.3; }};
  }

  const Board expected = after_random_work(*make_cpu_stepper(1));
  std::string warning;
  double clock = 0;
};

TEST_F(Recovering, LosesNothingWheneverTheDeviceIsLost) {
  for (int calls = 0; calls < 32; ++calls) {
    warning.clear();
    const auto stepper = make_recovering_stepper(recovery(calls, 1000));
    EXPECT_EQ(after_random_work(*stepper), expected) << calls;
    EXPECT_EQ(stepper->backend(), Backend::WebGpu);
    EXPECT_TRUE(mentions(warning, "the device is lost; it was started again"));
  }
}

TEST_F(Recovering, GoesOnWithTheCpuIfNoDeviceComesBack) {
  const auto stepper = make_recovering_stepper(recovery(17, 0));
  EXPECT_EQ(after_random_work(*stepper), expected);
  EXPECT_EQ(stepper->backend(), Backend::Cpu);
  EXPECT_TRUE(mentions(warning, "the CPU goes on"));
}

/// A real context, until it is lost.
struct LosableContext final : gl::Context {
  void lock() override {
    if (is_lost) throw Failure("the context is lost");
    real->lock();
  }
  void unlock() override { real->unlock(); }

  std::shared_ptr<gl::Context> real = gl::open_headless_context({"llvmpipe"});
  bool is_lost = false;
};

TEST(RecoveringStepper, ServesAutoOnANamedDevice) {
  auto context = std::make_shared<LosableContext>();
  std::string warnings;
  const Board start = make_soup({70, 20}, 1, {});
  const std::unique_ptr stepper =
      loader_of({.gl_context = [&] { return context; },
                 .device = {"llvmpipe"},
                 .warn = [&](const std::string& text) { warnings += text; }})(Board(start), {});
  stepper->advance(3);
  EXPECT_EQ(stepper->backend(), Backend::Gl);

  context->is_lost = true;
  stepper->advance(4);
  EXPECT_EQ(stepper->backend(), Backend::Cpu);
  EXPECT_EQ(stepper->unload(), stepped_on_cpu(start, {}, 7));
  EXPECT_TRUE(mentions(warnings, "the CPU goes on, and nothing is lost")) << warnings;
}

}  // namespace
}  // namespace golad
