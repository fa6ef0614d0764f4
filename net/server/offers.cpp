// The part of a room that needs the players' consent: a draw, an undo and a rematch.

#include <algorithm>

#include "net/protocol/link.h"
#include "net/server/room.h"
#include "net/server/secrets.h"

namespace golad::net {

void Room::offer(int seat, Proposal what) {
  std::optional<OpenOffer>& open = progression_.offer;
  if (open && open->what == what) return answer(seat, {what, true});
  if (open && open->agreed.front() != seat)
    throw Refusal(code::kIllegal, "there is another offer to answer first");
  check_offer(seat, what);
  spend_talk(seat);
  open = {what, {}};
  agree(seat);
}

void Room::answer(int seat, const Answer& request) {
  std::optional<OpenOffer>& open = progression_.offer;
  if (!open || open->what != request.what)
    throw Refusal(code::kStale, "there is no such offer now");
  if (!has_a_say(seat, request.what)) throw Refusal(code::kForbidden, "you are out of the game");
  if (request.yes) return std::ranges::count(open->agreed, seat) > 0 ? void() : agree(seat);
  open.reset();
  save_progression();
  tell_all(Changed{state()});
}

void Room::check_offer(int seat, Proposal what) const {
  const auto refuse_if = [](bool holds, const char* reason) {
    if (holds) throw Refusal(code::kIllegal, reason);
  };
  if (what == Proposal::Rematch) {
    refuse_if(!progression_.is_over, "the game is not over yet");
    return refuse_if(progression_.rematch.has_value(), "the rematch has begun already");
  }
  refuse_if(progression_.is_over, "the game is over");
  refuse_if(!has_a_say(seat, what), "you are out of the game");
  if (what == Proposal::Undo)
    return refuse_if(!turns_before_last_of(seat), "you have no turn to take back");
  for (int other = 0; other < std::ssize(seats_); ++other)
    refuse_if(game_.settings().ai[other] && !game_.standing().seats[other].out, "the AI plays on");
}

bool Room::has_a_say(int seat, Proposal what) const {
  return !game_.settings().ai[seat] &&
         (what == Proposal::Rematch || !game_.standing().seats[seat].out);
}

void Room::agree(int seat) {
  progression_.offer->agreed.push_back(seat);
  const OpenOffer open = *progression_.offer;
  bool all_agree = true;
  for (int other = 0; other < std::ssize(seats_); ++other)
    all_agree &= !has_a_say(other, open.what) || std::ranges::count(open.agreed, other) > 0;
  if (all_agree) {
    progression_.offer.reset();
    if (open.what == Proposal::Draw)
      return play({Turn::Kind::AgreedDraw, {}, {}, umpire_.milliseconds_spent()});
    if (open.what == Proposal::Undo) return undo(*turns_before_last_of(open.agreed.front()));
    begin_rematch();
  }
  save_progression();
  tell_all(Changed{state()});
}

std::optional<std::size_t> Room::turns_before_last_of(int seat) const {
  for (std::size_t turns = game_.played(); turns-- > 0;) {
    // Whoever has left is not brought back.
    const Turn::Kind kind = game_.turns()[turns].kind;
    if (kind != Turn::Kind::Play && kind != Turn::Kind::Swap) break;
    if (game_.standing_after(turns).mover == seat) return turns;
  }
  return std::nullopt;
}

void Room::undo(std::size_t turns) {
  const double started = clock_();
  // Going straight there would step all turns since the keyframe without sharing the time.
  game_.go_to(turns - turns % game_.main_line().keyframe_gap);
  while (game_.played() < turns) play_or_refuse(game_, Turn(game_.turns()[game_.played()]));
  game_.forget_undone_turns();
  turn_marks_.resize(turns);
  ++progression_.revision;
  begin_turn(started);
  save(&Store::keep_only_turns, turns);
  save_progression();
  tell_all(Undone{state()});
}

void Room::begin_rematch() {
  // A rematch has the same start, with everybody one seat further on.
  Settings settings = game_.settings();
  std::vector<StoredSeat> seats(seats_.begin(), seats_.end());
  std::rotate(seats.begin(), seats.end() - 1, seats.end());
  std::rotate(settings.ai.begin(), settings.ai.begin() + settings.players - 1,
              settings.ai.begin() + settings.players);
  for (StoredSeat& seat : seats) seat = {seat.digest};
  StoredGame next{random_digits(kGameDigits), start_text(settings), summary_, hints_, {}, seats};
  progression_.rematch = next.id;
  effects_.changes.emplace_back([next = std::move(next)](Store& store) { store.add_game(next); });
  effects_.adds_game = true;
}

}  // namespace golad::net
