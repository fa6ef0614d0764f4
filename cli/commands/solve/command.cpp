#include "cli/commands/commands.h"
#include "cli/commands/solve/terminal_solver.h"
#include "cli/output/results.h"
#include "commands/solve/games.h"
#include "core/base/error.h"

namespace golad::cli {
namespace {

SolveOutput output_to_terminal(bool json, bool solver_begins) {
  const auto show = [=](const Query& query, const Solution& solution) {
    json ? print_json(document_of(query, solution)) : print_solution(query, solution);
  };
  const auto show_starts = [=](const StartsSolution& solution) {
    json ? print_json(document_of(solution)) : print_starts(solution);
  };
  const auto play = [=](Query query, SolveSession& session) {
    play_against_solver(std::move(query), session, solver_begins);
  };
  return {show, show_starts, play};
}

template <class Request>
void add_game(CommandSyntax& options, const std::string& name, const Request& usual,
              const std::string& summary, const std::string& examples) {
  options.add_command(name, [&](CommandSyntax& game) -> Job {
    game.set_help(summary, examples);
    Request& request = game.kept_request(usual);
    const bool& json = game.json_flag();
    game.exclude({"play", "play-second"});
    return [&] {
      execute(request, terminal(), output_to_terminal(json, request.solve.solver_begins));
    };
  });
}

}  // namespace

Job solve_command(CommandSyntax& options) {
  options.set_help(
      "Who wins a small game with best play, and how",
      "Examples:\n  golad solve nim 3 4 5\n  golad solve golad --size 4x4\n"
      "  golad solve twelve-janggi --play\n\ngolad solve GAME --help describes a game.");
  add_game(options, "thirty-one", ThirtyOneRequest(),
           "Count upwards in turns; whoever says 31 loses",
           "Examples:\n  golad solve thirty-one --graph counts.dot\n"
           "  golad solve thirty-one --target 100 --max-step 10 --play");
  add_game(options, "nim", NimRequest(), "Take any number from one heap; the last object wins",
           "Examples:\n  golad solve nim 3 4 5\n  golad solve nim 1 3 5 7 --misere --play");
  add_game(
      options, "golad", SmallGoladRequest(),
      "The Game of Life and Death on up to 30 cells: one position, or every mirrored start",
      "Examples:\n  golad solve golad --size 4x4\n  golad solve golad start.rle --passing free\n"
      "  golad solve golad --position \"AA../AA../..BB/..BB\"\n"
      "  golad solve golad --size 5x5 --play");
  ShogiRequest shogi;
  add_game(options, "dobutsu", shogi,
           "Dobutsu Shogi: lion, giraffe, elephant and chick on twelve squares",
           "Examples:\n  golad solve dobutsu\n"
           "  golad solve dobutsu --position \"gle/.C./.../ELG C second\"");
  shogi.variant = solver::dobutsu::Variant::TwelveJanggi;
  add_game(options, "twelve-janggi", shogi,
           "Twelve Janggi: Dobutsu Shogi with no drops on the far rank",
           "Examples:\n  golad solve twelve-janggi --play\n"
           "  golad solve twelve-janggi --position \"gkm/.P./.../MKG P second\"");
  return [] { throw BadInput("name a game: thirty-one, nim, golad, dobutsu or twelve-janggi"); };
}

}  // namespace golad::cli
