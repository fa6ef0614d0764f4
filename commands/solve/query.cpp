#include "commands/solve/query.h"

#include <fmt/core.h>

#include <algorithm>

#include "commands/failed_saves.h"
#include "core/base/error.h"
#include "core/io/text.h"
#include "core/platform/atomic_file.h"
#include "core/solver/graphviz.h"

namespace golad::commands {
namespace {

using namespace solver;

Document score_document(Document first, Score score) {
  return object_with(std::move(first), {{"value", name_of(score.value())},
                                        {"plies", score.is_draw() ? Document() : score.plies()}});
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
  const bool wins = score.value() == GameValue::Win;
  if (node.is_over()) {
    return score.is_draw() ? "The game is drawn."
                           : capitalized(players[wins ? 0 : 1]) + " has won.";
  }
  return fmt::format(
      "{} is to move, and with best play {}.", capitalized(players[0]),
      score.is_draw() ? "it is a draw" : (wins ? "wins in " : "loses in ") + plies_text(score));
}

void run_query(Query query, Problem problem, const SolveOptions& options, const FrontEnd& front,
               const SolveOutput& output, const FindStrategy& find_strategy) {
  std::optional<GameGraph> drawing;
  if (options.graph) {
    at_place("option `graph`", [&] { drawing.emplace(query.game, query.node); });
    check_writable(*options.graph);
  }
  SolveSession session(std::move(problem), options, front);
  FailedSaves failures(front);
  if (drawing) {
    const std::string dot = drawing->as_dot(session.oracle(), session.stage());
    failures.attempt([&] { write_file(*options.graph, [&](const Sink& sink) { sink(dot); }); });
  }
  if (options.plays()) {
    output.play(std::move(query), session);
    session.finish();
    return failures.finish();
  }

  Solution answer;
  answer.analysis = session.analyze(query.node);
  answer.line = best_line(query.game, session.oracle(), query.node, session.stage());
  if (find_strategy) answer.strategy = find_strategy(session.oracle(), session.stage());
  session.finish();
  // A final position is in no table, and needs no search.
  answer.positions = std::max<std::uint64_t>(session.oracle().positions(), 1);
  answer.counts = session.oracle().counts();
  answer.checked = options.check;
  failures.finish([&] { output.show(query, answer); });
}

Document document_of(std::string_view move, Score score) {
  return score_document(object_with({{"move", move}}), score);
}

Document document_of(const Query& query, const Solution& solution) {
  const auto name = [](const RatedChoice& choice) { return choice.move; };
  const auto rated = [](const RatedChoice& choice) {
    return document_of(choice.move, choice.score);
  };
  Document table;
  if (const auto& counts = solution.counts) {
    table = object_with({{"final", counts->finals},
                         {"wins", counts->wins},
                         {"losses", counts->losses},
                         {"draws", counts->draws},
                         {"longest_win", counts->longest_win}});
  }
  Document all = object_with(score_document(object_with({}), solution.analysis.score),
                             {{"best", list_with(solution.analysis.best(), name)},
                              {"positions", solution.positions},
                              {"game", query.game.name()},
                              {"position", query.game.text(query.node)},
                              {"moves", list_with(solution.analysis.choices, rated)},
                              {"line", list_with(solution.line)},
                              {"table", table},
                              {"checked", solution.checked}});
  if (solution.strategy) all.add("strategy", solution.strategy);
  return all;
}

Document document_of(const StartsSolution& solution) {
  return object_with({{"starts", solution.starts()},
                      {"first_wins", solution.first_wins.starts},
                      {"draws", solution.draws.starts},
                      {"second_wins", solution.second_wins.starts}});
}

std::vector<std::string> numbers_in(std::string_view text) {
  std::string digits(text);
  // A minus sign stays, so that a negative number is not taken for another.
  std::ranges::replace_if(
      digits, [](char letter) { return !is_digit(letter) && letter != '-'; }, ' ');
  const std::vector numbers = split(digits);
  return {numbers.begin(), numbers.end()};
}

}  // namespace golad::commands
