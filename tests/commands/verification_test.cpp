#include "commands/verify.h"

#include "tests/support/pretend_gpu.h"

namespace golad::commands {
namespace {

TEST(Verify, NamesTheFirstWrongGenerationAndCell) {
  PretendGpu wrong(3);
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
