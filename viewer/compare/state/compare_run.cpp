#include "viewer/compare/state/compare_run.h"

#include <fmt/core.h>
#include <algorithm>
#include <cmath>

#include "commands/bench/bench.h"
#include "core/base/arithmetic.h"
#include "core/board/soup.h"
#include "core/io/text.h"
#include "core/platform/stopwatch.h"
#include "core/stepping/pace.h"
#include "core/stepping/stepper_trial.h"

namespace golad::viewer {
namespace {

// The board is that of `golad bench`, so that the results of both fit one chart.
constexpr int kComparedColors = 2;
constexpr Automaton kComparedAutomaton{kLife, Edges::Dead};
constexpr std::int64_t kSmallestComparedSide = 64;

// The shares of a run that are done after its first two stages.
constexpr double kDoneOnceVerified = 0.15;
constexpr double kDoneOnceRaced = 0.4;

BackendOptions without_skipping(BackendOptions options) {
  options.skipping = Skipping::Off;
  return options;
}

std::string absence_text(Backend backend, const std::string& reason) {
  const std::string title(title_of(backend));
  return (reason.starts_with(title) ? "" : title + ": ") + printable(reason);
}

class CompareRun {
 public:
  using Show = std::function<void(const CompareProgress&)>;

  CompareRun(const ComparePlan& plan, const Palette& palette, const WorkContext& context,
             const Show& show)
      : plan_(plan),
        palette_(palette),
        context_(context),
        show_(show),
        backends_(without_skipping(plan.backend), {}, {}, plan.make),
        absences_(backends_.absences()) {}

  void run() {
    steppers_ = {&stepper_of(Backend::Cpu)};
    choose_gpu();
    race();
    measure();
    report(CompareStage::Done, 1);
  }

 private:
  static constexpr std::array<Size, 3> kVerifiedSizes{{{64, 64}, {333, 97}, {1025, 40}}};
  static constexpr std::uint64_t kVerifiedGenerations = 33;

  void report(CompareStage stage, double done) {
    context_.check();
    progress_.stage = stage;
    progress_.done = done;
    show_(progress_);
  }

  [[nodiscard]] Stepper& stepper_of(Backend backend) const {
    return *std::ranges::find(backends_.opened(), backend, [](const auto& opened) {
              return opened.stepper->backend();
            })->stepper;
  }

  [[nodiscard]] Board stepped_soup(Stepper& stepper, Size size) const {
    stepper.load(make_soup(size, kComparedColors, {}, context_), kComparedAutomaton);
    stepper.advance(kVerifiedGenerations);
    return stepper.unload();
  }

  /// Throws `Failure` unless every cell is right. It keeps to the rule that is measured, since a
  /// software renderer takes seconds to compile each of the rules that `golad verify` tries.
  void verify(Stepper& gpu) {
    for (const Size size : kVerifiedSizes) {
      const Board expected = stepped_soup(stepper_of(Backend::Reference), size);
      if (const auto fault = describe_difference(stepped_soup(gpu, size), expected)) {
        progress_.has_fault = true;
        throw Failure(fmt::format("it differs from the reference stepper on {}, where {}",
                                  to_string(size), *fault));
      }
    }
  }

  /// Adds the first GPU that is right to `steppers_`. Real ones come before software renderers.
  void choose_gpu() {
    std::vector<Stepper*> gpus;
    for (const auto& opened : backends_.opened()) {
      const Hardware hardware = opened.stepper->hardware();
      if (hardware != Hardware::Cpu)
        gpus.insert(hardware == Hardware::Gpu ? gpus.begin() : gpus.end(), opened.stepper.get());
    }
    for (Stepper* gpu : gpus) {
      try {
        verify(*gpu);
        steppers_.push_back(gpu);
        progress_.check = fmt::format(
            "{} on {} agrees with the reference stepper in every cell of {}.",
            title_of(gpu->backend()), gpu->device(), counted(kVerifiedSizes.size(), "test board"));
        return;
      } catch (const Failure& failure) {
        absences_.emplace(gpu->backend(), failure.what());
      }
    }
    progress_.check = "No GPU can be used, so the CPU runs alone.";
    for (const auto& [backend, reason] : absences_)
      progress_.check += "\n" + absence_text(backend, reason);
  }

  /// It is read back as a picture, so that nothing of the device outlives the run.
  [[nodiscard]] std::shared_ptr<const Frame> picture_of_middle(Stepper& stepper) const {
    const std::int64_t side = std::min<std::int64_t>(96, stepper.size().width);
    const std::int64_t margin = (stepper.size().width - side) / 2;
    const Rect region{margin, margin, side, side};
    return std::make_shared<Frame>(
        Frame{{region, 1}, nullptr, draw_region(stepper, region, 1, palette_)});
  }

  void load_race() {
    const bool is_real = steppers_.back()->hardware() == Hardware::Gpu;
    const std::int64_t side = plan_.race_side * (is_real ? 2 : 1);
    progress_.size = {side, side};
    report(CompareStage::Verifying, kDoneOnceVerified / 2);
    const Board soup = make_soup(progress_.size, kComparedColors, {}, context_);
    for (Stepper* stepper : steppers_) {
      stepper->load(Board(soup), kComparedAutomaton);
      // A GPU compiles and tunes in its first pass, which is no part of the race.
      stepper->advance(stepper->generations_per_pass());
      stepper->write({}, soup);
      progress_.sides.push_back({stepper->hardware(), 0, picture_of_middle(*stepper)});
    }
  }

  /// The sides take turns, since in a page they share one thread, and a software renderer shares
  /// the cores. The one that has stepped for less time goes next.
  void race() {
    constexpr double kTurnSeconds = 0.02;
    load_race();
    std::vector<double> seconds(steppers_.size());
    std::vector paces(steppers_.size(), Pace(kTurnSeconds, 1));
    while (true) {
      const auto next =
          static_cast<std::size_t>(std::ranges::min_element(seconds) - seconds.begin());
      if (seconds[next] >= plan_.race_seconds) break;
      report(CompareStage::Racing,
             std::lerp(kDoneOnceVerified, kDoneOnceRaced, seconds[next] / plan_.race_seconds));
      Stepper& stepper = *steppers_[next];
      const RunResult turn = paces[next].take_slice(
          stepper.generations_per_pass(), std::numeric_limits<std::uint32_t>::max(),
          [&](std::uint64_t generations) { stepper.advance(generations); });
      seconds[next] += turn.seconds;
      progress_.sides[next].generations += turn.generations;
      progress_.sides[next].frame = picture_of_middle(stepper);
    }
  }

  /// Whether a board of four times the cells would be measured in time, after one that took so
  /// long.
  [[nodiscard]] bool has_time_for_more(double last_seconds) const {
    // Tuning takes as long again. Stepping, copying and warming up grow with the board.
    constexpr double kLeastRuns = 4 * 1.5;
    double seconds = age_.seconds() + last_seconds;
    const Measurements last = by_board(progress_.comparison.measurements).back();
    for (const Measurement& one : last) seconds += kLeastRuns * one.run.seconds;
    return seconds < plan_.most_seconds;
  }

  void note_failed_gpu() {
    const Absences& absences = progress_.comparison.absences;
    const auto failure = absences.find(steppers_.back()->backend());
    if (failure == absences.end() || std::exchange(progress_.has_fault, true)) return;
    progress_.check =
        fmt::format("The GPU failed on {}, so its line ends before that.\n{}",
                    to_string(progress_.size), absence_text(failure->first, failure->second));
  }

  void measure() {
    BenchWork work{.seconds = plan_.trial_seconds};
    for (const Stepper* stepper : steppers_) work.only.push_back(stepper->backend());
    // Two sizes make a line, however slow the machine is.
    const auto may_stop = [&] { return progress_.size.width > 2 * kSmallestComparedSide; };
    const auto is_late = [&] { return may_stop() && age_.seconds() > plan_.most_seconds; };
    Bench bench(backends_, work, "A random soup", context_.stopped_when(is_late));
    Stopwatch since_last;
    for (std::int64_t side = kSmallestComparedSide; side <= plan_.largest_side; side *= 2) {
      progress_.size = {side, side};
      if (may_stop() && !has_time_for_more(since_last.seconds())) return;
      since_last = {};
      const double share = std::log2(ratio(side, kSmallestComparedSide)) /
                           std::log2(ratio(2 * plan_.largest_side, kSmallestComparedSide));
      report(CompareStage::Measuring, std::lerp(kDoneOnceRaced, 1, share));
      try {
        bench.compare(
            {make_soup(progress_.size, kComparedColors, {}, context_), kComparedAutomaton});
      } catch (const Interrupted&) {
        return;
      } catch (const BadInput&) {
        // The board is too large for the memory.
        if (may_stop()) return;
        throw;
      }
      progress_.comparison = bench.comparison();
      note_failed_gpu();
      progress_.comparison.absences.insert(absences_.begin(), absences_.end());
    }
  }

  const Stopwatch age_;
  const ComparePlan& plan_;
  const Palette& palette_;
  const WorkContext& context_;
  const Show& show_;
  const ComparedBackends backends_;
  Absences absences_;
  /// The CPU's, and then the GPU's if one takes part.
  std::vector<Stepper*> steppers_;
  CompareProgress progress_;
};

}  // namespace

void run_comparison(const ComparePlan& plan, const Palette& palette, const WorkContext& context,
                    const std::function<void(const CompareProgress&)>& show) {
  context.check();
  CompareRun(plan, palette, context, show).run();
}

}  // namespace golad::viewer
