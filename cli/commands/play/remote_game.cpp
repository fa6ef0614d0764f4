#include "cli/commands/play/remote_game.h"

#include <utility>

#include "cli/output/terminal.h"
#include "net/client/replica.h"

namespace golad::cli {

RemoteGame::RemoteGame(net::Link link, std::string name, LoadStepper load,
                       std::optional<double> patience)
    : load_(std::move(load)),
      patience_(patience),
      client_(std::move(link), std::move(name), waiter_.hooks()) {
  wait_until([] { return true; });
}

void RemoteGame::wait_until(const std::function<bool()>& condition) {
  while (!is_in_step_ || !condition()) {
    check_interrupt();
    const std::optional reply = client_.poll();
    note_absence();
    reply ? take(*reply) : waiter_.wait();
  }
}

void RemoteGame::note_absence() {
  const std::optional<std::string>& absence = client_.absence();
  if (!is_in_step_) return;
  if (absence && !absent_for_) {
    tell(*absence + "; trying again");
    absent_for_.emplace();
  } else if (!absence && absent_for_) {
    tell("connected again");
    absent_for_.reset();
  } else if (absence && patience_ && absent_for_->seconds() > *patience_) {
    throw Failure(*absence + "; see with --json whether the last turn was played");
  }
}

void RemoteGame::take(const net::Reply& reply) {
  if (const auto* welcome = std::get_if<net::Welcome>(&reply)) {
    const Record record = net::record_in(*welcome);
    // The new game takes the old one's place only once it is whole.
    if (!is_in_step_ || !continues(record, *game_)) game_.emplace(replay(record, load_));
    is_in_step_ = true;
    seat_ = welcome->seat;
    chat_ = welcome->chat;
  }
  if (!is_in_step_) return;
  try {
    net::follow(*game_, reply);
  } catch (const net::OutOfStep& fault) {
    tell(std::string(fault.what()) + "; loading the game again");
    is_in_step_ = false;
    return client_.reload();
  }
  if (std::holds_alternative<net::Accepted>(reply) || std::holds_alternative<net::Refused>(reply))
    answer_ = reply;
  const net::State* news = net::state_in(reply);
  const net::State before = news != nullptr ? std::exchange(state_, *news) : state_;
  if (listener_) listener_(reply, before);
}

void RemoteGame::ask(const net::Request& request) {
  answer_.reset();
  client_.send(request);
  wait_until([&] { return answer_ || (client_.absence() && !client_.awaits_answer()); });
  if (const auto* refused = answer_ ? std::get_if<net::Refused>(&*answer_) : nullptr)
    throw net::Refusal(refused->code, refused->reason);
}

void RemoteGame::play(const Turn& turn) {
  if (turn.kind == Turn::Kind::AgreedDraw) return ask(net::Offer{net::Proposal::Draw});
  if (turn.kind == Turn::Kind::Resign && turn.player.value_or(seat_.value_or(0)) == seat_)
    return ask(net::Resign{});
  ask(net::Play{state_.revision, to_string(turn)});
}

}  // namespace golad::cli
