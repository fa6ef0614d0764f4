// The part of a room that says when a clock runs. The umpire says what that costs a player.

#include <fmt/core.h>

#include <algorithm>

#include "net/server/room.h"

namespace golad::net {

void Room::begin_turn(double started) {
  progression_.checksum = fmt::format("{:016x}", game_.standing().checksum);
  progression_.is_over = game_.standing().result.has_value();
  now_ = clock_();
  stepped_at_ = now_ + (now_ - started);
  times_.runs_from.reset();
  umpire_.begin_turn(game_);
  watch_clock();
}

std::vector<int> Room::people() const {
  std::vector<int> people;
  for (int seat = 0; seat < std::ssize(seats_); ++seat) {
    if (!game_.settings().ai[seat] && !game_.standing().seats[seat].out) people.push_back(seat);
  }
  return people;
}

void Room::watch_clock() {
  const auto is_here = [&](int seat) { return connections_to(seat) > 0; };
  if (why_clock_is_held() == held::kForPlayers && std::ranges::all_of(people(), is_here)) {
    progression_.have_clocks_begun = true;
    save_progression();
  }
  if (progression_.have_clocks_begun && !progression_.is_over && !is_full() &&
      !umpire_.ai_to_move()) {
    const double from =
        std::max({now_, stepped_at_, is_here(game_.standing().mover) ? 0 : times_.waits_until});
    times_.runs_from = std::min(times_.runs_from.value_or(from), from);
  } else {
    times_.runs_from.reset();
  }
  umpire_.stop_clock(!times_.runs_from);
}

std::optional<std::string_view> Room::why_clock_is_held() const {
  if (game_.settings().clock_seconds == 0 || progression_.is_over || people().empty()) return {};
  if (is_full()) return held::kAtLimit;
  if (!progression_.have_clocks_begun) return held::kForPlayers;
  if (times_.runs_from > std::max(now_, stepped_at_)) return held::kAfterRestart;
  return {};
}

}  // namespace golad::net
