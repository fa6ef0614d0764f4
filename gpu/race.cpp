#include "gpu/race.h"

#include "core/base/stopwatch.h"
#include "core/stepping/long_run.h"
#include "core/stepping/regions.h"

namespace golad {
namespace {

constexpr double kLongestForReference = 1e9;
constexpr double kLongestForSoftware = 2e10;
constexpr double kTimedSeconds = 0.5;

void run_lap(Lap& lap, Stepper& stepper, const Board& board, Automaton automaton,
             const Progress& progress) {
  stepper.load(Board(board), automaton);
  run_in_slices(stepper, kGenerationsToChecksum, [&](std::uint64_t done) {
    progress(0.5 * static_cast<double>(done) / kGenerationsToChecksum);
    return kGenerationsToChecksum;
  });
  lap.checksum = checksum(stepper, board.size());
  Pace pace(kTimedSeconds / 8, stepper.generations_per_pass());
  for (const Stopwatch total; total.seconds() < kTimedSeconds;) {
    progress(0.5 + 0.5 * total.seconds() / kTimedSeconds);
    const RunResult slice =
        pace.take_slice(stepper, UINT64_MAX, [&](auto now) { stepper.advance(now); });
    lap.cells_per_second =
        std::max(lap.cells_per_second,
                 board.size().cells() * static_cast<double>(slice.generations) / slice.seconds);
  }
}

}  // namespace

bool is_too_slow(Backend backend, Hardware hardware, double cell_updates) {
  if (backend == Backend::Reference) return cell_updates > kLongestForReference;
  return hardware == Hardware::SoftwareGpu && cell_updates > kLongestForSoftware;
}

void race(const Board& board, Automaton automaton, BackendOptions options,
          const std::function<void(const Lap&)>& report, const Progress& progress) {
  options.skipping = Skipping::Off;
  for (std::size_t index = 0; index < kRealBackends.size(); ++index) {
    Lap lap;
    lap.backend = options.backend = kRealBackends[index];
    try {
      const std::unique_ptr<Stepper> stepper = make_stepper(options);
      lap.device = stepper->device();
      if (is_too_slow(lap.backend, stepper->hardware(),
                      board.size().cells() * kGenerationsToChecksum)) {
        lap.absence = "too slow for a board of this size";
      } else {
        run_lap(lap, *stepper, board, automaton, [&](double done) {
          progress((static_cast<double>(index) + done) / kRealBackends.size());
        });
      }
    } catch (const std::runtime_error& error) {
      lap.absence = error.what();
    }
    report(lap);
  }
}

}  // namespace golad
