#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/options/network_options.h"
#include "cli/output/results.h"
#include "core/io/text.h"

namespace golad::cli {
namespace {

Document games_document(const net::Address& server, const net::Games& open) {
  return list_with(open.games, [&, own = own_games()](const net::OpenGame& game) {
    return object_with({{"link", to_string(net::Link{server, game.game})},
                        {"host", text_or_null(game.host)},
                        {"summary", game.summary},
                        {"open_seats", game.open_seats},
                        {"host_away", game.is_host_away},
                        {"own", own.has(game.game)}});
  });
}

}  // namespace

Job games_command(CommandSyntax& options) {
  auto& server = options.keep<std::optional<net::Address>>();
  options.set_help("List a server's public games that have an open seat",
                   "Example:\n  golad games http://127.0.0.1:8080");
  add_server(options, server);
  const bool& json = options.json_flag();
  return [&] {
    const auto open = ask_server<net::Games>(server, net::List{});
    if (json) return print_json(games_document(*server, open));
    for (const net::OpenGame& game : open.games) {
      fmt::print("{}{}; {}{}\n  {}\n", game.host.empty() ? "" : printable(game.host) + ": ",
                 printable(game.summary), counted(game.open_seats, "open seat"),
                 own_games().has(game.game) ? "; yours"
                 : game.is_host_away        ? "; the host is away"
                                            : "",
                 printable(to_string(net::Link{*server, game.game})));
    }
    fmt::print("{}\n", open.games.empty()
                           ? "No game has an open seat. golad host --public makes one."
                           : "To take a seat: golad play LINK --sit");
  };
}

}  // namespace golad::cli
