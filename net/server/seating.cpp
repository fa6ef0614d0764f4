// The part of a room that says who sits where.

#include <algorithm>

#include <utility>
#include "net/protocol/link.h"
#include "net/server/room.h"
#include "net/server/secrets.h"

namespace golad::net {

void Room::join(ConnectionId connection, const Join& request) {
  check_length("a name", request.name, kLongestName);
  std::optional<int> seat;
  if (!request.secret.empty()) {
    const auto found = std::ranges::find(seats_, digest_of(request.secret), &Seat::digest);
    if (found == seats_.end())
      throw Refusal(
          code::kForbidden,
          "that link holds no seat in this game; it may have been freed, or taken from the list");
    seat = static_cast<int>(found - seats_.begin());
  }
  if (connections_to(seat) >= (seat ? kMostConnectionsToSeat : kMostWatchers)) {
    throw Refusal(code::kLimit, seat ? "that seat is open in too many places"
                                     : "the game has as many watchers as it can take");
  }
  std::string record = to_string(record_of(game_));
  now_ = clock_();
  if (seat && (!seats_[*seat].name || !request.name.empty())) {
    seats_[*seat].is_open = false;
    if (std::exchange(seats_[*seat].name, request.name) != request.name) save_seat(*seat);
  }
  const auto others = connections_;
  connections_[connection] = seat;
  watch_clock();
  const State news = state();
  const Text changed = text_of(Changed{news});
  for (const auto& other : others) effects_.messages.emplace_back(other.first, changed);
  tell(connection, Welcome{seat, std::move(record), {chat_.begin(), chat_.end()}, news});
}

void Room::sit(ConnectionId connection) {
  const auto open = std::ranges::find_if(
      seats_, [&](const Seat& seat) { return seat.is_open && seat.held_until <= now_; });
  if (open == seats_.end() || progression_.is_over)
    throw Refusal(code::kForbidden, "that game has no open seat");
  // The host has the old secret. The seat stays open on disk until the new one is used.
  const std::string secret = random_digits(kSecretDigits);
  open->digest = digest_of(secret);
  open->held_until = now_ + kSecondsToJoinSeat;
  const int seat = static_cast<int>(open - seats_.begin());
  save_seat(seat);
  tell(connection, Seated{id_, seat, secret});
}

const char* Room::obstacle_to_freeing(int seat) const {
  if (!host_ || seat == host_ || seat >= std::ssize(seats_) || game_.settings().ai[seat])
    return "only a guest's seat in a public game can be freed";
  if (progression_.is_over || game_.standing().seats[seat].out) return "that seat is out of play";
  if (seats_[seat].has_played) return "that player has made a turn, and so keeps the seat";
  if (connections_to(seat) > 0) return "that player is here";
  return seats_[seat].is_open && seats_[seat].held_until <= now_ ? "that seat is open" : nullptr;
}

void Room::free_seat(int seat, const FreeSeat& request) {
  if (seat != host_) throw Refusal(code::kForbidden, "only the host of a public game frees a seat");
  if (const char* obstacle = obstacle_to_freeing(request.seat))
    throw Refusal(code::kIllegal, obstacle);
  spend_talk(seat);
  seats_[request.seat] = {{.digest = digest_of(random_digits(kSecretDigits)), .is_open = true}};
  save_seat(request.seat);
  // Whoever comes next has agreed to nothing, and has yet to be here with the others.
  progression_.offer.reset();
  progression_.have_clocks_begun = false;
  save_progression();
  watch_clock();
  tell_all(Changed{state()});
}

int Room::connections_to(std::optional<int> seat) const {
  return static_cast<int>(std::ranges::count_if(
      connections_, [&](const auto& connection) { return connection.second == seat; }));
}

Attendance Room::attendance() const {
  Attendance attendance;
  for (int seat = 0; seat < std::ssize(seats_); ++seat) {
    attendance.is_host_here |= seat == host_.value_or(seat) && connections_to(seat) > 0;
    if (seats_[seat].is_open && seats_[seat].held_until > now_)
      attendance.seats_held_until.push_back(seats_[seat].held_until);
  }
  return attendance;
}

}  // namespace golad::net
