#include "net/client/replica.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/io/text.h"

namespace golad::net {
namespace {

void apply(Game& game, const Reply& reply) {
  if (const auto* welcome = std::get_if<Welcome>(&reply)) {
    continue_with(game, record_in(*welcome));
  } else if (const auto* played = std::get_if<Played>(&reply)) {
    Turn turn = parse_turn(played->turn);
    turn.milliseconds = played->milliseconds;
    game.go_to(game.turns().size());
    play_or_refuse(game, turn);
  } else if (const auto* undone = std::get_if<Undone>(&reply)) {
    game.go_to(std::min<std::size_t>(undone->state.turns, game.turns().size()));
    game.forget_undone_turns();
  }
}

}  // namespace

Record record_in(const Welcome& welcome) {
  Record record = read_record(TextReader("the server's game", welcome.record));
  if (record.settings.players != std::ssize(welcome.state.seats))
    throw Failure("the server's game has other seats than players");
  record.checksum.reset();
  return record;
}

void follow(Game& game, const Reply& reply) {
  try {
    apply(game, reply);
  } catch (const BadInput&) {
    throw OutOfStep();
  }
  const State* state = state_in(reply);
  const Game::History& line = game.main_line();
  if (state != nullptr &&
      (state->turns != std::ssize(line.turns) ||
       std::ssize(state->seats) != game.settings().players ||
       state->checksum != fmt::format("{:016x}", line.standings.back().checksum)))
    throw OutOfStep();
}

std::int64_t milliseconds_left(const State& state, int seat, double seconds) {
  const std::int64_t left = state.seats[seat].milliseconds_left;
  if (state.to_move != seat || !state.clock_starts_in) return left;
  return left - std::clamp<std::int64_t>(
                    static_cast<std::int64_t>(1000 * seconds) - *state.clock_starts_in, 0, left);
}

std::string name_at(const State& state, int seat) {
  const SeatState& player = state.seats[seat];
  if (player.ai) return "The " + printable(*player.ai) + " AI";
  return player.name && !trimmed(*player.name).empty() ? printable(*player.name)
                                                       : capitalized(name_of(player_color(seat)));
}

std::string describe_held_clock(const State& state, double seconds) {
  if (state.clock_held == held::kForPlayers) return "The clocks start once everybody is here.";
  if (state.clock_held == held::kAtLimit)
    return "This server takes no more turns, so the clocks are stopped. Save the game to play on.";
  const double left = static_cast<double>(state.clock_starts_in.value_or(0)) / 1000 - seconds;
  if (state.clock_held != held::kAfterRestart || !state.to_move || left <= 0) return "";
  return fmt::format("The server has restarted. {} has {} s to come back before their clock runs.",
                     name_at(state, *state.to_move), std::llround(std::ceil(left)));
}

std::string_view news_of_clocks(const State& before, const State& now) {
  return before.clock_held == held::kForPlayers && !now.clock_held && now.to_move
             ? "Everybody is here, and the clocks have started."
             : "";
}

std::string describe_undo(const State& state) {
  const int asker = state.offer->agreed.front();
  const auto seats = static_cast<int>(state.seats.size());
  int later = 0;
  for (int seat = (asker + 1) % seats; seat != state.to_move.value_or(seat);
       seat = (seat + 1) % seats)
    later += state.seats[seat].out ? 0 : 1;
  return later == 0   ? "last turn"
         : later == 1 ? "last turn, and the one after it"
                      : fmt::format("last turn, and the {} after it", later);
}

std::string describe_offer(const State& state) {
  const std::string name = name_at(state, state.offer->agreed.front());
  if (state.offer->what == Proposal::Undo)
    return name + " asks to take back their " + describe_undo(state) + '.';
  return name + (state.offer->what == Proposal::Draw ? " offers a draw." : " offers a rematch.");
}

bool is_asked(const State& state, std::optional<int> seat) {
  return seat && state.offer && std::ranges::count(state.offer->agreed, *seat) == 0 &&
         (state.offer->what == Proposal::Rematch || !state.seats[*seat].out);
}

}  // namespace golad::net
