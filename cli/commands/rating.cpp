#include "commands/rating.h"

#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/output/results.h"
#include "cli/output/terminal.h"
#include "core/io/text.h"
#include "core/platform/calendar.h"
#include "core/rating/practice.h"

namespace golad::cli {
namespace {

void print_ratings(const rating::PlayerProgress& progress) {
  using enum rating::Outcome;
  fmt::print("kind           rating   won  drawn   lost  next\n");
  for (const rating::Discipline discipline : rating::kDisciplines) {
    const rating::RatingHistory history(progress, discipline);
    const std::string next =
        discipline == rating::Discipline::Puzzles
            ? fmt::format("golad puzzle --number {}", next_puzzle(progress))
            : fmt::format("golad play {}--seats human,rank{}",
                          discipline == rating::Discipline::Conquest ? "--preset conquest " : "",
                          rank_of(even_rank(history.rating.value, discipline)));
    fmt::print("{:<9} {:>5.0f} ± {:>3.0f} {:>5} {:>6} {:>6}  {}\n", name_of(discipline),
               history.rating.value, 2 * history.rating.deviation, history.count_of(Win),
               history.count_of(Draw), history.count_of(Loss), next);
  }
  fmt::print("Your streak of daily puzzles is {}.\n", counted(progress.streak(today()), "day"));
}

}  // namespace

Job rating_command(CommandSyntax& options) {
  options.set_help("Show your ratings, or move them to another machine",
                   "Examples:\n  golad rating\n  golad rating --export-to golad.progress");
  auto& request = options.kept_request<RatingRequest>();
  const bool& json = options.json_flag();
  return [&] {
    const rating::PlayerProgress progress = execute(request, terminal());
    json ? print_json(document_of(progress)) : print_ratings(progress);
  };
}

}  // namespace golad::cli
