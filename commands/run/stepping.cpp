#include "commands/run/command.h"

#include <fmt/core.h>

#include <limits>

#include "commands/failed_saves.h"
#include "core/base/error.h"
#include "core/formats/checkpoint.h"
#include "core/formats/save.h"
#include "core/platform/stopwatch.h"
#include "core/universe/long_run.h"

namespace golad::commands {
namespace {

constexpr double kUsualCheckpointSeconds = 300;

/// Finds the first generation in which a cell touches the edge of a board.
class EdgeWatch {
 public:
  /// How many more generations may pass before the watch must look again.
  std::uint64_t look(const Universe& board) {
    constexpr std::int64_t kFarEnough = 128;
    constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();
    const Generation generation = board.generation();
    if (board.is_plane() || touched_) return kUnlimited;
    if (generation < safe_until_) return safe_until_ - generation;
    std::int64_t clear = clearance(board, kFarEnough);
    if (clear == kFarEnough && is_roomy_) {
      clear =
          clearance(board.live_bounds(), board.shape(), std::numeric_limits<std::int32_t>::max());
      is_roomy_ = clear > 8 * kFarEnough;
    }
    if (clear == 0) {
      touched_ = generation;
      return kUnlimited;
    }
    safe_until_ = generation + (board.shape().fills_empty_space() ? 1 : clear);
    return safe_until_ - generation;
  }

  [[nodiscard]] std::optional<Generation> touched() const { return touched_; }
  /// Takes over what an earlier part of the run saw.
  void resume(std::optional<Generation> touched) { touched_ = touched; }

 private:
  /// Whether the cells may still be so far from the edge that it pays to find them all.
  bool is_roomy_ = true;
  Generation safe_until_;
  std::optional<Generation> touched_;
};

class RunToEnd {
 public:
  RunToEnd(const RunRequest& request, Universe& universe, bool is_sized_by_margin,
           const FrontEnd& front)
      : request_(request),
        front_(front),
        universe_(universe),
        is_sized_by_margin_(is_sized_by_margin),
        start_{request.checkpoint ? universe.checksum() : 0, universe.generation()},
        failures_(front) {}

  void finish(const ShowResult<RunReport>& show) {
    if (request_.saves_board() &&
        last_generation().number() > std::numeric_limits<std::int64_t>::max())
      throw BadInput("a file cannot hold a generation past 2^63 - 1");
    if (request_.checkpoint && std::filesystem::exists(*request_.checkpoint)) resume();
    const RunResult result = step();
    RunReport report(universe_, result);
    report.reached_edge = edge_.touched();
    const bool finished = universe_.generation() == last_generation();
    if (request_.checkpoint && result.generations > 0) failures_.attempt([&] { checkpoint(); });
    const auto print = [&] {
      if (!request_.pipes_board()) show(report);
    };
    try {
      if (finished && request_.saves_board()) {
        const WorkContext context = front_.interruptible_stage("writing");
        if (request_.pipes_board()) {
          write_usually(universe_, front_.print, context);
        } else {
          failures_.attempt([&] { save_pattern(*request_.output, universe_, context); });
        }
      }
    } catch (const BadInput&) {
      // Only now does it show that the cells are too many for the format.
      failures_.finish(print);
      throw;
    }
    failures_.finish(print);
    if (finished) return;
    throw Interrupted(
        fmt::format("interrupted in generation {}{}{}", with_commas(universe_.generation()),
                    request_.saves_board() ? "; " + *request_.output + " was not written" : "",
                    request_.checkpoint ? "; the same command goes on from there" : ""));
  }

 private:
  [[nodiscard]] Generation last_generation() const {
    return start_.generation + request_.generations;
  }

  void checkpoint() const {
    save_checkpoint(*request_.checkpoint, start_, universe_, edge_.touched());
  }

  void resume() {
    const auto loading = front_.exit_on_interrupt();
    edge_.resume(restore_checkpoint(*request_.checkpoint, start_, universe_));
    const std::string place = fmt::format("generation {}", with_commas(universe_.generation()));
    if (universe_.generation() > last_generation()) {
      throw BadInput(fmt::format("{}: the checkpoint is in {}, past the end of this run",
                                 *request_.checkpoint, place));
    }
    front_.tell(fmt::format("going on from {} in {}", place, *request_.checkpoint));
  }

  RunResult step() {
    const std::uint64_t generations = last_generation() - universe_.generation();
    const double period = request_.checkpoint_seconds.value_or(kUsualCheckpointSeconds);
    Stopwatch since_checkpoint;
    RunResult result;
    {
      const WorkContext context = front_.show_stage("stepping");
      result = run_in_slices(universe_, generations, [&](std::uint64_t done) {
        context.report(static_cast<double>(done) / static_cast<double>(generations));
        if (request_.checkpoint && done > 0 && since_checkpoint.seconds() >= period) {
          failures_.try_for_now([&] { checkpoint(); });
          since_checkpoint = {};
        }
        return front_.interrupted() ? 0 : edge_.look(universe_);
      });
    }
    edge_.look(universe_);
    if (edge_.touched() && is_sized_by_margin_) {
      front_.tell(fmt::format(
          "warning: live cells reached the edge of the {} board in generation {}; option `size` "
          "sets another, and the plane has none",
          to_string(universe_.size()), with_commas(*edge_.touched())));
    }
    return result;
  }

  const RunRequest& request_;
  const FrontEnd& front_;
  Universe& universe_;
  bool is_sized_by_margin_;
  EdgeWatch edge_;
  RunStart start_;
  FailedSaves failures_;
};

}  // namespace

void finish_run(const RunRequest& request, Universe& universe, bool is_sized_by_margin,
                const FrontEnd& front, const ShowResult<RunReport>& show) {
  RunToEnd(request, universe, is_sized_by_margin, front).finish(show);
}

}  // namespace golad::commands
