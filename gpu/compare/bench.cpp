#include "gpu/compare/bench.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/platform/stopwatch.h"
#include "core/universe/dense/dense_universe.h"
#include "core/universe/long_run.h"

namespace golad {
namespace {

constexpr std::int64_t kSmallestSweptSide = 64;

/// A short job is repeated until a trial has lasted this long: many time slices, and time enough
/// for threads to wake and clocks to rise.
constexpr double kTrialSeconds = 0.1;
constexpr std::size_t kMostTrials = 9;
constexpr double kUsualSeconds = 1;
/// A long job gets more time, to have a spread at all.
constexpr std::size_t kFewestTrials = 3;
constexpr double kMostSeconds = 5;
constexpr double kSecondsBetweenProgress = 0.2;

/// Whether a backend would keep everybody waiting.
bool is_too_slow(const Stepper& stepper, double cell_updates, bool has_hashlife) {
  constexpr double kLongestBesideHashLife = 1e13;
  if (has_hashlife && cell_updates > kLongestBesideHashLife) return true;
  constexpr double kLongestForReference = 1e9;
  constexpr double kLongestForSoftware = 2e10;
  if (stepper.backend() == Backend::Reference) return cell_updates > kLongestForReference;
  return stepper.hardware() == Hardware::SoftwareGpu && cell_updates > kLongestForSoftware;
}

bool wants_another(std::size_t trials, double seconds) {
  return trials < kMostTrials && seconds < (trials < kFewestTrials ? kMostSeconds : kUsualSeconds);
}

/// Steps the same board again and again.
class Runner {
 public:
  Runner(Stepper& stepper, const Board& start, Course course, Progress progress)
      : stepper_(stepper), start_(start), course_(course), progress_(std::move(progress)) {}

  /// The mean of its jobs.
  RunResult trial() {
    RunResult sum;
    double jobs = 0;
    const Stopwatch watch;
    while (jobs == 0 || watch.seconds() < kTrialSeconds) {
      job(sum);
      ++jobs;
    }
    return {course_.generations, sum.seconds / jobs, sum.skipped_updates / jobs};
  }

  [[nodiscard]] double upload_seconds() const { return upload_seconds_; }

 private:
  void job(RunResult& sum) {
    const Stopwatch upload;
    stepper_.write({}, start_);
    upload_seconds_ = std::min(upload_seconds_, upload.seconds());
    const double skipped_before = stepper_.skipped_updates();
    for (std::uint64_t left = course_.generations; left > 0;) {
      progress_(1 - static_cast<double>(left) / static_cast<double>(course_.generations));
      const RunResult slice =
          pace_.take_slice(stepper_.generations_per_pass(), course_.one_at_a_time ? 1 : left,
                           [&](auto now) { stepper_.advance(now); });
      left -= slice.generations;
      sum.seconds += slice.seconds;
    }
    sum.skipped_updates += stepper_.skipped_updates() - skipped_before;
  }

  Stepper& stepper_;
  const Board& start_;
  Course course_;
  Progress progress_;
  Pace pace_{kSecondsBetweenProgress, 1};
  double upload_seconds_ = std::numeric_limits<double>::infinity();
};

void rank(std::span<Measurement> rivals) {
  std::optional<double> cpu_seconds;
  for (const Measurement& one : rivals) {
    if (one.backend != Backend::Cpu) continue;
    cpu_seconds = std::min(one.run.seconds, cpu_seconds.value_or(one.run.seconds));
  }
  for (Measurement& one : rivals) {
    one.agrees = one.checksum == rivals.front().checksum;
    if (cpu_seconds) one.speedup = *cpu_seconds / one.run.seconds;
  }
}

}  // namespace

Bench::Bench(const Lineup& lineup, Course course, std::string subject, Progress progress)
    : lineup_(lineup),
      course_(course),
      progress_(std::move(progress)),
      comparison_{std::move(subject), {}, lineup.absences()} {}

void Bench::compare(const World& start) {
  if (start.plane) {
    laps_ = static_cast<double>(lineup_.entrants().size() + 1);
    laps_begun_ = 0;
    return compare_one_size(start);
  }
  const Size full = start.board.size();
  // Such as Life and QuadLife in two colors, which are the same.
  const auto is_known = [&](const Measurement& one) {
    return one.size == full && one.colors == start.board.colors() &&
           one.automaton == start.automaton;
  };
  if (std::ranges::any_of(comparison_.measurements, is_known)) return;
  check_board(full, start.board.kinds(), 3);
  std::vector<std::int64_t> sides;
  for (std::int64_t side = kSmallestSweptSide;
       course_.sweeps && side < std::min(full.width, full.height); side *= 2) {
    sides.push_back(side);
  }
  laps_ = static_cast<double>((sides.size() + 1) * lineup_.entrants().size());
  laps_begun_ = 0;
  for (const std::int64_t side : sides) {
    compare_one_size({start.board.copy({0, 0, side, side}), start.automaton, start.generation});
  }
  compare_one_size(start);
}

void Bench::compare_one_size(const World& start) {
  std::vector<Measurement>& all = comparison_.measurements;
  const std::size_t first = all.size();
  // Gliders widen a pattern by a cell on each side in four generations.
  const auto spread =
      static_cast<std::int64_t>(std::min<std::uint64_t>(course_.generations / 4, 1 << 30));
  const Size size =
      start.plane ? start.plane->live_bounds().grown(spread).size() : start.board.size();
  if (start.plane && lineup_.has_hashlife()) {
    ++laps_begun_;
    all.push_back(measure_on_plane({Backend::HashLife}, start));
  }
  for (const auto& [stepper, threads, options] : lineup_.entrants()) {
    ++laps_begun_;
    const Backend backend = stepper->backend();
    const bool may_sit_out = !lineup_.is_named(backend);
    if (may_sit_out &&
        is_too_slow(*stepper, size.cells() * static_cast<double>(course_.generations),
                    start.plane.has_value())) {
      comparison_.absences.emplace(
          backend,
          fmt::format("too slow for {} generations of {}; golad bench --backend {} runs it anyway",
                      course_.generations, to_string(size), name_of(backend)));
      continue;
    }
    const auto excuse = [&, hardware = stepper->hardware()](const std::exception& error) {
      if (!may_sit_out || hardware == Hardware::Cpu) throw;
      comparison_.absences.emplace(backend, error.what());
    };
    try {
      all.push_back(start.plane ? measure_on_plane(options, start) : measure(stepper, start));
      all.back().threads = threads;
    } catch (const BadInput& error) {
      excuse(error);
    } catch (const Failure& error) {
      excuse(error);
    }
  }
  rank(std::span(all).subspan(first));
}

Measurement Bench::measure_on_plane(const BackendOptions& options, const World& start) const {
  const Stopwatch total;
  std::optional<Measurement> best;
  std::vector<double> trials;
  do {
    // In a new forest, which knows no futures yet.
    const TreePattern cells(start.plane->copy_with_kinds(start.kinds()), start.automaton.rule,
                            Generation(start.generation));
    PlaneUniverse plane(cells, engines_of(options).plane);
    const RunResult run = run_in_slices(plane, course_.generations, [&](std::uint64_t /*done*/) {
      progress_((laps_begun_ - 1 + static_cast<double>(trials.size()) / kMostTrials) / laps_);
      return course_.one_at_a_time ? 1 : course_.generations;
    });
    trials.push_back(run.seconds);
    if (!best || run.seconds < best->run.seconds) best.emplace(Report(plane, run));
  } while (wants_another(trials.size(), total.seconds()));
  std::ranges::sort(trials);
  best->trials = std::move(trials);
  return *best;
}

Measurement Bench::measure(const std::shared_ptr<Stepper>& shared, const World& start) const {
  Stepper& stepper = *shared;
  const auto report = [&](double done) { progress_((laps_begun_ - 1 + done) / laps_); };
  report(0);
  stepper.load(Board(start.board), start.automaton);
  // Touches the memory and wakes the device.
  stepper.advance(std::min<std::uint64_t>(course_.generations, stepper.generations_per_pass()));

  const Stopwatch total;
  std::vector<RunResult> trials;
  Runner runner(stepper, start.board, course_, [&](double done) {
    report(std::min(1.0, (static_cast<double>(trials.size()) + done) / kMostTrials));
  });
  do {
    trials.push_back(runner.trial());
  } while (wants_another(trials.size(), total.seconds()));
  std::ranges::sort(trials, {}, &RunResult::seconds);

  const DenseUniverse end(shared, {start.board.size(), start.board.colors(), start.automaton},
                          Generation(start.generation) + course_.generations);
  Measurement result(Report(end, trials.front()));
  for (const RunResult& trial : trials) result.trials.push_back(trial.seconds);
  const Stopwatch download;
  static_cast<void>(stepper.unload());
  if (result.hardware != Hardware::Cpu) {
    result.transfer_seconds = runner.upload_seconds() + download.seconds();
  }
  return result;
}

}  // namespace golad
