#include <fmt/core.h>

#include <thread>

#include "cli/commands/play/game_file.h"
#include "cli/commands/play/play.h"
#include "cli/options/network_options.h"
#include "commands/failed_saves.h"
#include "commands/options/common_options.h"
#include "core/game/gestures/gestures.h"
#include "core/game/save_game.h"
#include "core/game/setting_text.h"
#include "core/io/text.h"
#include "net/client/replica.h"

namespace golad::cli {
namespace {

/// For a server to come back, in a script that is to end.
constexpr double kSecondsOfPatience = 60;
/// A server takes a hundred messages a second.
constexpr std::chrono::milliseconds kShortestTurn{12};

std::optional<Level> level_for_seat(const std::optional<std::string>& seats) {
  if (!seats) return std::nullopt;
  if (split(*seats, ", ").size() > 1)
    throw BadInput("--seats: a link is for one seat, so name one level");
  Settings chosen;
  setting_named("seats").read(chosen, *seats);
  return chosen.ai[0];
}

net::Link take_open_seat(net::Link link) {
  if (!link.secret.empty()) throw BadInput("--sit: that link has a seat already");
  link.secret = ask_server<net::Seated>(link.server, net::Sit{link.game}).secret;
  own_games().add(link.game);
  tell("to come back to your seat, keep this link: " + to_string(link));
  return link;
}

void wait_for_servers_ai(RemoteGame& remote) {
  remote.wait_until([&] {
    return remote.is_over() || !remote.state().seats[*remote.state().to_move].ai ||
           remote.state().seats[*remote.seat()].out;
  });
}

/// The first must be due now. The others wait for their turn.
void send_moves(RemoteGame& remote, std::string_view moves) {
  wait_for_servers_ai(remote);
  for (bool is_first = true; const std::string_view text : split(moves, ";\n")) {
    if (trimmed(text).empty()) continue;
    if (!std::exchange(is_first, false)) {
      std::this_thread::sleep_for(kShortestTurn);
      remote.wait_until([&] { return remote.is_my_turn() || remote.is_over(); });
    }
    at_place(
        fmt::format("turn {} ({}) is refused", remote.state().turns + 1, in_quotes(trimmed(text))),
        [&] { remote.play(parse_gestures(remote.game(), text)); });
    wait_for_servers_ai(remote);
  }
}

/// It grants an undo, and no draw.
void let_ai_take_seat(RemoteGame& remote, Level level, const ai::ThinkRequest& request) {
  const auto is_asked = [&] { return net::is_asked(remote.state(), remote.seat()); };
  for (;; std::this_thread::sleep_for(kShortestTurn)) {
    remote.wait_until([&] { return remote.is_over() || remote.is_my_turn() || is_asked(); });
    if (remote.is_over()) return;
    try {
      if (is_asked() && remote.is_connected()) {
        const net::Proposal what = remote.state().offer->what;
        remote.ask(net::Answer{what, what == net::Proposal::Undo});
      } else if (remote.is_my_turn()) {
        const Turn turn = ask_ai(remote.game(), request, level).turn;
        check_interrupt();
        remote.play(turn);
      } else {
        remote.wait_until([&] { return remote.is_connected(); });
      }
    } catch (const net::Refusal& refusal) {
      if (refusal.code != net::code::kStale && refusal.code != net::code::kUnavailable) throw;
    }
  }
}

}  // namespace

void play_by_link(const PlayOptions& command) {
  const GameOptions& options = command.game;
  if (options.has_settings() || options.source.has_board_options())
    throw BadInput("a link is to a game with settings of its own, which options cannot change");
  const std::optional level = level_for_seat(options.seats);
  net::Link link = net::parse_link(*options.source.file);
  if (command.sits) link = take_open_seat(link);
  if (link.secret.empty() && (command.moves || level))
    throw BadInput("this link only watches: it has no secret after a #, as a seat's link has");
  const std::string name =
      command.name.value_or(level ? fmt::format("{} (AI)", name_of(*level)) : "");

  for (bool plays_on = true; std::exchange(plays_on, false);) {
    RemoteGame remote(link, name, loader_of(reporting_to(terminal(), command.backend)),
                      command.moves && !level ? std::optional(kSecondsOfPatience) : std::nullopt);
    if (command.output) check_game_path(*command.output, remote.game().settings());
    if (command.moves) send_moves(remote, *command.moves);
    FailedSaves failures(terminal());
    failures.attempt([&] {
      if (level) return let_ai_take_seat(remote, *level, command.ai_request(terminal()));
      if (!command.is_scripted())
        plays_on = play_in_terminal(remote, command.ai_request(terminal()));
    });
    if (command.output) failures.attempt([&] { GameFile(*command.output).save(remote.game()); });
    failures.finish();
    if (command.is_scripted() && remote.seat() && remote.state().clock_starts_in)
      tell("warning: the game's clocks are running, and go on while you are away");
    print_outcome(command, remote.game(), command.moves || level);
    if (!plays_on) continue;
    link.game = *remote.state().rematch;
    fmt::print("The rematch is at {}\n", printable(to_string(link)));
  }
}

}  // namespace golad::cli
