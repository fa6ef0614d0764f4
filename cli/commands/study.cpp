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

}  // namespace

Job study_command(CommandSyntax& options) {
  options.set_help("Let the AI play itself, to measure what moving first is worth",
                   "Examples:\n  golad study --preset ios,web --swap off,on --games 200\n"
                   "  golad study --size 8x8,12x12 --level skilled,expert --resume my.study "
                   "--plot my.svg");
  auto& request = options.kept_request<StudyRequest>();
  const bool& distributed =
      options.kept_flag("distributed", "Under mpirun: share the games among the ranks");
  const bool& json = options.json_flag();
  return [&] {
    const auto show = [&](const Findings& findings) {
      json ? print_json(document_of(findings)) : study::write_table(findings, print_text);
    };
    distributed ? study_on_ranks(request, show) : execute(request, terminal(), show);
  };
}

}  // namespace golad::cli
