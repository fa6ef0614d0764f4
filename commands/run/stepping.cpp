#include "commands/run/command.h"

#include <fmt/core.h>

#include <limits>

#include "commands/failed_saves.h"
#include "core/base/arithmetic.h"
#include "core/base/error.h"
#include "core/formats/checkpoint.h"
#include "core/formats/save.h"
#include "core/platform/stopwatch.h"
#include "core/universe/long_run.h"

namespace golad::commands {
namespace {

constexpr double kUsualCheckpointSeconds = 300;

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
    report.reached_edge = touched_edge_;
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
    save_checkpoint(*request_.checkpoint, start_, universe_, touched_edge_);
  }

  void resume() {
    const auto loading = front_.exit_on_interrupt();
    touched_edge_ = restore_checkpoint(*request_.checkpoint, start_, universe_);
    const std::string place = fmt::format("generation {}", with_commas(universe_.generation()));
    if (universe_.generation() > last_generation()) {
      throw BadInput(fmt::format("{}: the checkpoint is in {}, past the end of this run",
                                 *request_.checkpoint, place));
    }
    front_.tell(fmt::format("going on from {} in {}", place, *request_.checkpoint));
  }

  /// Notes the first generation in which a cell touches the edge. Gives how many more may pass
  /// before it must look again.
  std::uint64_t watch_edge() {
    const Generation now = universe_.generation();
    if (!touched_edge_ && now - looked_in_ >= clear_) {
      looked_in_ = now;
      clear_ = universe_.generations_before_edge();
      if (clear_ == 0) touched_edge_ = now;
    }
    return touched_edge_ ? UINT64_MAX : clear_ - (now - looked_in_);
  }

  RunResult step() {
    const std::uint64_t generations = last_generation() - universe_.generation();
    const double period = request_.checkpoint_seconds.value_or(kUsualCheckpointSeconds);
    Stopwatch since_checkpoint;
    RunResult result;
    {
      const WorkContext context = front_.show_stage("stepping");
      result = run_in_slices(universe_, generations, [&](std::uint64_t done) {
        context.report(ratio(done, generations));
        if (request_.checkpoint && done > 0 && since_checkpoint.seconds() >= period) {
          failures_.try_for_now([&] { checkpoint(); });
          since_checkpoint = {};
        }
        return front_.interrupted() ? 0 : watch_edge();
      });
    }
    watch_edge();
    if (touched_edge_ && is_sized_by_margin_) {
      front_.tell(fmt::format(
          "warning: live cells reached the edge of the {} board in generation {}; option `size` "
          "sets another, and the plane has none",
          to_string(universe_.size()), with_commas(*touched_edge_)));
    }
    return result;
  }

  const RunRequest& request_;
  const FrontEnd& front_;
  Universe& universe_;
  bool is_sized_by_margin_;
  std::optional<Generation> touched_edge_;
  /// No cell can touch the edge for `clear_` generations from `looked_in_`.
  Generation looked_in_;
  std::uint64_t clear_ = 0;
  RunStart start_;
  FailedSaves failures_;
};

}  // namespace

void finish_run(const RunRequest& request, Universe& universe, bool is_sized_by_margin,
                const FrontEnd& front, const ShowResult<RunReport>& show) {
  RunToEnd(request, universe, is_sized_by_margin, front).finish(show);
}

}  // namespace golad::commands
