// golad-cuda-check [SIDE [GENERATIONS]]: verifies and measures the CUDA backend where the rest of
// GOLAD cannot be built. A side of 0 only verifies.

#include <algorithm>
#include <cstdio>
#include <string>

#include "core/base/error.h"
#include "core/board/soup.h"
#include "core/platform/stopwatch.h"
#include "core/stepping/reference_stepper.h"
#include "core/stepping/stepper_trial.h"
#include "gpu/cuda/cuda_device.h"
#include "gpu/device/self_check.h"
#include "gpu/device/tuner.h"

namespace golad {
namespace {

constexpr Rule kHighLife{counts({3, 6}), counts({2, 3})};

struct Load {
  Rule rule;
  int colors;
};

constexpr Load kLoads[] = {{kLife, 1},     {kLife, 2},     {kHighLife, 1},
                           {kHighLife, 2}, {kQuadLife, 4}, {kHighLife, 4}};

void verify(Stepper& stepper) {
  constexpr int kTrials = 1000;
  for (int number = 0; number < kTrials; ++number) {
    const StepperTrial trial(1, number);
    if (const auto fault = trial.run(stepper)) {
      throw Failure("trial " + std::to_string(number) + " (" + trial.description() +
                    "): " + *fault);
    }
  }
  std::printf("%d trials agree with the reference stepper\n", kTrials);
}

/// The reference cannot step a whole large board, but the far corner depends only on what is near.
void measure(Load load, std::int64_t side, std::uint64_t generations) {
  // A stepper of its own, so that the device never holds two large boards.
  const auto warn = [](const std::string& warning) {
    std::printf("warning: %s\n", warning.c_str());
  };
  gpu::DeviceStepper stepper(gpu::open_cuda_device(),
                             gpu::make_tuner({make_reference_stepper(), warn}));
  constexpr std::int64_t kChecked = 19;
  const Rect whole{0, 0, side, side};
  const Rect corner = intersection({side - 5000, side - 300, 5000, 300}, whole);
  stepper.load(make_soup(whole.size(), load.colors, {}), {load.rule});
  const auto reference = make_reference_stepper();
  reference->load(stepper.read(corner), {load.rule});
  stepper.advance(kChecked);
  reference->advance(kChecked);
  const Rect sound = intersection(corner.moved({kChecked, kChecked}), whole);
  if (const auto fault = describe_difference(
          stepper.read(sound), reference->read(sound.moved(Point{} - corner.corner())))) {
    throw Failure("near the last corner of the large board, " + *fault);
  }

  double best = 0;
  for (int trial = 0; trial < 3; ++trial) {
    const Stopwatch watch;
    stepper.advance(generations);
    best =
        std::max(best, whole.size().cells() * static_cast<double>(generations) / watch.seconds());
  }
  std::printf("%-9s %d colors  %8.3f trillion cells a second  (%s)\n", to_string(load.rule).c_str(),
              load.colors, best / 1e12, stepper.tuning().c_str());
  std::fflush(stdout);
}

}  // namespace
}  // namespace golad

int main(int count, char** arguments) {
  try {
    const std::int64_t side = count > 1 ? std::stoll(arguments[1]) : 65536;
    const std::uint64_t generations = count > 2 ? std::stoull(arguments[2]) : 1024;
    golad::gpu::DeviceStepper stepper(golad::gpu::open_cuda_device());
    std::printf("%s (%s)\n", stepper.device().c_str(), stepper.driver().c_str());
    golad::verify(stepper);
    golad::gpu::check_every_shape(*golad::gpu::open_cuda_device(),
                                  *golad::make_reference_stepper());
    for (const golad::Load& load : golad::kLoads) {
      if (side > 0) golad::measure(load, std::max<std::int64_t>(side, 64), generations);
    }
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "golad-cuda-check: %s\n", error.what());
    return 1;
  }
}
