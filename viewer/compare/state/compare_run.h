#pragma once

#include "commands/bench/comparison.h"
#include "core/platform/system.h"
#include "core/platform/work_context.h"
#include "viewer/ui/state/frame.h"

namespace golad::viewer {

/// How much a run does, and on what.
struct ComparePlan {
  BackendOptions backend;
  ComparedBackends::Make make = make_stepper;
  /// Of the board that both sides are seen to step. With a real GPU it is twice that.
  std::int64_t race_side = 2048;
  /// How long each side steps it.
  double race_seconds = 2;
  std::int64_t largest_side = kInBrowser ? 8192 : 16384;
  /// For each side's trials of one size.
  double trial_seconds = 0.25;
  /// Sizes that would not be measured by then are left out. A GPU's tuning cannot be cut short, and
  /// may take some seconds more.
  double most_seconds = 25;
};

enum class CompareStage : std::uint8_t { Ready, Verifying, Racing, Measuring, Done, Cancelled };

/// The CPU or the GPU, in the race.
struct RaceSide {
  Hardware hardware = Hardware::Cpu;
  std::uint64_t generations = 0;
  /// Of the middle of the board.
  std::shared_ptr<const Frame> frame = {};
};

/// All that a run has found so far.
struct CompareProgress {
  CompareStage stage = CompareStage::Ready;
  /// The share of the run that is done.
  double done = 0;
  /// The board that is being raced or measured.
  Size size;
  /// That the GPU agrees with the reference stepper, or why none takes part.
  std::string check;
  /// Whether a GPU was left out for a wrong cell.
  bool has_fault = false;
  std::vector<RaceSide> sides;
  Comparison comparison;
};

/// Verifies the best GPU there is, races it against the CPU, and then measures both on rising
/// sizes. It opens the backends and waits for them, so it is not for the window's thread.
void run_comparison(const ComparePlan& plan, const Palette& palette, const WorkContext& context,
                    const std::function<void(const CompareProgress&)>& show);

}  // namespace golad::viewer
