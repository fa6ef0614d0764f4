#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/options/distributed.h"
#include "cli/output/results.h"
#include "cli/output/terminal.h"
#include "commands/options/common_options.h"
#include "commands/run/command.h"
#include "core/base/error.h"
#include "core/cluster/shared_board.h"

namespace golad::cli {
namespace {

void print_table(const RunReport& report) {
  std::string by_color;
  for (const Cell cell : kLiveCells) {
    if (report.colors == 1 || report.population[cell] == 0) continue;
    by_color += fmt::format("{}{} {}", by_color.empty() ? "" : ", ", name_of(cell),
                            with_commas(report.population[cell]));
  }
  if (report.population.dying > 0)
    by_color = "and " + with_commas(report.population.dying) + " dying";
  fmt::print("board       {}\n", report.board_text());
  fmt::print("generation  {}\n", with_commas(report.generation));
  fmt::print("population  {}{}\n", with_commas(report.population.total()),
             by_color.empty() ? "" : " (" + by_color + ")");
  fmt::print("checksum    {}\n", report.checksum);
  fmt::print("backend     {} ({})\n", name_of(report.backend),
             device_text(report.device, report.hardware));
  if (report.run.generations > 0) fmt::print("speed       {}\n", report.speed_text());
}

void run_distributed(const RunRequest& command, const ShowResult<RunReport>& show) {
  OpenedPattern start;
  Size size;
  std::shared_ptr<cluster::SharedBoard> board;
  const auto prepare = [&](cluster::Ranks& ranks) {
    if (ranks.leads()) check_run(command);
    BoardSource source = command.source;
    source.shows_progress = ranks.leads();
    source.options.choose_rows = [&](Size whole) {
      size = whole;
      const Rect rows = cluster::rows_of_rank(size, ranks.rank(), ranks.count());
      return rows.empty() ? Rect{0, 0, size.width, 1} : rows;
    };
    start = open_distributed_start(command, source, terminal());
    if (ranks.leads() && command.golly_rule_folder)
      save_golly_rule(*command.golly_rule_folder, start, terminal());
    BackendOptions options = reporting_to(terminal(), command.backend);
    options.threads = threads_of_rank(ranks, options.threads);
    options.device.turn = ranks.local_rank();
    options.generations = command.generations;
    if (!ranks.leads()) options.note = BackendOptions().note;
    board = std::make_shared<cluster::SharedBoard>(
        ranks, size, start.kinds(),
        cluster::Band(ranks, size, start.take_board(), start.automaton(), loader_of(options)));
  };
  run_on_ranks(prepare, [&](cluster::Ranks& ranks) {
    if (!ranks.leads()) return board->serve();
    lead_and_dismiss(
        [&] {
          Universe universe(board, {size, start.colors(), start.automaton()}, start.generation(),
                            start.notes());
          finish_run(command, universe, start.is_sized_by_margin, terminal(), show);
        },
        [&] { board->dismiss(); });
  });
}

}  // namespace

Job run_command(CommandSyntax& options) {
  options.set_help("Step a board and report how it came out",
                   "Examples:\n"
                   "  golad run --pattern acorn --generations 5206\n"
                   "  golad run --pattern glider-gun --generations 1e9 --output later.mc\n"
                   "  golad run --random --size 512x512 --generations 1000 --output soup.png");
  auto& request = options.kept_request<RunRequest>();
  const bool& json = options.json_flag();
  options.begin_group("Long runs");
  options.add_flag("distributed", "Under mpirun: share the board among the ranks",
                   request.distributed);
  return [&] {
    if (request.pipes_board() && json)
      throw BadInput("--output - and --json would share standard output; leave out one");
    const auto show = [&](const RunReport& report) {
      json ? print_json(document_of(report)) : print_table(report);
    };
    request.distributed ? run_distributed(request, show) : execute(request, terminal(), show);
  };
}

}  // namespace golad::cli
