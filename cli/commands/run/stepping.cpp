#include "cli/commands/run/stepping.h"

#include <fmt/core.h>

#include <limits>

#include "cli/commands/run/edge_watch.h"
#include "cli/output/failed_saves.h"
#include "cli/output/json.h"
#include "cli/output/terminal.h"
#include "core/base/error.h"
#include "core/formats/checkpoint.h"
#include "core/formats/save.h"
#include "core/universe/long_run.h"

namespace golad::cli {
namespace {

constexpr double kUsualCheckpointSeconds = 300;

class Run {
 public:
  Run(const RunCommand& command, Universe& universe, bool stands_for_plane)
      : command_(command),
        universe_(universe),
        edge_(universe, stands_for_plane),
        start_{command.checkpoint ? universe.checksum() : 0, universe.generation()} {}

  void finish() {
    if (command_.saves_board() &&
        last_generation().number() > std::numeric_limits<std::int64_t>::max())
      throw BadInput("a file cannot hold a generation past 2^63 - 1");
    if (command_.checkpoint && std::filesystem::exists(*command_.checkpoint)) resume();
    const RunResult result = step();
    Report report(universe_, result);
    report.reached_edge = edge_.touched();
    const bool finished = universe_.generation() == last_generation();
    if (command_.checkpoint && result.generations > 0) failures_.attempt([&] { checkpoint(); });
    const auto print = [&] {
      if (!command_.pipes_board()) command_.json ? print_json(report) : print_table(report);
    };
    try {
      if (finished && command_.saves_board()) {
        ProgressBar bar("writing");
        if (command_.pipes_board()) {
          write_usually(universe_, print_text, std::ref(bar));
        } else {
          failures_.attempt([&] { save_world(*command_.output, universe_, std::ref(bar)); });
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
                    command_.saves_board() ? "; " + *command_.output + " was not written" : "",
                    command_.checkpoint ? "; the same command goes on from there" : ""));
  }

 private:
  [[nodiscard]] Generation last_generation() const {
    return start_.generation + command_.generations;
  }

  void checkpoint() const {
    save_checkpoint(*command_.checkpoint, start_, universe_, edge_.touched());
  }

  void resume() {
    edge_.resume(restore_checkpoint(*command_.checkpoint, start_, universe_));
    const std::string place = fmt::format("generation {}", with_commas(universe_.generation()));
    if (universe_.generation() > last_generation()) {
      throw BadInput(fmt::format("{}: the checkpoint is in {}, past the end of this run",
                                 *command_.checkpoint, place));
    }
    tell(fmt::format("going on from {} in {}", place, *command_.checkpoint));
  }

  RunResult step() {
    const std::uint64_t generations = last_generation() - universe_.generation();
    const double period = command_.checkpoint_seconds.value_or(kUsualCheckpointSeconds);
    Stopwatch since_checkpoint;
    RunResult result;
    {
      ProgressBar bar("stepping");
      result = run_in_slices(universe_, generations, [&](std::uint64_t done) {
        bar.show(static_cast<double>(done) / static_cast<double>(generations));
        if (command_.checkpoint && done > 0 && since_checkpoint.seconds() >= period) {
          failures_.try_for_now([&] { checkpoint(); });
          since_checkpoint = {};
        }
        return interrupted() ? 0 : edge_.look();
      });
    }
    edge_.look();
    edge_.warn();
    return result;
  }

  const RunCommand& command_;
  Universe& universe_;
  EdgeWatch edge_;
  RunStart start_;
  FailedSaves failures_;
};

}  // namespace

void finish_run(const RunCommand& command, Universe& universe, bool stands_for_plane) {
  Run(command, universe, stands_for_plane).finish();
}

}  // namespace golad::cli
