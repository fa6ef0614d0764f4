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

/// Notes the first generation in which a cell touches the edge.
struct EdgeWatch {
  /// Gives how many more generations may pass before it must look again.
  std::uint64_t look(const Universe& universe) {
    const Generation now = universe.generation();
    if (!touched && now - looked_in >= clear) {
      looked_in = now;
      clear = universe.generations_before_edge();
      if (clear == 0) touched = now;
    }
    return touched ? UINT64_MAX : clear - (now - looked_in);
  }

  std::optional<Generation> touched;
  /// No cell can touch the edge for `clear` generations from `looked_in`.
  Generation looked_in;
  std::uint64_t clear = 0;
};

/// Goes on from the checkpoint, and says when a cell touched the edge.
std::optional<Generation> resume(const std::string& checkpoint, RunStart start, Generation last,
                                 Universe& universe, const FrontEnd& front) {
  const auto loading = front.exit_on_interrupt();
  const std::optional touched_edge = restore_checkpoint(checkpoint, start, universe);
  const std::string place = "generation " + with_commas(universe.generation());
  if (universe.generation() > last)
    throw BadInput(checkpoint + ": the checkpoint is in " + place + ", past the end of this run");
  front.tell(fmt::format("going on from {} in {}", place, checkpoint));
  return touched_edge;
}

void save_board(const RunRequest& request, const Universe& universe, const FrontEnd& front,
                FailedSaves& failures) {
  const WorkContext context = front.interruptible_stage("writing");
  if (request.pipes_board()) return write_usually(universe, front.print, context);
  failures.attempt([&] { save_pattern(*request.output, universe, context); });
}

}  // namespace

void finish_run(const RunRequest& request, Universe& universe, bool is_sized_by_margin,
                const FrontEnd& front, const ShowResult<RunReport>& show) {
  const RunStart start{request.checkpoint ? universe.checksum() : 0, universe.generation()};
  const Generation last = start.generation + request.generations;
  if (request.saves_board() && last.number() > std::numeric_limits<std::int64_t>::max())
    throw BadInput("a file cannot hold a generation past 2^63 - 1");
  EdgeWatch edge;
  if (request.checkpoint && std::filesystem::exists(*request.checkpoint))
    edge.touched = resume(*request.checkpoint, start, last, universe, front);

  FailedSaves failures(front);
  const auto checkpoint = [&] {
    save_checkpoint(*request.checkpoint, start, universe, edge.touched);
  };
  const std::uint64_t generations = last - universe.generation();
  const double period = request.checkpoint_seconds.value_or(kUsualCheckpointSeconds);
  Stopwatch since_checkpoint;
  const RunResult result = run_in_slices(
      universe, generations, [&, stage = front.show_stage("stepping")](std::uint64_t done) {
        stage.report(ratio(done, generations));
        if (request.checkpoint && done > 0 && since_checkpoint.seconds() >= period) {
          failures.try_for_now(checkpoint);
          since_checkpoint = {};
        }
        return front.interrupted() ? 0 : edge.look(universe);
      });
  edge.look(universe);
  if (edge.touched && is_sized_by_margin) {
    front.tell(fmt::format(
        "warning: live cells reached the edge of the {} board in generation {}; option `size` "
        "sets another, and the plane has none",
        to_string(universe.size()), with_commas(*edge.touched)));
  }

  RunReport report(universe, result);
  report.reached_edge = edge.touched;
  const bool finished = universe.generation() == last;
  if (request.checkpoint && result.generations > 0) failures.attempt(checkpoint);
  const auto print = [&] {
    if (!request.pipes_board()) show(report);
  };
  try {
    if (finished && request.saves_board()) save_board(request, universe, front, failures);
  } catch (const BadInput&) {
    // Only now does it show that the cells are too many for the format.
    failures.finish(print);
    throw;
  }
  failures.finish(print);
  if (finished) return;
  throw Interrupted(
      fmt::format("interrupted in generation {}{}{}", with_commas(universe.generation()),
                  request.saves_board() ? "; " + *request.output + " was not written" : "",
                  request.checkpoint ? "; the same command goes on from there" : ""));
}

}  // namespace golad::commands
