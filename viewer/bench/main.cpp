// Measures the sandbox as a window of 1280x800 would drive it, but with no window, so that the
// graphics driver's own cost is left out.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <semaphore>

#include "core/base/random.h"
#include "core/formats/open.h"
#include "core/stepping/cpu/cpu_stepper.h"
#include "core/universe/long_run.h"
#include "viewer/sandbox/state/sandbox_model.h"

namespace golad::viewer {
namespace {

constexpr Vec kArea{1280, 800};
constexpr int kTrials = 3;

Pattern soup_of(std::int64_t side) { return open_soup({}, {side, side}); }

class BenchedSandbox {
 public:
  explicit BenchedSandbox(std::int64_t side, Skipping skipping = Skipping::On)
      : sandbox({Backend::Cpu, 0, {}, skipping}, preferences_, inbox_) {
    sandbox.camera().set_area({}, kArea);
    sandbox.open({"soup", [side](const WorkContext&) { return soup_of(side); }, Soup{}});
    settle();
  }

  /// Waits as the window would, and takes in the news.
  void frame() {
    news_.acquire();
    while (news_.try_acquire()) continue;
    sandbox.update();
    if (inbox_.deliver()) inbox_.wake();
    if (inbox_.error()) std::rethrow_exception(inbox_.error());
  }

  /// Gives the seconds until all that was asked for shows.
  double settle() {
    const Stopwatch watch;
    inbox_.wake();
    do frame();
    while (!sandbox.settled() || !sandbox.thread().settled());
    return watch.seconds();
  }

 private:
  std::counting_semaphore<> news_{0};
  Inbox inbox_{[this] { news_.release(); }};
  Preferences preferences_{.speed_level = Preferences::kFullSpeed};

 public:
  SandboxModel sandbox;
};

/// The slowest and the mean time for a new view, over zooms from single cells to the whole board.
std::pair<double, double> time_views(BenchedSandbox& driver) {
  Camera& camera = driver.sandbox.camera();
  const Rect whole = Rect::of(driver.sandbox.board().size);
  const double furthest = kArea.y / static_cast<double>(whole.height);
  constexpr int kZooms = 40;
  double slowest = 0;
  double sum = 0;
  for (int index = 0; index < kZooms; ++index) {
    double best = 1e9;
    for (int trial = 0; trial < 5 * kTrials; ++trial) {
      camera.look_at({}, Camera::kLargestCell);
      driver.settle();
      camera.look_at(whole, furthest * std::pow(4 / furthest, index / (kZooms - 1.0)));
      best = std::min(best, driver.settle());
    }
    slowest = std::max(slowest, best);
    sum += best;
  }
  return {slowest, sum / kZooms};
}

void measure_views() {
  for (const std::int64_t side : {1024, 65536}) {
    BenchedSandbox driver(side);
    const auto [slowest, mean] = time_views(driver);
    fmt::print(
        "a new view of {0}x{0}, paused: {1:.2f} ms at the slowest zoom, {2:.2f} ms on average\n",
        side, 1000 * slowest, 1000 * mean);
  }
}

void measure_full_speed(std::int64_t side, double seconds) {
  // Or else whichever soup is older would be the quicker.
  BenchedSandbox driver(side, Skipping::Off);
  SandboxModel& sandbox = driver.sandbox;
  Universe universe(soup_of(side),
                    {loader_of({.backend = Backend::Cpu, .skipping = Skipping::Off})});
  const auto headless = [&] {
    const Stopwatch watch;
    const RunResult run = run_in_slices(universe, UINT64_MAX, [&](std::uint64_t) {
      return watch.seconds() < seconds ? UINT64_MAX : 0;
    });
    return static_cast<double>(run.generations) / run.seconds;
  };
  const auto watched = [&] {
    const Generation start = sandbox.board().generation;
    driver.settle();
    const Stopwatch watch;
    sandbox.thread().set_playback(Playback::Forward);
    while (watch.seconds() < seconds) driver.frame();
    sandbox.thread().set_playback(Playback::Paused);
    driver.settle();
    return static_cast<double>(sandbox.board().generation - start) / watch.seconds();
  };
  std::array<double, 3> best{};
  for (int trial = 0; trial < kTrials; ++trial) {
    best[0] = std::max(best[0], headless());
    sandbox.camera().look_at(Rect::of({side, side}), 3);
    best[1] = std::max(best[1], watched());
    sandbox.camera().fit(Rect::of({side, side}));
    best[2] = std::max(best[2], watched());
  }
  fmt::print("full speed on {0}x{0}: {1:.2f} of headless close up, {2:.2f} with all in view\n",
             side, best[1] / best[0], best[2] / best[0]);
}

void measure_rewind() {
  constexpr std::int64_t kGenerations = 100'000;
  BenchedSandbox driver(4096);
  SandboxThread& thread = driver.sandbox.thread();
  thread.go_to(Generation(kGenerations));
  const double run = driver.settle();
  double step_back = 0;
  for (int press = 0; press < 300; ++press) {
    thread.step(-1);
    step_back = std::max(step_back, driver.settle());
  }
  double seek = 0;
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    thread.go_to(Generation(random.between(0, trial % 4 == 0 ? 2000 : kGenerations)));
    seek = std::max(seek, driver.settle());
    thread.step(-1);
    step_back = std::max(step_back, driver.settle());
  }
  fmt::print(
      "4096x4096 after 100,000 generations ({:.1f} s, {}): slowest step back {:.3f} s, slowest "
      "seek {:.3f} s\n",
      run, format_bytes(static_cast<double>(driver.sandbox.board().rewind_bytes)), step_back, seek);
}

}  // namespace
}  // namespace golad::viewer

/// With no argument it takes all three measurements.
int main(int count, char** arguments) try {
  using namespace golad::viewer;
  const auto wants = [&](std::string_view name) { return count < 2 || arguments[1] == name; };
  if (wants("views")) measure_views();
  if (wants("speed")) {
    measure_full_speed(1024, 1);
    measure_full_speed(4096, 2);
    measure_full_speed(16384, 4);
  }
  if (wants("rewind")) measure_rewind();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
