#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "commands/solve/games.h"
#include "core/io/text.h"
#include "core/solver/games/nim.h"

namespace golad::commands {
namespace {

using namespace solver;

/// "2, 6, 10, … 30". The dots stand only for steps that are all alike.
std::string list_of(const Keys& numbers) {
  constexpr std::size_t kBeforeDots = 3;
  bool shorten = numbers.size() > kBeforeDots + 2;
  for (std::size_t at = 2; at < numbers.size(); ++at) {
    shorten = shorten && numbers[at] - numbers[at - 1] == numbers[1] - numbers[0];
  }
  std::string text = std::to_string(numbers[0]);
  for (std::size_t at = 1; at < (shorten ? kBeforeDots : numbers.size()); ++at) {
    text += fmt::format(", {}", numbers[at]);
  }
  return shorten ? fmt::format("{}, … {}", text, numbers.back()) : text;
}

/// Whoever stops at a number that is lost for the next player wins.
std::string strategy_of(const ThirtyOne& rules, Oracle& oracle, const Resources& resources) {
  Keys counts(rules.target - 1);
  std::iota(counts.begin(), counts.end(), 1);
  const std::vector scores = oracle.scores(counts, resources);
  std::erase_if(counts, [&](Key count) { return scores[count - 1].value() != GameValue::Loss; });
  if (!counts.empty()) return fmt::format("To win, stop at {}.", list_of(counts));
  return rules.passing ? fmt::format("Pass rather than say {}.", rules.target)
                       : "The first number loses.";
}

}  // namespace

void describe(OptionTable& options, ThirtyOneRequest& request) {
  options.begin_group("Game");
  options.add_count("target", "The number that loses (31)", request.rules.target, 1,
                    ThirtyOne::kGreatestTarget);
  options.add_count("max-step", "The most numbers in a turn (3)", request.rules.max_step, 1,
                    ThirtyOne::kGreatestTarget);
  options.add_flag("pass", "Allow a turn with no number", request.rules.passing);
  add_solve_options(options, request.solve);
}

void execute(const ThirtyOneRequest& request, const FrontEnd& front, const SolveOutput& output) {
  const GameOf game(request.rules);
  Query query{game, game.node_of(0)};
  query.picture = [&](const Node& node) {
    return fmt::format("  The count is {}.\n", game.text(node));
  };
  query.essence_of_move = [](std::string_view text) {
    const std::vector numbers = numbers_in(text);
    // People also type all the numbers that they say.
    const auto skips = [](const std::string& a, const std::string& b) {
      return std::to_string(parse_number<std::uint32_t>(a).value_or(0) + 1) != b;
    };
    const bool counts =
        !numbers.empty() && std::ranges::adjacent_find(numbers, skips) == numbers.end();
    return counts ? numbers.back() : lowercase(trimmed(text));
  };
  query.move_help = request.rules.passing ? "Type the number that you stop at, or pass."
                                          : "Type the number that you stop at.";
  const Problem problem = Problem::from(game, query.node);
  query.play_moves(request.solve.moves);
  run_query(query, problem, request.solve, front, output,
            [&](Oracle& oracle, const Resources& resources) {
              return strategy_of(request.rules, oracle, resources);
            });
}

void describe(OptionTable& options, NimRequest& request) {
  options.add_repeated("HEAPS", "", "How many objects each heap has", [&](const std::string& text) {
    for (const std::string_view heap : split(text, ", ")) {
      request.heaps.push_back(static_cast<int>(parse_count(heap, 0, Nim::kLargestHeap)));
    }
  });
  options.begin_group("Game");
  options.add_flag("misere", "The last object loses", request.misere);
  add_solve_options(options, request.solve);
}

void execute(const NimRequest& request, const FrontEnd& front, const SolveOutput& output) {
  const GameOf game(Nim(request.heaps, request.misere));
  Query query{game, game.node_of(game.rules().start())};
  query.picture = [&](const Node& node) {
    constexpr int kMostDrawn = 40;
    std::string text;
    for (std::size_t heap = 0; heap < request.heaps.size(); ++heap) {
      const int objects = GameOf<Nim>::position_of(node)[heap];
      text += fmt::format("  heap {:<2} {:>4}", heap + 1, objects);
      if (objects > 0 && objects <= kMostDrawn) text += "  " + std::string(objects, '|');
      text += '\n';
    }
    return text;
  };
  query.essence_of_move = [](std::string_view text) {
    std::vector numbers = numbers_in(text);
    if (lowercase(trimmed(text)).starts_with("heap")) std::ranges::reverse(numbers);
    return numbers.size() == 2 ? numbers[0] + ' ' + numbers[1] : "";
  };
  query.move_help = R"(Type "take 2 from heap 1", or only "2 1".)";
  const Problem problem = Problem::from(game, query.node);
  query.play_moves(request.solve.moves);
  run_query(query, problem, request.solve, front, output);
}

void describe(OptionTable& options, ShogiRequest& request) {
  options.begin_group("Game");
  options.add(
      "position", "TEXT",
      "Ranks from the top, pieces in hand, and who moves.\nThe first player has the capitals",
      [&](const std::string& text) {
        request.position = dobutsu::parse_position(text, request.variant);
      });
  add_solve_options(options, request.solve);
}

void execute(const ShogiRequest& request, const FrontEnd& front, const SolveOutput& output) {
  const dobutsu::Variant variant = request.variant;
  const dobutsu::DobutsuPosition& position = request.position;
  using dobutsu::Rules;
  const GameOf game(Rules(variant, position));
  Query query{game, game.node_of(position)};
  if (position.mover == 1) std::swap(query.players[0], query.players[1]);
  query.picture = [&](const Node& node) {
    return picture(GameOf<Rules>::position_of(node), variant);
  };
  query.essence_of_move = dobutsu::essence_of_move;
  query.move_help = fmt::format(
      "The first player has the capitals.\n{}\n"
      "Type a move as b3b2, and a drop as G*a2.",
      legend(variant));
  if (!position.has_all_pieces()) front.tell("note: pieces are missing, so this is " + game.name());
  // With all the pieces, one table serves every position.
  const Problem problem = Problem::from(
      game, position.has_all_pieces() ? game.node_of(dobutsu::start_position()) : query.node);
  query.play_moves(request.solve.moves);
  run_query(query, problem, request.solve, front, output);
}

}  // namespace golad::commands
