#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/commands/play/play_options.h"
#include "cli/commands/play/terminal_game.h"
#include "cli/options/ai_options.h"
#include "cli/options/common_options.h"
#include "cli/options/network_options.h"
#include "cli/output/failed_saves.h"
#include "cli/output/json.h"
#include "cli/output/terminal.h"
#include "core/base/error.h"
#include "core/game/gestures/gestures.h"
#include "core/game/record.h"
#include "core/game/save_game.h"
#include "core/io/text.h"

namespace golad::cli {
namespace {

struct PlayCommand : PlayOptions {};

void describe(Options& options, PlayCommand& command) {
  options.set_help(
      "Play a game in the terminal, from a start, a pattern, a saved game or a link",
      "Examples:\n  golad play --preset web --output game.golad\n"
      "  golad play --start even --seats human,expert\n"
      "  golad play --preset conquest --size 1024 --players 3 --seats human,expert,expert\n"
      "  golad play LINK --name Ann\n"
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
  add_game_options(options, command.game);
  options.begin_group("With a link in place of FILE");
  add_name(options, command.name);
  options.add_flag("--sit", "Take an open seat at a game that `golad games` lists", command.sits);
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
  return !command.is_scripted() && !command.game.source.file && command.output &&
         has_ending(*command.output, ".golad") && std::filesystem::exists(*command.output);
}

void execute(const PlayCommand& command) {
  if (command.game.source.is_on_server()) return play_by_link(command);
  if (command.name || command.sits) throw BadInput("--name and --sit are for a game with a link");
  Game game = replay(command.game.open(command.is_scripted(), command.moves.has_value()),
                     loader_of(command.backend));
  if (command.output) check_game_path(*command.output, game.settings());
  const ai::Request request = command.ai_request();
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
