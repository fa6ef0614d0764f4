#include "cli/commands/solve/query.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/commands/solve/solve_json.h"
#include "cli/output/failed_saves.h"
#include "core/base/error.h"
#include "core/io/text.h"
#include "core/platform/atomic_file.h"
#include "core/solver/graphviz.h"

namespace golad::cli {
namespace {

using namespace solver;

constexpr std::size_t kLineWidth = 100;
constexpr std::size_t kLabelWidth = 20;
constexpr std::size_t kMostMovesListed = 12;

/// A label, and items that go on under each other where a line is full.
void print_row(std::string_view label, std::span<const std::string> items) {
  std::string line = fmt::format("{:<{}}", label, kLabelWidth);
  for (const std::string& item : items) {
    if (line.size() + item.size() + 2 > kLineWidth && line.size() > kLabelWidth) {
      fmt::print("{}\n", line);
      line.assign(kLabelWidth, ' ');
    }
    line += fmt::format("{}{}{}", line.size() > kLabelWidth ? " " : "", item,
                        &item == &items.back() ? "" : ";");
  }
  fmt::print("{}\n", line);
}

void print_row(std::string_view label, const std::string& text) { print_row(label, {&text, 1}); }

void print_answer(const Query& query, const Answer& answer) {
  fmt::print("{}\n\n{}\n", answer.game, query.picture(query.node));
  fmt::print("{}\n", query.verdict(answer.analysis.score));
  if (answer.strategy) fmt::print("{}\n", *answer.strategy);
  if (query.node.is_over()) return;

  fmt::print("\n");
  print_choices(answer.analysis, kMostMovesListed);
  fmt::print("\n");
  print_row("a best line", answer.line);
  const auto& census = answer.census;
  print_row("positions", with_commas(answer.positions) + (census ? "" : " searched"));
  if (census && census->open() > 0) {
    print_row("not final", fmt::format("{}: {} won, {} lost and {} drawn for the player to move",
                                       with_commas(census->open()), with_commas(census->wins),
                                       with_commas(census->losses), with_commas(census->draws)));
    if (census->wins > 0) {
      print_row("longest", to_string(Score::win_in(static_cast<int>(census->longest_win))));
    }
  }
  if (answer.checked) print_row("check", "every score follows from those of its successors");
}

}  // namespace

Choice Query::choice_named(std::string_view text) const {
  if (node.is_over()) throw BadInput("the game is over");
  const std::string essence = essence_of_move(text);
  const std::vector choices = game.choices(node);
  for (const Choice& choice : choices) {
    if (essence_of_move(choice.move) == essence) return choice;
  }
  throw BadInput(fmt::format("{} is not a legal move{}", in_quotes(trimmed(text)),
                             choices.empty() ? "" : "; one that is: " + choices[0].move));
}

void Query::play(const Choice& choice) {
  node = choice.next;
  std::swap(players[0], players[1]);
}

void Query::play_moves(const std::optional<std::string>& moves) {
  if (!moves) return;
  int number = 0;
  for (const std::string_view move : split(*moves, ";\n")) {
    if (trimmed(move).empty()) continue;
    play(at_place(fmt::format("move {}", ++number), [&] { return choice_named(move); }));
  }
}

std::string Query::verdict(Score score) const {
  const bool wins = score.value() == Value::Win;
  if (node.is_over()) {
    return score.is_draw() ? "The game is drawn."
                           : capitalized(players[wins ? 0 : 1]) + " has won.";
  }
  return fmt::format(
      "{} is to move, and with best play {}.", capitalized(players[0]),
      score.is_draw() ? "it is a draw" : (wins ? "wins in " : "loses in ") + plies_text(score));
}

void print_choices(const Analysis& analysis, std::size_t most_on_a_line) {
  const std::vector<RatedChoice>& choices = analysis.choices;
  for (auto first = choices.begin(); first != choices.end();) {
    const Score score = first->score;
    std::vector<std::string> moves;
    for (; first != choices.end() && first->score == score; ++first) moves.push_back(first->move);
    if (const std::size_t count = moves.size(); count > most_on_a_line) {
      moves.resize(most_on_a_line);
      moves.back() = fmt::format("and {} more", count - most_on_a_line + 1);
    }
    print_row(to_string(score), moves);
  }
}

void run_query(Query query, Problem problem, const SolveOptions& options,
               const FindStrategy& find_strategy) {
  std::optional<GameGraph> drawing;
  if (options.graph) {
    at_place("--graph", [&] { drawing.emplace(query.game, query.node); });
    check_writable(*options.graph);
  }
  SolveSession session(std::move(problem), options);
  FailedSaves failures;
  if (drawing) {
    session.consult([&](Oracle& oracle, const Resources& resources) {
      const std::string dot = drawing->as_dot(oracle, resources);
      failures.attempt([&] { write_file(*options.graph, [&](const Sink& sink) { sink(dot); }); });
    });
  }
  if (options.play || options.solver_begins) {
    play_against_solver(std::move(query), session, options.solver_begins);
    session.finish();
    return failures.finish();
  }

  Answer answer;
  answer.game = query.game.name();
  answer.position = query.game.text(query.node);
  answer.analysis = session.analyze(query.node);
  session.consult([&](Oracle& oracle, const Resources& resources) {
    answer.line = best_line(query.game, oracle, query.node, resources);
    if (find_strategy) answer.strategy = find_strategy(oracle, resources);
  });
  session.finish();
  // A final position is in no table, and needs no search.
  answer.positions = std::max<std::uint64_t>(session.oracle().positions(), 1);
  answer.census = session.oracle().census();
  answer.checked = options.check;
  failures.finish([&] { options.json ? print_json(answer) : print_answer(query, answer); });
}

std::vector<std::string> numbers_in(std::string_view text) {
  std::string digits(text);
  // A minus sign stays, so that a negative number is not taken for another.
  std::ranges::replace_if(
      digits, [](char letter) { return !is_digit(letter) && letter != '-'; }, ' ');
  const std::vector numbers = split(digits);
  return {numbers.begin(), numbers.end()};
}

}  // namespace golad::cli
