#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/options/network_options.h"
#include "cli/output/results.h"
#include "commands/options/game_options.h"

namespace golad::cli {
namespace {

Document invitation_document(const net::Invitation& invitation) {
  const auto text = [](const std::optional<net::Link>& link) {
    return link ? to_string(*link) : Document();
  };
  return object_with(
      {{"seats", list_with(invitation.seats, text)}, {"watch", to_string(invitation.watch)}});
}

}  // namespace

Job host_command(CommandSyntax& options) {
  auto& server = options.keep<std::optional<net::Address>>();
  auto& game = options.keep<GameOptions>();
  options.set_help(
      "Make a game on a server, and print its links",
      "Examples:\n"
      "  golad host http://127.0.0.1:8080 --preset web\n"
      "  golad host example.org:8080 --preset conquest --players 3 --seats human,human,expert\n"
      "  golad host example.org:8080 unfinished.golad");
  add_server(options, server);
  const bool& hints = options.kept_flag("hints", "Allow hints and chances before the end");
  const bool& is_public =
      options.kept_flag("public", "List it, so that anyone may take the seats after yours");
  const bool& json = options.json_flag();
  add_game_options(options, game);
  return [&] {
    const Record record = game.open(false, false, terminal());
    const auto created =
        ask_server<net::Created>(server, net::Create{to_string(record), hints, is_public});
    const net::Invitation invitation(*server, created);
    if (is_public) own_games().add(invitation.watch.game);
    if (json) return print_json(invitation_document(invitation));
    for (int player = 0; const std::optional<net::Link>& link : invitation.seats)
      fmt::print("{:<7}{}\n", name_of(player_color(player++)), link ? to_string(*link) : "the AI");
    fmt::print("{:<7}{}\n", "watch", to_string(invitation.watch));
    fmt::print("Whoever has a seat's link plays that seat: golad view LINK, or golad play LINK.\n");
    if (server->is_local())
      fmt::print(
          "These work only on this machine. For others, name the server as they reach it.\n");
  };
}

}  // namespace golad::cli
