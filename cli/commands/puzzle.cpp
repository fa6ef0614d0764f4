#include "commands/puzzle.h"

#include <fmt/core.h>

#include <utility>

#include "cli/commands/commands.h"
#include "cli/commands/play/terminal_board.h"
#include "cli/commands/play/terminal_view.h"
#include "cli/output/results.h"
#include "cli/output/terminal.h"
#include "commands/rating.h"
#include "core/base/error.h"
#include "core/io/text.h"
#include "core/platform/console.h"
#include "core/puzzle/puzzle_file.h"
#include "core/rating/practice.h"

namespace golad::cli {

namespace {

constexpr std::string_view kPuzzleHelp = R"(A line is a whole turn. Join several actions with +.
  kill x,y             kill any live cell
  birth x,y a,b c,d    give birth at x,y, paid for with two cells of your own
  pass                 spend nothing
  try ACTIONS          show the board after these, without playing them
  hint                 the cell to look at
  solution, quit, help
A dot in a cell, or a + or - before it, shows what the next generation makes of it.
)";

void print_puzzle_board(const Game& game) {
  fmt::print("\n");
  print_game(game, game.settings().size.center());
}

void print_puzzle_goal(const puzzle::Puzzle& puzzle) {
  fmt::print("Puzzle {}, rated {}. {}\n", puzzle.number, puzzle.rating, goal_of(puzzle));
  if (puzzle.record.settings.passing == Passing::Bank)
    fmt::print("An action that is not spent is banked for a later turn.\n");
}

/// Plays the turns, and shows the board after each.
void play_out(Game game, const std::vector<Turn>& turns) {
  for (const Turn& turn : turns) {
    fmt::print("\n{} plays {}.\n", capitalized(name_of(game.standing().color_to_move())),
               to_string(turn));
    play_or_refuse(game, turn);
    print_puzzle_board(game);
  }
}

void print_puzzle_themes(const puzzle::Puzzle& puzzle) {
  for (const puzzle::Theme theme : puzzle.themes)
    fmt::print("  {:<16}{}\n", name_of(theme), description_of(theme));
}

void print_puzzle_table(const std::vector<puzzle::Puzzle>& puzzles) {
  fmt::print("number  rating  board  turns  themes\n");
  for (const puzzle::Puzzle& each : puzzles) {
    fmt::print("{:>6}  {:>6}  {:>5}  {:>5}  {}\n", each.number, each.rating,
               to_string(each.record.settings.size), each.turns,
               join(puzzle::names_of(each.themes), ", "));
  }
}

/// A puzzle at the prompt. A wrong turn is refuted and taken back.
class PuzzlePrompt {
 public:
  PuzzlePrompt(PuzzleAttempt attempt, bool is_rated)
      : attempt_(std::move(attempt)), is_rated_(is_rated) {}

  void run() {
    fmt::print("{}", kPuzzleHelp);
    show();
    while (!is_over_) {
      const std::optional line = ask_for_line(name_of(attempt_.game().standing().color_to_move()));
      if (!line) return;
      try {
        obey(*line);
      } catch (const BadInput& error) {
        print_refusal(error);
      }
    }
  }

 private:
  void show() const {
    print_puzzle_board(attempt_.game());
    print_puzzle_goal(attempt_.puzzle());
  }

  void obey(std::string_view text) {
    const TypedLine line(text);
    if (line.quits()) {
      is_over_ = true;
    } else if (line.word == "help" || line.word == "?") {
      fmt::print("{}", kPuzzleHelp);
    } else if (line.word == "hint") {
      print_hint();
      count_try(false);
    } else if (line.word == "solution") {
      play_out(replay(attempt_.puzzle().record), attempt_.puzzle().solution);
      count_try(false);
      finish();
    } else if (line.word == "try") {
      Game game = attempt_.game();
      const ai::ThinkRequest request;
      TerminalView(game, request, "").obey(line);
    } else if (!line.word.empty()) {
      play(parse_turn(text));
    }
  }

  void print_hint() const {
    const Turn turn = hint(attempt_.puzzle(), attempt_.played(), terminal().interruptible());
    if (turn.actions.empty()) return fmt::print("There is no hurry.\n");
    fmt::print("Look at {}.\n", to_string(turn.actions.front().target));
  }

  void play(const Turn& turn) {
    Game before = attempt_.game();
    const auto& [kind, answer, remark] = attempt_.play(turn, terminal().interruptible());
    std::vector turns{turn};
    turns.insert(turns.end(), answer.begin(), answer.end());
    play_out(std::move(before), turns);
    fmt::print("{}\n", remark);
    if (kind != puzzle::Judgement::Kind::Right) count_try(kind == puzzle::Judgement::Kind::Solved);
    if (kind == puzzle::Judgement::Kind::Solved) finish();
    if (kind != puzzle::Judgement::Kind::Wrong) return;
    fmt::print("\nYour turn is taken back. Try another.\n");
    show();
  }

  void count_try(bool is_solved) {
    if (!is_rated_) return;
    const std::string change =
        count_for_user(rating::progress_by_puzzle(attempt_.puzzle().number, is_solved));
    if (!std::exchange(has_counted_, true)) fmt::print("{}\n", change);
  }

  void finish() {
    print_puzzle_themes(attempt_.puzzle());
    is_over_ = true;
  }

  PuzzleAttempt attempt_;
  const bool is_rated_;
  bool has_counted_ = false;
  bool is_over_ = false;
};

void print_attempt(const PuzzleAttempt& attempt) {
  print_puzzle_goal(attempt.puzzle());
  print_puzzle_board(attempt.game());
  const std::optional<puzzle::Judgement>& judgement = attempt.judgement();
  if (!judgement) return;
  const bool is_wrong = judgement->kind == puzzle::Judgement::Kind::Wrong;
  fmt::print("{}{}\n", is_wrong ? "Wrong. " : "", judgement->remark);
  for (const Turn& turn : judgement->answer) fmt::print("  {}\n", to_string(turn));
}

void print_puzzles(const PuzzleRequest& request, bool json) {
  list_puzzles(request, terminal(), [&](const std::vector<puzzle::Puzzle>& puzzles) {
    const auto describe = [](const puzzle::Puzzle& each) { return document_of(each); };
    if (json) return print_json(list_with(puzzles, describe));
    // Mined puzzles that have no file would be lost in a table.
    request.mines() && !request.output ? puzzle::write_puzzles(puzzles, print_text)
                                       : print_puzzle_table(puzzles);
  });
}

}  // namespace

Job puzzle_command(CommandSyntax& options) {
  options.set_help("Solve today's puzzle or another, or mine new ones",
                   "Examples:\n"
                   "  golad puzzle\n"
                   "  golad puzzle --theme rescue --list\n"
                   "  golad puzzle --number 12 --moves \"kill 3,1\" --json\n"
                   "  golad puzzle --mine 50 --seed 2 --output my.puzzles");
  const bool& lists = options.kept_flag("list", "List the puzzles, in place of playing one");
  const bool& json = options.json_flag();
  auto& request = options.kept_request<PuzzleRequest>();
  return [&] {
    if (lists || request.mines()) return print_puzzles(request, json);
    PuzzleAttempt attempt = attempt_puzzle(request, terminal());
    if (json) return print_json(document_of(attempt));
    if (request.moves) return print_attempt(attempt);
    // A program that plays through a pipe is not the user.
    PuzzlePrompt(std::move(attempt), !request.file && is_terminal(StandardStream::Input)).run();
    check_interrupt();
  };
}

}  // namespace golad::cli
