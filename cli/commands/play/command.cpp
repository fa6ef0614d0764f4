#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/commands/play/game_file.h"
#include "cli/commands/play/play.h"
#include "cli/commands/play/terminal_board.h"
#include "cli/options/network_options.h"
#include "cli/output/results.h"
#include "cli/output/terminal.h"
#include "commands/failed_saves.h"
#include "core/base/error.h"
#include "core/game/save_game.h"
#include "core/io/text.h"

namespace golad::cli {
namespace {

void let_ai_play_on(Game& game, const ai::ThinkRequest& request, TerminalAutosave& autosave) {
  const WorkContext context = terminal().show_stage("playing");
  const auto limit = static_cast<double>(game.settings().round_limit);
  play_ai_turns(game, request, [&](Cell, const Turn&) {
    autosave.after_turn();
    if (limit > 0) context.report(static_cast<double>(game.standing().rounds) / limit);
  });
}

/// Typing yesterday's command again starts anew, which is easily taken for going on.
bool would_replace_game(const PlayOptions& command) {
  return !command.is_scripted() && !command.game.source.file && command.output &&
         has_ending(*command.output, ".golad") && std::filesystem::exists(*command.output);
}

void play_as_asked(const PlayOptions& command) {
  if (is_on_server(command.game.source.file)) return play_by_link(command);
  if (command.name || command.sits) throw BadInput("--name and --sit are for a game with a link");
  Game game = open_game(command, command.is_scripted(), terminal());
  if (command.output) check_game_path(*command.output, game.settings());
  const ai::ThinkRequest request = command.ai_request(terminal());
  const bool replaces_game = would_replace_game(command);
  if (replaces_game) {
    tell(
        fmt::format("this is a new game; to go on with the one in {}, quit and give it as FILE too",
                    *command.output));
  }
  // A move that is refused leaves the file as it was.
  if (command.moves)
    play_moves(game, *command.moves, request, terminal().interruptible_stage("playing"));

  // From here on, no turn may be lost, to Ctrl-C or to any failure.
  GameFile file(command.output.value_or(""), command.game.source.file);
  const auto save = [&] {
    if (command.output) file.save(game);
  };
  TerminalAutosave autosave(save);
  FailedSaves failures(terminal());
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
  failures.finish([&] { print_outcome(command, game, command.moves.has_value()); });
  check_interrupt();
}

}  // namespace

void print_outcome(const PlayOptions& command, const Game& game, bool has_played) {
  if (command.json) return print_json(document_of(game));
  if (has_played) print_game(game, first_focus(game.settings(), {}));
}

Job play_command(CommandSyntax& options) {
  options.set_help(
      "Play a game in the terminal, from a start, a pattern, a saved game or a link",
      "Examples:\n  golad play --preset web --output game.golad\n"
      "  golad play --seats human,expert\n"
      "  golad play --preset conquest --size 1024 --players 3 --seats human,expert,expert\n"
      "  golad play LINK --name Ann\n"
      "  golad play start.rle --moves \"pass; kill 3,4; kill 0,0 + birth 1,1 2,2 3,3\" --json");
  auto& command = options.kept_request<PlayOptions>();
  options.add_text(
      "o,output", "FILE",
      "Save the game (.golad, or .txt for an iOS string)\nor its board (.rle, .cells or .png)",
      command.output);
  options.add_flag("json", kJsonHelp, command.json);
  options.begin_group("With a link in place of FILE");
  add_name(options, command.name);
  options.add_flag("sit", "Take an open seat at a game that `golad games` lists", command.sits);
  return [&] { play_as_asked(command); };
}

}  // namespace golad::cli
