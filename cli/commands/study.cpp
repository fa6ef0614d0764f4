#include "commands/study.h"
#include "cli/commands/commands.h"
#include "cli/options/distributed.h"
#include "cli/output/results.h"
#include "core/base/error.h"
#include "core/cluster/shared_study.h"
#include "core/study/report.h"
#include "core/study/study.h"

namespace golad::cli {
namespace {

struct StudyCommand : StudyRequest {
  bool distributed = false;
  bool json = false;
};

void describe(Options& options, StudyCommand& command) {
  options.set_help("Let the AI play itself, to measure what moving first is worth",
                   "Examples:\n  golad study --preset ios,web --swap off,on --games 200\n"
                   "  golad study --size 8x8,12x12 --level skilled,expert --resume my.study "
                   "--plot my.svg");
  commands::describe(options, command);
  add_distributed(options, "share the games among the ranks", command.distributed);
  add_json(options, command.json);
}

void study_on_ranks(const StudyRequest& command, const ShowResult<Findings>& show) {
  Findings grid;
  const auto prepare = [&](cluster::Ranks& ranks) {
    if (command.show) throw BadInput("--show plays nothing, so it has nothing to distribute");
    if (ranks.leads()) check_outputs(command);
    grid = grid_of(command);
    study::check_trials(grid);
  };
  run_on_ranks(prepare, [&](cluster::Ranks& ranks) {
    const PlayMatchups play = [&](std::span<study::Finding> findings, const WorkContext& context) {
      cluster::play_matchups(ranks, findings, command.games,
                             threads_of_rank(ranks, command.threads), context);
    };
    ranks.leads() ? play_and_report(command, play, terminal(), show) : play(grid, WorkContext());
  });
}

void execute(const StudyCommand& command) {
  const auto show = [&](const Findings& findings) {
    command.json ? print_json(document_of(findings)) : study::write_table(findings, print_text);
  };
  command.distributed ? study_on_ranks(command, show)
                      : commands::execute(command, terminal(), show);
}

}  // namespace

Job study_command(Options& options) { return job_of<StudyCommand>(options); }

}  // namespace golad::cli
