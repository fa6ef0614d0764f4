#include <fmt/core.h>

#include <cstdlib>
#include <thread>

#include "cli/commands/commands.h"
#include "cli/output/results.h"
#include "cli/output/terminal.h"
#include "core/io/value_parsers.h"
#include "core/platform/memory.h"
#include "core/platform/user_folders.h"
#include "net/server/server.h"

namespace golad::cli {
namespace {

/// Some work, such as dealing a huge start, cannot be stopped. All that a player has heard of is on
/// disk, so nothing is lost by not waiting for it.
constexpr std::chrono::milliseconds kTimeToClose{1500};

void serve(net::ServerOptions options, bool json) {
  options.log = [](const std::string& line) { tell(line); };
  const net::Server server(options);
  const net::Address& address = server.address();
  if (json) {
    print_json(object_with({{"address", to_string(address)}, {"port", address.port}}));
  } else {
    const bool is_local = net::Address{.host = options.listen}.is_local();
    fmt::print("Serving at {}, {}. Ctrl-C ends it.\nTo make a game: golad host {}\n",
               to_string(address),
               is_local ? "for this machine alone"
                        : "for anyone who can reach this port, and without encryption",
               to_string(address));
  }
  flush_output();
  while (!interrupted()) std::this_thread::sleep_for(std::chrono::milliseconds(50));
  std::thread([] {
    std::this_thread::sleep_for(kTimeToClose);
    std::_Exit(0);
  }).detach();
}

}  // namespace

Job serve_command(CommandSyntax& options) {
  auto& server = options.keep(
      net::ServerOptions{.folder = user_folder(UserFolder::State) / "served", .port = 8080});
  options.set_help("Keep games for people who play over a network",
                   "Examples:\n"
                   "  golad serve --port 8080 --data games/\n"
                   "  golad serve --listen 0.0.0.0 --max-side 1024");
  options.add_count("port", "0 for any that is free (8080)", server.port, 0, 65'535);
  options.add_value("listen", "ADDRESS", "0.0.0.0 or :: lets other machines in (127.0.0.1)",
                    server.listen);
  options.add_value("data", "FOLDER", "Where the games are kept (~/.local/state/golad/served)",
                    server.folder);
  options.add_value("site", "FOLDER", "The viewer for browsers (the one beside this program)",
                    server.site);
  options.add_repeated("origin", "ADDRESS", "Also let pages from there connect, such as a proxy's",
                       [&](const std::string& text) {
                         server.origins.push_back(to_string(net::parse_address(text)));
                       });
  options.add_repeated("proxy", "IP",
                       "Your proxy, or a range: its X-Forwarded-For names the caller",
                       [&](const std::string& text) { server.proxies.push_back(text); });
  const bool& json = options.kept_flag("json", "Print the address as JSON");
  options.begin_group("Limits");
  net::Limits& limits = server.limits;
  options.add_repeated("trust", "IP", "A caller, or a range, that has no limits by address",
                       [&](const std::string& text) { server.trusted.push_back(text); });
  options.add_count("max-connections", "At once (4096)", limits.connections, 1, 1'000'000);
  options.add_count("max-games", "Kept, finished or not (100000)", limits.games, 0, 1'000'000'000);
  options.add_count("max-side", "Of a board (16384)", limits.side, 1, 1 << 20);
  options.add_count("max-work", "Cells times the generations of a turn (3e12)", limits.work, 1,
                    std::uint64_t{1} << 60);
  options.add("memory", "SIZE", "For the games in play (half of the machine's)",
              [&](const std::string& text) {
                limits.memory = std::min(parse_bytes(text), memory_limit());
              });
  options.add("grace", "SECONDS",
              "For a player to come back after a restart, before their clock runs (60)",
              [&](const std::string& text) {
                limits.seconds_to_come_back = static_cast<double>(parse_count(text, 0, 86'400));
              });
  options.add_count("keep-days", "After a game's last visit (365)", limits.keep_days, 1, 100'000);
  return [&] { serve(server, json); };
}

}  // namespace golad::cli
