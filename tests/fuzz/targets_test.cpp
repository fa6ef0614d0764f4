// Keeps the fuzz targets working, and gives each a little blind damage on every run.

#include "tests/fuzz/targets.h"

#include <gtest/gtest.h>

#include "core/base/error.h"
#include "core/base/random.h"

namespace golad::fuzz {
namespace {

bool accepts(const Target& target, const std::string& input) {
  try {
    target.run(input);
    return true;
  } catch (const BadInput&) {
    return false;
  }
}

TEST(Parsers, AcceptOrRefuseDamagedInputAndNothingElse) {
  Random random(1);
  for (const Target& target : targets()) {
    int accepted = 0;
    int refused = 0;
    for (const std::string& seed : target.seeds()) {
      accepted += accepts(target, seed) ? 1 : 0;
      for (unsigned trial = 0; trial < 40; ++trial) {
        std::string input = seed;
        const auto anywhere = [&] { return random.between(0, std::ssize(seed) - 1); };
        const char letter = trial % 4 == 0 ? static_cast<char>(random.bits()) : seed[anywhere()];
        input.replace(anywhere(), trial % 3, trial % 2, letter);
        EXPECT_NO_THROW(refused += accepts(target, input) ? 0 : 1) << target.name << ": " << input;
      }
    }
    EXPECT_GT(accepted, 0) << target.name;
    // The bot complains of a line, and goes on. A plan that cannot be read is tuned again.
    EXPECT_EQ(refused > 0, target.name != "bot" && target.name != "plans") << target.name;
  }
}

}  // namespace
}  // namespace golad::fuzz
