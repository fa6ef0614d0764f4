#include <fmt/core.h>

#include <random>

#include "cli/commands/commands.h"
#include "cli/commands/play/terminal_game.h"
#include "cli/options/ai_options.h"
#include "cli/options/common_options.h"
#include "cli/output/failed_saves.h"
#include "cli/output/json.h"
#include "cli/output/terminal.h"
#include "core/ai/even_start.h"
#include "core/base/error.h"
#include "core/game/gestures/gestures.h"
#include "core/game/record.h"
#include "core/game/save_game.h"
#include "core/game/setting_text.h"
#include "core/game/setup/scaling.h"
#include "core/io/text.h"
#include "core/platform/parallel.h"

namespace golad::cli {
namespace {

struct PlayCommand {
  BoardSource source;
  BackendOptions backend;
  const Preset* preset = nullptr;
  /// What the options do to the preset.
  std::vector<std::function<void(Settings&)>> changes;
  /// Unlike the other settings, these may change in a saved game.
  std::optional<std::string> seats;
  std::int64_t nodes = 0;
  std::optional<std::string> moves;
  std::optional<std::string> output;
  bool json = false;

  [[nodiscard]] bool is_scripted() const { return moves || json; }
};

void describe(Options& options, PlayCommand& command) {
  options.set_help(
      "Play a game in the terminal, from a start, a pattern or a saved game",
      "Examples:\n  golad play --preset web --output game.golad\n"
      "  golad play --start even --seats human,expert\n"
      "  golad play --preset conquest --size 1024 --players 3 --seats human,expert,expert\n"
      "  golad play start.rle --moves \"pass; kill 3,4; kill 0,0 + birth 1,1 2,2 3,3\" --json");
  options.add_text("--moves", "TURNS", "Play these and stop; ; parts turns and + actions",
                   command.moves);
  options.add_text(
      "-o,--output", "FILE",
      "Save the game (.golad, or .txt for an iOS string)\nor its board (.rle, .cells or .png)",
      command.output);
  add_nodes(options, "Limit the AI by positions weighed a turn, not by time", command.nodes);
  add_backend_options(options, command.backend);
  add_json(options, command.json);
  options.begin_group("Game (the others override the preset)");
  options.add("--preset", "NAME", preset_list(),
              [&](const std::string& text) { command.preset = &preset_named(text); });
  options.suggest(preset_names());
  for (const SettingText& setting : game_settings()) {
    options.add("--" + std::string(setting.name), std::string(setting.value_name),
                std::string(setting.help), [&](const std::string& text) {
                  Settings checked;
                  setting.read(checked, text);
                  if (setting.name == "seats") return void(command.seats = text);
                  command.changes.emplace_back(
                      [&setting, text](Settings& settings) { setting.read(settings, text); });
                });
    if (setting.name == "seats") options.suggest(seat_names());
  }
  add_board_options(options, command.source, Opens::Starts);
}

/// The preset, then the start pattern if there is one, then the options.
Settings choose_settings(const PlayCommand& command, std::optional<TextReader> pattern) {
  const Preset& preset = command.preset != nullptr ? *command.preset : presets().front();
  Settings settings = preset.settings;
  BoardOptions options = command.source.options;
  const RuleText rule = options.rule.value_or(RuleText{settings.automaton.rule, {}, {}});
  if (pattern) {
    start_from_pattern(settings, std::move(*pattern), options);
  } else {
    const Grid grid = rule.grid.value_or(Grid{settings.size, settings.automaton.edges});
    settings.size = options.size.value_or(grid.size);
    settings.automaton = {rule.rule, options.edges.value_or(grid.edges)};
    settings.players = rule.colors.value_or(settings.players);
    settings.density = command.source.density.value_or(settings.density);
    // People want a new game each time, and scripts the same one.
    settings.seed =
        command.source.seed.value_or(command.is_scripted() ? 1 : std::random_device()());
  }
  settings.players = command.source.options.colors.value_or(settings.players);
  if (settings.players < 2) throw BadInput("a game needs 2 to 4 colors");
  // The options decide what the preset scales to, and then have the last word.
  for (const auto& change : command.changes) change(settings);
  check_board(settings.size, settings.players);
  preset.refit(settings);
  for (const auto& change : command.changes) change(settings);
  if (pattern && settings.start != StartKind::Pattern)
    throw BadInput("--start is for a game without a file");
  return ai::with_even_start(settings, hardware_threads());
}

Game open_game(const PlayCommand& command) {
  const LoadStepper load = loader_of(command.backend);
  std::optional text = command.source.open_text();
  if (text && holds_game(*text)) {
    const bool has_settings = command.preset != nullptr || !command.changes.empty();
    return replay(command.source.read_game(std::move(*text), has_settings), load);
  }
  Game game(choose_settings(command, std::move(text)), load);
  // A list of moves ends by itself.
  if (const auto why = command.moves ? std::nullopt : why_endless(game.settings()))
    tell("warning: " + *why +
         "; try --preset conquest, or --round-limit with --limit-result population");
  return game;
}

void take_seats(Game& game, std::string_view seats) {
  Settings chosen;
  setting_named("seats").read(chosen, seats);
  for (int player = 0; player < kMaxColors; ++player) {
    if (chosen.ai[player] && player >= game.settings().players) {
      throw BadInput(
          fmt::format("--seats: this game has only {} players", game.settings().players));
    }
    game.set_ai(player, chosen.ai[player]);
  }
}

/// The moves are the people's. The AI takes its turns before and between them.
void play_moves(Game& game, std::string_view moves, const ai::Request& request) {
  ProgressBar bar("playing");
  const std::vector turns = split(moves, ";\n");
  for (std::size_t at = 0; at < turns.size(); ++at) {
    if (trimmed(turns[at]).empty()) continue;
    play_ai_turns(game, request, [](Cell, const Turn&) {});
    bar(static_cast<double>(at) / static_cast<double>(turns.size()));
    play_or_refuse(game, at_place(fmt::format("turn {}", game.played() + 1),
                                  [&] { return parse_gestures(game, turns[at]); }));
  }
}

void let_ai_play_on(Game& game, const ai::Request& request, TerminalAutosave& autosave) {
  ProgressBar bar("playing");
  const auto limit = static_cast<double>(game.settings().round_limit);
  play_ai_turns(game, request, [&](Cell, const Turn&) {
    autosave.after_turn();
    if (limit > 0) bar.show(static_cast<double>(game.standing().rounds) / limit);
  });
}

/// Typing yesterday's command again starts anew, which is easily taken for going on.
bool would_replace_game(const PlayCommand& command) {
  return !command.is_scripted() && !command.source.file && command.output &&
         has_ending(*command.output, ".golad") && std::filesystem::exists(*command.output);
}

void execute(const PlayCommand& command) {
  Game game = open_game(command);
  if (command.output) check_game_path(*command.output, game.settings());
  if (command.seats) take_seats(game, *command.seats);
  const int threads = command.backend.threads;
  const ai::Request request{.nodes = command.nodes,
                            .threads = threads > 0 ? threads : hardware_threads()};
  const bool replaces_game = would_replace_game(command);
  if (replaces_game) {
    tell(
        fmt::format("this new game replaces {} once a turn is played; to go on with that one, "
                    "quit and give it as FILE too",
                    *command.output));
  }
  // A move that is refused leaves the file as it was.
  if (command.moves) play_moves(game, *command.moves, request);

  // From here on, no turn may be lost, to Ctrl-C or to any failure.
  const auto save = [&] {
    if (command.output) save_game(*command.output, game);
  };
  TerminalAutosave autosave(save);
  FailedSaves failures;
  const auto save_at_end = [&] {
    if (!replaces_game || autosave.has_seen_a_turn()) failures.attempt(save);
  };
  try {
    command.is_scripted() ? let_ai_play_on(game, request, autosave)
                          : play_in_terminal(game, request, autosave);
  } catch (const std::exception&) {
    save_at_end();
    failures.finish();
    throw;
  }
  save_at_end();
  failures.finish([&] {
    if (command.json) return print_json(game);
    if (command.moves) print_game(game, first_focus(game.settings(), {}));
  });
  if (interrupted()) throw Interrupted("interrupted");
}

}  // namespace

Job play_command(Options& options) { return job_of<PlayCommand>(options); }

}  // namespace golad::cli
