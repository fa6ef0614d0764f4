#include <fmt/core.h>
#include "cli/commands/solve/terminal_solver.h"
#include "core/io/text.h"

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

}  // namespace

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

void print_solution(const Query& query, const Solution& solution) {
  fmt::print("{}\n\n{}\n", query.game.name(), query.picture(query.node));
  fmt::print("{}\n", query.verdict(solution.analysis.score));
  if (solution.strategy) fmt::print("{}\n", *solution.strategy);
  if (query.node.is_over()) return;

  fmt::print("\n");
  print_choices(solution.analysis, kMostMovesListed);
  fmt::print("\n");
  print_row("a best line", solution.line);
  const auto& counts = solution.counts;
  print_row("positions", with_commas(solution.positions) + (counts ? "" : " searched"));
  if (counts && counts->open() > 0) {
    print_row("not final", fmt::format("{}: {} won, {} lost and {} drawn for the player to move",
                                       with_commas(counts->open()), with_commas(counts->wins),
                                       with_commas(counts->losses), with_commas(counts->draws)));
    if (counts->wins > 0) {
      print_row("longest", to_string(Score::win_in(static_cast<int>(counts->longest_win))));
    }
  }
  if (solution.checked) print_row("check", "every score follows from those of its successors");
}

void print_starts(const StartsSolution& solution) {
  fmt::print("{}\n{} mirrored starts, and {} positions{}\n\n", solution.game,
             with_commas(solution.starts()), with_commas(solution.positions),
             solution.method == SolveMethod::Search ? " searched" : "");
  for (const auto& [outcome, label] : {std::pair{solution.first_wins, "first player wins"},
                                       {solution.draws, "draw"},
                                       {solution.second_wins, "second player wins"}}) {
    fmt::print("{:<18} {:>10} {:>7.2f}%{}\n", label, with_commas(outcome.starts),
               100.0 * static_cast<double>(outcome.starts) / static_cast<double>(solution.starts()),
               outcome.starts > 0 ? "   such as " + outcome.example : "");
  }
  if (solution.checked)
    fmt::print("\nChecked: every score follows from those of its successors.\n");
}

}  // namespace golad::cli
