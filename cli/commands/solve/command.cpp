#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "cli/commands/commands.h"
#include "cli/commands/solve/query.h"
#include "cli/output/terminal.h"
#include "core/base/error.h"
#include "core/io/text.h"
#include "core/solver/games/dobutsu.h"
#include "core/solver/games/nim.h"
#include "core/solver/games/thirty_one.h"

namespace golad::cli {
namespace {

using namespace solver;

struct ThirtyOneCommand {
  ThirtyOne rules;
  SolveOptions solve;
};

void describe(Options& options, ThirtyOneCommand& command) {
  options.set_help("Count upwards in turns; whoever says 31 loses",
                   "Examples:\n  golad solve thirty-one --graph counts.dot\n"
                   "  golad solve thirty-one --target 100 --max-step 10 --play");
  options.begin_group("Game");
  options.add_count("--target", "The number that loses (31)", command.rules.target, 1,
                    ThirtyOne::kGreatestTarget);
  options.add_count("--max-step", "The most numbers in a turn (3)", command.rules.max_step, 1,
                    ThirtyOne::kGreatestTarget);
  options.add_flag("--pass", "Allow a turn with no number", command.rules.passing);
  add_solve_options(options, command.solve);
}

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
  std::erase_if(counts, [&](Key count) { return scores[count - 1].value() != Value::Loss; });
  if (!counts.empty()) return fmt::format("To win, stop at {}.", list_of(counts));
  return rules.passing ? fmt::format("Pass rather than say {}.", rules.target)
                       : "The first number loses.";
}

void execute(const ThirtyOneCommand& command) {
  const GameOf game(command.rules);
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
  query.move_help = command.rules.passing ? "Type the number that you stop at, or pass."
                                          : "Type the number that you stop at.";
  const Problem problem = Problem::from(game, query.node);
  query.play_moves(command.solve.moves);
  run_query(query, problem, command.solve, [&](Oracle& oracle, const Resources& resources) {
    return strategy_of(command.rules, oracle, resources);
  });
}

struct NimCommand {
  std::vector<int> heaps;
  bool misere = false;
  SolveOptions solve;
};

void describe(Options& options, NimCommand& command) {
  options.set_help("Take any number from one heap; the last object wins",
                   "Examples:\n  golad solve nim 3 4 5\n  golad solve nim 1 3 5 7 --misere --play");
  options.add_arguments("HEAPS", "How many objects each heap has", [&](const std::string& text) {
    for (const std::string_view heap : split(text, ", ")) {
      command.heaps.push_back(static_cast<int>(parse_count(heap, 0, Nim::kLargestHeap)));
    }
  });
  options.begin_group("Game");
  options.add_flag("--misere", "The last object loses", command.misere);
  add_solve_options(options, command.solve);
}

void execute(const NimCommand& command) {
  const GameOf game(Nim(command.heaps, command.misere));
  Query query{game, game.node_of(game.rules().start())};
  query.picture = [&](const Node& node) {
    constexpr int kMostDrawn = 40;
    std::string text;
    for (std::size_t heap = 0; heap < command.heaps.size(); ++heap) {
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
  query.play_moves(command.solve.moves);
  run_query(query, problem, command.solve);
}

template <dobutsu::Variant kVariant>
struct ShogiCommand {
  dobutsu::Position position = dobutsu::start_position();
  SolveOptions solve;
};

template <dobutsu::Variant kVariant>
void describe(Options& options, ShogiCommand<kVariant>& command) {
  if (kVariant == dobutsu::Variant::Dobutsu) {
    options.set_help("Dobutsu Shogi: lion, giraffe, elephant and chick on twelve squares",
                     "Examples:\n  golad solve dobutsu\n"
                     "  golad solve dobutsu --position \"gle/.C./.../ELG C second\"");
  } else {
    options.set_help("Twelve Janggi: Dobutsu Shogi with no drops on the far rank",
                     "Examples:\n  golad solve twelve-janggi --play\n"
                     "  golad solve twelve-janggi --position \"gkm/.P./.../MKG P second\"");
  }
  options.begin_group("Game");
  options.add(
      "--position", "TEXT",
      "Ranks from the top, pieces in hand, and who moves.\nThe first player has the capitals",
      [&](const std::string& text) { command.position = dobutsu::parse_position(text, kVariant); });
  add_solve_options(options, command.solve);
}

void solve_shogi(dobutsu::Variant variant, const dobutsu::Position& position,
                 const SolveOptions& options) {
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
  if (!position.has_all_pieces()) tell("note: pieces are missing, so this is " + game.name());
  // With all the pieces, one table serves every position.
  const Problem problem = Problem::from(
      game, position.has_all_pieces() ? game.node_of(dobutsu::start_position()) : query.node);
  query.play_moves(options.moves);
  run_query(query, problem, options);
}

template <dobutsu::Variant kVariant>
void execute(const ShogiCommand<kVariant>& command) {
  solve_shogi(kVariant, command.position, command.solve);
}

}  // namespace

Job solve_command(Options& options) {
  options.set_help(
      "Who wins a small game with best play, and how",
      "Examples:\n  golad solve nim 3 4 5\n  golad solve golad --size 4x4\n"
      "  golad solve twelve-janggi --play\n\ngolad solve GAME --help describes a game.");
  options.add_command("thirty-one", job_of<ThirtyOneCommand>);
  options.add_command("nim", job_of<NimCommand>);
  options.add_command("golad", solve_golad_command);
  options.add_command("dobutsu", job_of<ShogiCommand<dobutsu::Variant::Dobutsu>>);
  options.add_command("twelve-janggi", job_of<ShogiCommand<dobutsu::Variant::TwelveJanggi>>);
  return [] { throw BadInput("name a game: thirty-one, nim, golad, dobutsu or twelve-janggi"); };
}

}  // namespace golad::cli
