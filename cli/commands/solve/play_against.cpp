#include <fmt/core.h>

#include <algorithm>

#include "cli/commands/solve/terminal_solver.h"
#include "cli/output/terminal.h"
#include "core/base/error.h"
#include "core/game/rules.h"
#include "core/io/text.h"

namespace golad::cli {
namespace {

using namespace solver;

constexpr std::string_view kCommands = R"(  moves    list the legal moves
  hint     list them with their scores
  undo     take back your last move
  help, quit
)";
constexpr std::size_t kMostMovesInHint = 6;

class GameAgainstSolver {
 public:
  GameAgainstSolver(Query query, SolveSession& session)
      : query_(std::move(query)), session_(session) {}

  void run(bool solver_begins) {
    fmt::print("{}\nYou are {}. ", query_.game.name(), query_.players[solver_begins ? 1 : 0]);
    print_help();
    if (solver_begins) answer();
    show();
    while (!is_over()) {
      const std::optional line = ask_for_line("");
      try {
        if (!line || !obey(trimmed(*line))) return;
      } catch (const BadInput& error) {
        print_refusal(error);
      }
    }
  }

 private:
  void print_help() const { fmt::print("{}\n{}", query_.move_help, kCommands); }

  /// False once the person wants to stop.
  bool obey(std::string_view typed) {
    const std::string line = lowercase(typed);
    if (line == "quit" || line == "exit") return false;
    if (line == "help" || line == "?") {
      print_help();
    } else if (line == "moves") {
      for (const Choice& choice : query_.game.choices(query_.node))
        fmt::print("  {}\n", choice.move);
    } else if (line == "hint") {
      print_choices(session_.analyze(query_.node), kMostMovesInHint);
    } else if (line == "undo") {
      if (earlier_.empty()) throw BadInput("there is nothing to undo");
      take_back();
      show();
    } else if (!line.empty()) {
      play(query_.choice_named(typed));
    }
    return true;
  }

  void play(const Choice& choice) {
    earlier_.push_back(query_.node);
    query_.play(choice);
    try {
      answer();
    } catch (const BadInput&) {
      // Out of memory: it is still the person's move.
      std::swap(query_.players[0], query_.players[1]);
      take_back();
      throw;
    }
    show();
  }

  void take_back() {
    query_.node = earlier_.back();
    earlier_.pop_back();
  }

  void answer() {
    if (query_.node.is_over()) return;
    const Analysis analysis = session_.analyze(query_.node);
    if (analysis.choices.empty()) return;
    fmt::print("{} plays: {}\n", capitalized(query_.players[0]), analysis.choices[0].move);
    query_.play(analysis.choices[0]);
  }

  [[nodiscard]] bool is_repeated() const {
    const std::string now = query_.game.text(query_.node);
    const auto is_now = [&](const Node& node) { return query_.game.text(node) == now; };
    return std::ranges::count_if(earlier_, is_now) + 1 >= kOccurrencesForDraw;
  }

  [[nodiscard]] bool is_over() const {
    return query_.game.choices(query_.node).empty() || is_repeated();
  }

  void show() {
    fmt::print("\n{}\n", query_.picture(query_.node));
    flush_output();
    fmt::print("{}\n", is_repeated() ? "The same position came up three times: the game is drawn."
                                     : query_.verdict(session_.analyze(query_.node).score));
  }

  Query query_;
  SolveSession& session_;
  /// The positions in which the person has moved.
  std::vector<Node> earlier_;
};

}  // namespace

void play_against_solver(Query query, SolveSession& session, bool solver_begins) {
  GameAgainstSolver(std::move(query), session).run(solver_begins);
  check_interrupt();
}

}  // namespace golad::cli
