#include "core/stepping/cpu/cpu_stepper.h"

#include <algorithm>
#include <vector>

#include "core/io/text.h"
#include "core/platform/parallel.h"
#include "core/stepping/cpu/activity.h"
#include "core/stepping/cpu/areas.h"
#include "core/stepping/cpu/table_step.h"
#include "core/stepping/cpu/wide_step.h"
#include "core/stepping/host_stepper.h"

namespace golad {
namespace {

class CpuStepper final : public HostStepper {
 public:
  CpuStepper(int threads, Skipping skipping)
      : threads_(threads), skips_(skipping == Skipping::On) {}

  [[nodiscard]] std::string device() const override {
    return "CPU, " + std::string(cpu::instruction_set()) + ", " + counted(threads_, "thread");
  }

  void load(Board&& board, Automaton automaton) override {
    auto activity = skips_ ? cpu::Activity(board, threads_) : cpu::Activity(board.size(), threads_);
    HostStepper::load(std::move(board), automaton);
    activity_ = std::move(activity);
    look_for_gray();
  }

  void set_automaton(Automaton automaton) override {
    HostStepper::set_automaton(automaton);
    activity_.note_new_automaton();
    look_for_gray();
  }

  void write(Point corner, const Board& patch) override {
    HostStepper::write(corner, patch);
    activity_.note_write(patch.bounds().moved(corner));
    if (program_.coloring == Coloring::RedOrBlue && patch.has(Cell::Gray)) choose_program(true);
  }

  void advance(std::uint64_t generations) override {
    while (generations > 0) {
      const int now =
          static_cast<int>(std::min<std::uint64_t>(generations, generations_per_pass()));
      replace_board([&](const Board& from, Board& to) { run(from, to, now); });
      generations -= now;
    }
  }

  [[nodiscard]] int generations_per_pass() const override {
    if (!automaton().rule.has_arrangements()) return 1;
    return activity_.is_sparse() ? cpu::Activity::kSparseGenerations
                                 : cpu::generations_per_pass(program_);
  }

  [[nodiscard]] double skipped_updates() const override { return skipped_updates_; }
  [[nodiscard]] std::optional<Rect> live_hull() const override { return activity_.live_hull(); }
  Population population() override { return activity_.count(board()); }

 private:
  void choose_program(bool has_gray) {
    const Rule rule = automaton().rule;
    program_ = rule.has_arrangements() ? program_for(rule, board().colors(), has_gray) : Program{};
    kernel_.reset();
    updates_ = 0;
  }

  void look_for_gray() {
    choose_program(board().colors() == 2 && board().has(Cell::Gray, activity_.live_hull()));
  }

  /// A rule is compiled thoroughly once the time spent on it is about what that takes.
  const cpu::Kernel& ready_kernel() {
    constexpr double kUpdatesWorthThoroughness = 2e9;
    const bool is_worth_it = updates_ > kUpdatesWorthThoroughness;
    if (!kernel_ || (is_worth_it && effort_ == compiler::Effort::Quick)) {
      effort_ = is_worth_it ? compiler::Effort::Thorough : compiler::Effort::Quick;
      kernel_ = cpu::make_kernel(program_, cpu::word_bytes(), effort_);
    }
    return *kernel_;
  }

  void run(const Board& from, Board& to, int generations) {
    const cpu::BlockSet blocks = activity_.blocks_to_step(automaton(), generations);
    const std::vector<Rect> areas = automaton().rule.has_arrangements()
                                        ? step_by_gates(from, to, blocks, generations)
                                        : step_by_cells(from, to, blocks);
    if (skips_) activity_.note_pass(from, to, blocks, generations);
    double skipped = from.size().cells();
    for (const Rect area : areas) skipped -= area.size().cells();
    skipped_updates_ += skipped * generations;
  }

  // These two give the areas that they have stepped.

  std::vector<Rect> step_by_gates(const Board& from, Board& to, const cpu::BlockSet& blocks,
                                  int generations) {
    updates_ += blocks.share() * from.size().cells() * generations;
    const cpu::Pass pass{from, to, ready_kernel(), automaton().edges, generations};
    if (generations == 1) {
      cpu::Areas plan = cpu::plan_single_generation(blocks, automaton().rule, threads_);
      parallel_for(std::ssize(plan.areas), plan.threads, [&](std::int64_t index, int /*thread*/) {
        cpu::step_area_once(pass, plan.areas[index]);
      });
      return std::move(plan.areas);
    }
    cpu::Areas plan = cpu::plan_areas(pass, blocks, threads_);
    while (std::ssize(scratch_) < plan.threads) scratch_.push_back(cpu::allocate_scratch());
    parallel_for(std::ssize(plan.areas), plan.threads, [&](std::int64_t index, int thread) {
      cpu::step_area(pass, plan.areas[index], scratch_[thread].get());
    });
    return std::move(plan.areas);
  }

  std::vector<Rect> step_by_cells(const Board& from, Board& to, const cpu::BlockSet& blocks) {
    const Automaton now = automaton();
    cpu::Areas plan = cpu::plan_single_generation(blocks, now.rule, threads_);
    const std::shared_ptr wide =
        now.rule.wide != nullptr ? wide_plan_for(now.rule, from.colors()) : nullptr;
    wide_scratch_.resize(threads_);
    parallel_for(std::ssize(plan.areas), plan.threads, [&](std::int64_t index, int thread) {
      if (!wide) return cpu::step_table_area(from, to, now, plan.areas[index]);
      cpu::step_wide_area({from, to, *wide, now.edges}, plan.areas[index], wide_scratch_[thread]);
    });
    return std::move(plan.areas);
  }

  int threads_;
  bool skips_;
  std::vector<Words> scratch_;
  std::vector<std::vector<std::byte>> wide_scratch_;
  cpu::Activity activity_;
  double skipped_updates_ = 0;
  Program program_;
  std::optional<cpu::Kernel> kernel_;
  compiler::Effort effort_ = compiler::Effort::Quick;
  /// The cell updates under this program, with those of the pass at hand.
  double updates_ = 0;
};

}  // namespace

std::unique_ptr<Stepper> make_cpu_stepper(int threads, Skipping skipping) {
  return std::make_unique<CpuStepper>(affordable_threads(threads_or_all(threads)), skipping);
}

LoadStepper cpu_loader(int threads) {
  return [threads](Board&& board, Automaton automaton) {
    auto stepper = make_cpu_stepper(threads);
    stepper->load(std::move(board), automaton);
    return stepper;
  };
}

Board stepped_on_cpu(Board board, Automaton automaton, std::uint64_t generations) {
  const std::unique_ptr stepper = cpu_loader()(std::move(board), automaton);
  stepper->advance(generations);
  return stepper->unload();
}

}  // namespace golad
