#include "commands/backends/auto_stepper.h"

#include <algorithm>
#include <utility>

#include "core/base/random.h"
#include "core/rules/wide_plan.h"
#include "core/stepping/cpu/activity.h"
#include "core/stepping/forwarding_stepper.h"
#include "core/stepping/pace.h"
#include "core/stepping/regions.h"
#include "gpu/device/catalog.h"

namespace golad {
namespace {

/// Below this the CPU steps a generation in about the time it takes to launch one on a GPU.
constexpr double kFewestCellsForGpu = 1 << 20;
/// What is hoped of a GPU that has yet to be timed.
constexpr double kBestGpuCellsASecond = 5e13;
constexpr double kBestGpuSecondsAGeneration = 2e-6;
constexpr double kGpuStartSeconds = 1;
constexpr double kMovedBytesASecond = 2e9;
/// The other side must look this much faster.
constexpr double kLeastAdvantage = 1.25;

constexpr double kSliceSeconds = 0.05;
constexpr double kSecondsBetweenDecisions = 0.05;
constexpr double kSecondsBetweenSurveys = 2;

/// No GPU steps a rule table, and seams are mended in main memory after each generation.
bool suits_gpu(const Automaton& automaton) {
  return automaton.rule.table == nullptr && !automaton.topology.has_seams();
}

/// Beyond this range, looking at some places takes the CPU as long as stepping a large board.
constexpr std::int64_t kWidestSurveyedRange = 16;

/// Of some places on the board, the share in which anything is different after `generations`.
double changing_share(Stepper& stepper, int colors, Automaton automaton, int generations) {
  const Size size = stepper.size();
  constexpr int kPlaces = 128;
  // The CPU steps a block of 64x32 if it or a neighbor has changed.
  const Size place{std::min<std::int64_t>(192, size.width),
                   std::min<std::int64_t>(96, size.height)};
  Lookahead lookahead(stepper, colors, automaton);
  Random random(1);
  int changing = 0;
  for (int tried = 0; tried < kPlaces; ++tried) {
    const Rect region = Rect::at({random.between(0, size.width - place.width),
                                  random.between(0, size.height - place.height)},
                                 place);
    changing += lookahead.future_of(region, generations) != stepper.read(region) ? 1 : 0;
  }
  return static_cast<double>(changing) / kPlaces;
}

/// Some stepping, and what it took.
struct Timing {
  double seconds = 0;
  double generations = 0;
  double slices = 0;
  double skipped_updates = 0;

  [[nodiscard]] double seconds_a_generation() const { return seconds / generations; }
  /// Single generations are several times slower on either side.
  [[nodiscard]] bool is_fused() const { return generations >= 2 * slices; }
};

class AutoStepper final : public ForwardingStepper {
 public:
  explicit AutoStepper(AutoBackends choices) : choices_(std::move(choices)) {}

  [[nodiscard]] Size size() const override { return size_; }

  void load(Board&& board, Automaton automaton) override {
    const Size size = board.size();
    const int colors = board.colors();
    cpu().load(std::move(board), automaton);
    if (is_on_gpu()) static_cast<void>(unload());
    if (size != size_ || colors != colors_ || automaton.rule != automaton_.rule)
      forget_gpu_timings();
    size_ = size;
    colors_ = colors;
    automaton_ = automaton;
    work_ = work_under(automaton);
    restart_timing();
  }

  Board unload() override { return std::exchange(holder_, &cpu())->unload(); }

  void set_automaton(Automaton automaton) override {
    check_board_suits(automaton.rule, automaton_.rule.kinds(colors_));
    const double work = work_under(automaton);
    if (is_on_gpu() && work < kFewestCellsForGpu) move_to(cpu());
    on_cpu_if_refused([&] { holder_->set_automaton(automaton); });
    work_ = work;
    if (std::exchange(automaton_, automaton).rule == automaton.rule) return;
    forget_gpu_timings();
    restart_timing();
  }

  void advance(std::uint64_t generations) override {
    if (work_ < kFewestCellsForGpu) return holder_->advance(generations);
    while (generations > 0) {
      if (lately_.seconds >= kSecondsBetweenDecisions) decide(generations);
      generations -= step_slice(generations);
    }
  }

  [[nodiscard]] double skipped_updates() const override {
    return choices_.cpu->skipped_updates() + (gpu_ ? gpu_->skipped_updates() : 0);
  }

  void write(Point corner, const Board& patch) override {
    on_cpu_if_refused([&] { holder_->write(corner, patch); });
  }

 private:
  [[nodiscard]] Stepper& inner() const override { return *holder_; }
  [[nodiscard]] Stepper& cpu() const { return *choices_.cpu; }
  [[nodiscard]] bool is_on_gpu() const { return holder_ != choices_.cpu.get(); }

  [[nodiscard]] double work_under(const Automaton& automaton) const {
    return suits_gpu(automaton) ? size_.cells() * cost_of_a_cell(automaton.rule, colors_) : 0;
  }

  void forget_gpu_timings() {
    gpu_seconds_ = {};
    patience_ = 0;
  }

  void restart_timing() {
    lately_ = {};
    is_warm_ = false;
    pace_ = Pace(kSliceSeconds, 1);
  }

  std::uint64_t step_slice(std::uint64_t most) {
    const auto wanted = std::max<std::uint64_t>(pace_.generations(), generations_per_pass());
    const std::uint64_t slice = whole_passes(generations_per_pass(), std::min(most, wanted));
    const double skipped_before = skipped_updates();
    const double begun = choices_.clock();
    holder_->advance(slice);
    const double seconds = choices_.clock() - begun;
    pace_.record(slice, seconds);
    seconds_here_ += seconds;
    if (choices_.generations) *choices_.generations -= std::min(*choices_.generations, slice);
    // The first slice also pays for touching the memory.
    if (!std::exchange(is_warm_, true)) return slice;
    lately_.seconds += seconds;
    lately_.generations += static_cast<double>(slice);
    lately_.slices += 1;
    lately_.skipped_updates += skipped_updates() - skipped_before;
    return slice;
  }

  void decide(std::uint64_t generations_asked) {
    const Timing here = std::exchange(lately_, {});
    const double now = here.seconds_a_generation();
    const std::optional there = is_on_gpu() ? estimate_for_cpu(here) : estimate_for_gpu(here);
    if (!there || *there * kLeastAdvantage > now) return;
    // With no end in sight, it will go on for about as long as it has.
    const double seconds_ahead = std::max(
        now * static_cast<double>(std::max(generations_asked, choices_.generations.value_or(0))),
        choices_.generations ? 0 : seconds_here_);
    if (seconds_ahead * (1 - *there / now) < move_seconds() + (gpu_ ? 0 : kGpuStartSeconds)) return;
    is_on_gpu() ? move_to_cpu() : move_to_gpu();
  }

  [[nodiscard]] double move_seconds() const {
    return size_.cells() * Kinds{colors_, automaton_.rule.states}.planes() / 8 / kMovedBytesASecond;
  }

  std::optional<double>& gpu_seconds(bool fused) { return gpu_seconds_[fused ? 1 : 0]; }

  // Both take the latest timing of one side, and give the other's seconds a generation.

  std::optional<double> estimate_for_gpu(const Timing& on_cpu) {
    cpu_seconds_ = on_cpu.seconds_a_generation();
    cpu_seconds_an_update_ =
        on_cpu.seconds / std::max(1.0, size_.cells() * on_cpu.generations - on_cpu.skipped_updates);
    if (choices_.gpus.empty()) return std::nullopt;
    cpu_was_fused_ = on_cpu.is_fused();
    return gpu_seconds(cpu_was_fused_)
        .value_or(std::max(kBestGpuSecondsAGeneration, work_ / kBestGpuCellsASecond));
  }

  std::optional<double> estimate_for_cpu(const Timing& on_gpu) {
    gpu_seconds(on_gpu.is_fused()) = on_gpu.seconds_a_generation();
    // Or the same hope would bring the board here again.
    if (!gpu_seconds(cpu_was_fused_)) gpu_seconds(cpu_was_fused_) = on_gpu.seconds_a_generation();
    if (seconds_here_ < patience_) return std::nullopt;
    if (seconds_here_ >= next_survey_ && can_look_ahead(automaton_) &&
        automaton_.rule.range() <= kWidestSurveyedRange) {
      next_survey_ = seconds_here_ + kSecondsBetweenSurveys;
      const int pass = on_gpu.is_fused() && automaton_.rule.has_arrangements()
                           ? cpu::Activity::kSparseGenerations
                           : 1;
      cpu_seconds_ =
          cpu_seconds_an_update_ * size_.cells() * changing_share(*gpu_, colors_, automaton_, pass);
    }
    return cpu_seconds_;
  }

  /// If it throws, the board is where it was.
  void move_to(Stepper& other) {
    Board board = holder_->unload();
    // Not in a handler, where a page's fiber must not wait for a GPU.
    if (const auto error = error_of([&] { other.load(std::move(board), automaton_); })) {
      holder_->load(std::move(board), automaton_);  // NOLINT(*-after-move): a failure leaves it
      std::rethrow_exception(error);
    }
    holder_ = &other;
    seconds_here_ = 0;
    next_survey_ = kSecondsBetweenSurveys;
    restart_timing();
    choices_.note("auto moves the board to " + std::string(name_of(backend())) + " (" + device() +
                  ")");
  }

  void move_to_cpu() {
    move_to(cpu());
    // If it keeps coming back, the estimates are wrong, and must not cost much.
    patience_ = 4 * std::max({patience_, move_seconds(), kSecondsBetweenSurveys});
  }

  void move_to_gpu() {
    while (!choices_.gpus.empty()) {
      try {
        if (!gpu_) gpu_ = choices_.gpus.front().open();
        if (gpu_->hardware() == Hardware::Gpu) return move_to(*gpu_);
        give_up_gpu("");
      } catch (const gpu::Absent&) {
        give_up_gpu("");
      } catch (const std::runtime_error& error) {
        give_up_gpu(error.what());
      }
    }
  }

  void give_up_gpu(const std::string& reason) {
    if (!reason.empty()) {
      choices_.warn(std::string(name_of(choices_.gpus.front().backend)) + ": " + reason);
    }
    choices_.gpus.erase(choices_.gpus.begin());
    gpu_.reset();
    forget_gpu_timings();
  }

  /// A GPU may fail the check of a new rule or circuit, or have no room for a wide rule's work.
  void on_cpu_if_refused(const std::function<void()>& change) {
    if (!is_on_gpu()) return change();
    const std::optional reason = message_of<std::runtime_error>(change);
    if (!reason) return;
    move_to(cpu());
    give_up_gpu(*reason);
    change();
  }

  AutoBackends choices_;
  /// The first of the choices, once it has been opened.
  std::unique_ptr<Stepper> gpu_;
  Stepper* holder_ = choices_.cpu.get();
  Size size_;
  int colors_ = 1;
  Automaton automaton_;
  /// What a GPU could take of a generation, in cells of Life.
  double work_ = 0;

  Pace pace_{kSliceSeconds, 1};
  bool is_warm_ = false;
  Timing lately_;
  /// For a generation: on the CPU, and on the GPU when stepped singly and in passes.
  double cpu_seconds_ = 0;
  std::array<std::optional<double>, 2> gpu_seconds_;
  double cpu_seconds_an_update_ = 0;
  bool cpu_was_fused_ = false;

  // In seconds of stepping since the last move.
  double seconds_here_ = 0;
  double next_survey_ = 0;
  double patience_ = 0;
};

}  // namespace

double cost_of_a_cell(const Rule& rule, int colors) {
  constexpr double kCostOfATap = 4;
  if (rule.wide == nullptr) return 1;
  return kCostOfATap * wide_plan_for(rule, colors)->taps_per_cell();
}

std::unique_ptr<Stepper> make_auto_stepper(AutoBackends choices) {
  return std::make_unique<AutoStepper>(std::move(choices));
}

}  // namespace golad
