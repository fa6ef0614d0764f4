#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "cli/commands/solve/solve_json.h"
#include "cli/options/common_options.h"
#include "cli/output/terminal.h"
#include "core/base/error.h"
#include "core/game/setting_text.h"
#include "core/game/setup/presets.h"
#include "core/game/setup/start.h"
#include "core/io/text.h"
#include "core/solver/games/small_golad.h"
#include "core/solver/games/typed_position.h"

namespace golad::cli {
namespace {

using namespace solver;
using Golad = GameOf<SmallGolad>;

constexpr std::array<std::string_view, 3> kMethodNames{"table", "search", "auto"};

struct GoladCommand {
  BoardSource source;
  std::optional<std::string> position;
  std::optional<Settings> preset;
  std::optional<Passing> passing;
  std::optional<Method> method;
  SolveOptions solve;

  [[nodiscard]] bool plays() const { return solve.play || solve.solver_begins; }
  [[nodiscard]] bool draws_a_start() const {
    return source.random || source.seed || source.density;
  }
};

void describe(Options& options, GoladCommand& command) {
  options.set_help(
      "The Game of Life and Death on up to 30 cells: one position, or every mirrored start",
      "Examples:\n  golad solve golad --size 4x4\n  golad solve golad start.rle --passing free\n"
      "  golad solve golad --position \"AA../AA../..BB/..BB\"\n"
      "  golad solve golad --size 5x5 --play");
  options.begin_group("Game");
  options.add_text("--position", "TEXT",
                   "Rows of . A B E with / between them, then who moves (red)", command.position);
  options.add("--preset", "NAME", "web (default), which forbids passing, or riddles",
              [&](const std::string& text) { command.preset = preset(text); });
  options.add("--passing", "forbidden|free", "Overrides the preset", [&](const std::string& text) {
    Settings settings;
    setting_named("passing").read(settings, text);
    command.passing = settings.passing;
  });
  options.add("--method", "NAME", "auto (default), table or search", [&](const std::string& text) {
    const std::size_t choice = parse_choice(text, kMethodNames);
    if (kMethodNames[choice] != "auto") command.method = static_cast<Method>(choice);
  });
  options.suggest(kMethodNames);
  add_board_options(options, command.source, Opens::Starts);
  add_solve_options(options, command.solve);
}

/// What the command line asks about.
struct Setup {
  Settings settings;
  /// Of a saved game.
  std::vector<Turn> turns;
  Cell first_mover = Cell::Red;
};

Setup setup_of_saved_game(const GoladCommand& command, TextReader text) {
  const Record record =
      command.source.read_game(std::move(text), command.preset || command.passing);
  if (const auto objection = SmallGolad::objection_to(record.settings)) {
    throw BadInput(record.source + ": " + *objection);
  }
  const std::optional result = replay(record).standing().result;
  if (result && result->reason != Result::Reason::Elimination) {
    throw BadInput(fmt::format("{} is over. {}", record.source, explanation(*result)));
  }
  return {record.settings, record.turns};
}

Setup setup_of(const GoladCommand& command) {
  const BoardSource& source = command.source;
  if (command.position &&
      (source.has_pattern() || command.draws_a_start() || source.options.size)) {
    throw BadInput("--position is the whole board, so it goes with no file, size or random start");
  }
  std::optional text = source.open_text();
  if (text && holds_game(*text)) return setup_of_saved_game(command, std::move(*text));

  Setup setup{command.preset.value_or(preset("web")), {}};
  Settings& settings = setup.settings;
  settings.passing = command.passing.value_or(settings.passing);
  settings.start = StartKind::Mirrored;
  settings.density = source.density.value_or(Settings().density);
  settings.seed = source.seed.value_or(command.plays() ? std::random_device()() : 1);
  BoardOptions board = source.options;
  const RuleText rule = board.rule.value_or(RuleText{});
  settings.automaton = {rule.rule, board.edges.value_or(rule.grid.value_or(Grid{}).edges)};
  if (text) {
    start_from_pattern(settings, std::move(*text), board);
  } else if (command.position) {
    TypedPosition typed = at_place("--position", [&] { return parse_position(*command.position); });
    setup.first_mover = typed.mover;
    settings.start_from(std::move(typed.board));
  } else if (board.size || rule.grid) {
    settings.size = board.size ? *board.size : rule.grid->size;
  } else {
    throw BadInput("give a file, a --position, or a --size such as 4x4 for every start");
  }
  if (source.options.colors.value_or(2) != 2) settings.players = *source.options.colors;
  return setup;
}

std::string picture_of(const Golad& game, const Node& node) {
  const std::string text = game.text(node);
  std::vector rows = split(text, "/ ");
  rows.pop_back();
  std::string picture = "    ";
  for (std::size_t x = 0; x < rows[0].size(); ++x) picture += fmt::format("{:>3}", x);
  for (std::size_t y = 0; y < rows.size(); ++y) {
    picture += fmt::format("\n{:>4}", y);
    for (const char letter : rows[y]) picture += fmt::format("{:>3}", letter);
  }
  return picture + '\n';
}

/// The turn as `SmallGolad` would write it.
std::string essence_of_turn(std::string_view text) {
  Turn turn = parse_turn(text);
  for (Action& action : turn.actions) {
    if (!action.sacrifices) continue;
    auto& [first, second] = *action.sacrifices;
    if (std::pair(second.y, second.x) < std::pair(first.y, first.x)) std::swap(first, second);
  }
  return to_string(turn);
}

void solve_position(const Golad& game, const Setup& setup, Method method,
                    const SolveOptions& options) {
  const SmallGolad& rules = game.rules();
  const SmallGolad::Position position =
      rules.history(rules.position_of(make_start(setup.settings), setup.first_mover), setup.turns)
          .back();
  Query query{game, game.node_of(position), {"red (A)", "blue (B)"}};
  if (position.mover == Cell::Blue) std::swap(query.players[0], query.players[1]);
  query.picture = [&](const Node& node) { return picture_of(game, node); };
  query.essence_of_move = essence_of_turn;
  query.move_help = fmt::format(R"(Type "kill x,y" or "birth x,y a,b c,d"{}.)",
                                setup.settings.passing == Passing::Free ? ", or pass" : "");
  query.play_moves(options.moves);
  run_query(query, Problem::from(game, query.node, method), options);
}

void solve_starts(const Golad& game, Method method, SolveOptions options) {
  if (options.moves || options.graph) {
    throw BadInput("--moves and --graph need one position: a file, a --position or a --seed");
  }
  // A start's key in several lists, its score, and its share of the search's notes.
  constexpr std::size_t kBytesPerStart = 48;
  const std::size_t bytes = kBytesPerStart * game.rules().count_mirrored_starts();
  MemoryBudget(options.resources).take(bytes);
  options.resources.memory_held = bytes;
  const Keys starts = game.rules().mirrored_starts();
  if (starts.empty()) throw BadInput("a board of one cell has no start");
  SolveSession session({game, starts, "every mirrored start", method, Precision::Value}, options);
  std::vector<Score> scores;
  session.consult([&](Oracle& oracle, const Resources& resources) {
    scores = oracle.scores(starts, resources);
  });
  session.finish();

  const auto count = [&](Value value) -> std::uint64_t {
    return std::ranges::count(scores, value, &Score::value);
  };
  if (options.json) return print_json({count(Value::Win), count(Value::Draw), count(Value::Loss)});
  fmt::print("{}\n{} mirrored starts, and {} positions{}\n\n", game.name(),
             with_commas(starts.size()), with_commas(session.oracle().positions()),
             method == Method::Search ? " searched" : "");
  for (const auto& [value, label] : {std::pair{Value::Win, "first player wins"},
                                     {Value::Draw, "draw"},
                                     {Value::Loss, "second player wins"}}) {
    fmt::print("{:<18} {:>10} {:>7.2f}%", label, with_commas(count(value)),
               100.0 * static_cast<double>(count(value)) / static_cast<double>(starts.size()));
    const auto example = std::ranges::find(scores, value, &Score::value);
    if (example != scores.end()) {
      const Key key = starts[example - scores.begin()];
      fmt::print("   such as {}", game.rules().text(SmallGolad::position_at(key)));
    }
    fmt::print("\n");
  }
  if (options.check) fmt::print("\nChecked: every score follows from those of its successors.\n");
}

void execute(const GoladCommand& command) {
  const Setup setup = setup_of(command);
  const Settings& settings = setup.settings;
  const Golad game{SmallGolad(settings)};
  if (settings.round_limit != 0) tell("note: the solver leaves the round limit aside");
  const Method method = command.method.value_or(
      SmallGolad::table_is_quick(settings) ? Method::ScoreTable : Method::Search);
  if (command.source.has_pattern() || command.position || command.draws_a_start() ||
      command.plays()) {
    solve_position(game, setup, method, command.solve);
  } else {
    solve_starts(game, method, command.solve);
  }
}

}  // namespace

Job solve_golad_command(Options& options) { return job_of<GoladCommand>(options); }

}  // namespace golad::cli
