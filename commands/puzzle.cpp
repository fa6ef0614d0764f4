#include "commands/puzzle.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "commands/failed_saves.h"
#include "commands/options/common_options.h"
#include "commands/rating.h"
#include "core/base/error.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"
#include "core/platform/atomic_file.h"
#include "core/platform/calendar.h"
#include "core/puzzle/link.h"
#include "core/puzzle/puzzle_file.h"
#include "core/rating/practice.h"

namespace golad::commands {

namespace {

using Puzzles = std::vector<puzzle::Puzzle>;

constexpr std::uint64_t kMostMined = 100'000;
/// By `Judgement::Kind`.
constexpr std::array kPuzzleVerdicts{"solved", "right", "wrong"};

std::chrono::sys_days parse_date(std::string_view text) {
  if (text.size() == 10 && text[4] == '-' && text[7] == '-') {
    const std::optional year = parse_number<std::uint16_t>(text.substr(0, 4));
    const std::chrono::year_month_day date =
        std::chrono::year{year.value_or(0)} /
        parse_number<std::uint8_t>(text.substr(5, 2)).value_or(0) /
        parse_number<std::uint8_t>(text.substr(8, 2)).value_or(0);
    if (year && date.ok()) return date;
  }
  fail_expecting("a date such as 2027-01-31", text);
}

Puzzles read_puzzle_file(const std::string& file, const FrontEnd& front) {
  const auto loading = front.exit_on_interrupt();
  Puzzles puzzles = puzzle::read_puzzles(TextReader(file));
  for (const puzzle::Puzzle& each : puzzles) check_solution(each);
  return puzzles;
}

/// The set, or its puzzles of the theme.
Puzzles puzzles_to_choose_from(const PuzzleRequest& request, const FrontEnd& front) {
  if (request.output) throw BadInput("option `output` goes with option `mine`");
  const std::span shipped = puzzle::shipped_puzzles();
  Puzzles puzzles = request.file ? read_puzzle_file(*request.file, front)
                                 : Puzzles(shipped.begin(), shipped.end());
  if (!request.theme) return puzzles;
  std::erase_if(puzzles, [&](const puzzle::Puzzle& each) {
    return std::ranges::count(each.themes, *request.theme) == 0;
  });
  if (puzzles.empty())
    throw BadInput(fmt::format("no puzzle there has the theme {}", name_of(*request.theme)));
  return puzzles;
}

Document list_of_turns(const std::vector<Turn>& turns) {
  return list_with(turns, [](const Turn& turn) { return to_string(turn); });
}

}  // namespace

Game PuzzleAttempt::game() const { return game_after(puzzle_, played_); }

const puzzle::Judgement& PuzzleAttempt::play(const Turn& turn, const WorkContext& context) {
  if (const auto foul = game().play(turn))
    throw BadInput(fmt::format("{} is illegal: {}", in_quotes(to_string(turn)), to_string(*foul)));
  std::vector turns = played_;
  turns.push_back(turn);
  const puzzle::Judgement& judgement = judgement_.emplace(judge(puzzle_, turns, context));
  if (judgement.kind != puzzle::Judgement::Kind::Wrong) {
    turns.insert(turns.end(), judgement.answer.begin(), judgement.answer.end());
    played_ = std::move(turns);
  }
  return judgement;
}

void describe(OptionTable& options, PuzzleRequest& request) {
  options.add_text("file", "FILE", "Mined puzzles, in place of the shipped ones", request.file);
  options.add_value("number", "N", "This puzzle, or that of a link, in place of today's",
                    request.number, [](std::string_view text) -> std::int64_t {
                      const std::optional linked = puzzle::number_in_link(text);
                      return linked ? *linked : parse_integer(text, 0, INT64_MAX);
                    });
  options.add_value("date", "YYYY-MM-DD", "That day's puzzle", request.date, parse_date);
  options.exclude({"number"});
  options.add_value("theme", "NAME", "One at your level with this tactic, such as rescue",
                    request.theme, puzzle::parse_theme);
  options.suggest(puzzle::names_of(puzzle::kThemes));
  options.exclude({"number"});
  options.add_text("moves", "TURNS", "Judge these turns of yours and stop; ; parts them",
                   request.moves);
  options.begin_group("Mining");
  options.add_count("mine", "Find and prove so many new puzzles in self-play", request.mining.count,
                    1, kMostMined);
  options.exclude({"file", "number", "date", "theme", "moves"});
  add_seed(options, "Which games (1, which gives the shipped puzzles)", request.mining.seed);
  add_threads(options, request.mining.threads, "Games at once (one a core)");
  options.add_text("o,output", "FILE", "Save the mined puzzles", request.output);
}

PuzzleAttempt attempt_puzzle(const PuzzleRequest& request, const FrontEnd& front) {
  const Puzzles set = puzzles_to_choose_from(request, front);
  const bool suits_user = request.theme && !request.date && !request.file;
  PuzzleAttempt attempt(
      request.number ? puzzle::puzzle_numbered(set, *request.number)
      : suits_user   ? puzzle::puzzle_numbered(next_puzzle(progress_of_user(), request.theme))
                     : puzzle::puzzle_for_day(set, request.date.value_or(today())));
  const std::string moves = request.moves.value_or("");
  for (const std::string_view move : split(moves, ";\n")) {
    if (trimmed(move).empty()) continue;
    if (attempt.play(parse_turn(move), front.interruptible()).kind ==
        puzzle::Judgement::Kind::Wrong)
      break;
  }
  return attempt;
}

void list_puzzles(const PuzzleRequest& request, const FrontEnd& front,
                  const ShowResult<Puzzles>& show) {
  if (request.number || request.date || request.moves)
    throw BadInput("option `number`, option `date` and option `moves` are for one puzzle");
  if (!request.mines()) return show(puzzles_to_choose_from(request, front));
  if (request.output) check_writable(*request.output);
  const Puzzles mined = mine_puzzles(request.mining, front.interruptible_stage("mining"));
  if (mined.empty()) throw Interrupted(kNothingChanged);
  FailedSaves failures(front);
  const auto write = [&](const Sink& sink) { puzzle::write_puzzles(mined, sink); };
  if (request.output) failures.attempt([&] { write_file(*request.output, write); });
  failures.finish([&] { show(mined); });
  if (std::ssize(mined) < request.mining.count)
    throw Interrupted("interrupted after " + counted(mined.size(), "puzzle"));
}

Document document_of(const puzzle::Puzzle& puzzle) {
  return object_with({{"number", puzzle.number},
                      {"rating", puzzle.rating},
                      {"themes", list_with(puzzle::names_of(puzzle.themes))},
                      {"turns", puzzle.turns},
                      {"goal", goal_of(puzzle)},
                      {"width", puzzle.record.settings.size.width},
                      {"height", puzzle.record.settings.size.height},
                      {"record", to_string(puzzle.record)},
                      {"solution", list_of_turns(puzzle.solution)}});
}

Document document_of(const PuzzleAttempt& attempt) {
  const std::optional<puzzle::Judgement>& judgement = attempt.judgement();
  if (!judgement) return document_of(attempt.puzzle());
  return object_with(document_of(attempt.puzzle()),
                     {{"verdict", kPuzzleVerdicts[static_cast<int>(judgement->kind)]},
                      {"remark", judgement->remark},
                      {"answer", list_of_turns(judgement->answer)},
                      {"played", list_of_turns(attempt.played())}});
}

}  // namespace golad::commands
