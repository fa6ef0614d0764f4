#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/options/network_options.h"
#include "cli/output/results.h"
#include "commands/options/game_options.h"

namespace golad::cli {
namespace {

struct HostCommand {
  std::optional<net::Address> server;
  GameOptions game;
  bool hints = false;
  bool is_public = false;
  bool json = false;
};

void describe(Options& options, HostCommand& command) {
  options.set_help(
      "Make a game on a server, and print its links",
      "Examples:\n"
      "  golad host http://127.0.0.1:8080 --preset web\n"
      "  golad host example.org:8080 --preset conquest --players 3 --seats human,human,expert\n"
      "  golad host example.org:8080 unfinished.golad");
  add_server(options, command.server);
  options.add_flag("hints", "Allow hints and chances before the end", command.hints);
  options.add_flag("public", "List it, so that anyone may take the seats after yours",
                   command.is_public);
  add_json(options, command.json);
  add_game_options(options, command.game);
}

Document invitation_document(const net::Invitation& invitation) {
  const auto text = [](const std::optional<net::Link>& link) {
    return link ? to_string(*link) : Document();
  };
  return object_with(
      {{"seats", list_with(invitation.seats, text)}, {"watch", to_string(invitation.watch)}});
}

void execute(const HostCommand& command) {
  const Record record = command.game.open(false, false, terminal());
  const auto created = ask_server<net::Created>(
      command.server, net::Create{to_string(record), command.hints, command.is_public});
  const net::Invitation invitation(*command.server, created);
  if (command.is_public) own_games().add(invitation.watch.game);
  if (command.json) return print_json(invitation_document(invitation));
  for (int player = 0; const std::optional<net::Link>& link : invitation.seats)
    fmt::print("{:<7}{}\n", name_of(player_color(player++)), link ? to_string(*link) : "the AI");
  fmt::print("{:<7}{}\n", "watch", to_string(invitation.watch));
  fmt::print("Whoever has a seat's link plays that seat: golad view LINK, or golad play LINK.\n");
  if (command.server->is_local())
    fmt::print("These work only on this machine. For others, name the server as they reach it.\n");
}

}  // namespace

Job host_command(Options& options) { return job_of<HostCommand>(options); }

}  // namespace golad::cli
