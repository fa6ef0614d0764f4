#include "viewer/online/state/online_game.h"

#include <fmt/core.h>

#include <utility>

#include "core/io/text.h"
#include "net/client/replica.h"

namespace golad::viewer {
namespace {

constexpr std::size_t kRemarksShown = 500;

std::string describe_players(const net::State& state, int own_seat) {
  std::vector<std::string> names;
  names.reserve(state.seats.size());
  for (int seat = 0; seat < std::ssize(state.seats); ++seat)
    names.push_back(seat == own_seat ? "you" : net::name_at(state, seat));
  return join(names, " v ");
}

}  // namespace

OnlineGame::OnlineGame(Ticket ticket, std::string name, net::Reach reach,
                       std::filesystem::path folder, GameThread& thread, Inbox& inbox)
    : ticket_(std::move(ticket)),
      folder_(std::move(folder)),
      thread_(thread),
      inbox_(inbox),
      client_(std::in_place, ticket_.link, std::move(name), std::move(reach)) {}

void OnlineGame::update(bool animates) {
  if (!client_) return;
  try {
    if (*fault_) take_fault(std::exchange(*fault_, nullptr));
    while (const std::optional reply = client_->poll()) take(*reply, animates);
  } catch (const std::runtime_error& error) {
    client_.reset();
    inbox_.report(std::make_exception_ptr(Failure(capitalized(printable(error.what())) + '.')));
  }
}

void OnlineGame::take_fault(const std::exception_ptr& fault) {
  try {
    std::rethrow_exception(fault);
  } catch (const net::OutOfStep&) {
    client_->reload();
    inbox_.announce("The board here differed from the server's, so the game is loaded again.");
  }
}

bool OnlineGame::send(const net::Request& request) {
  try {
    if (!client_) throw Failure("there is no connection");
    if (const auto* remark = std::get_if<net::Say>(&request))
      net::check_length("a remark", remark->text, net::kLongestRemark);
    client_->send(request);
    return true;
  } catch (const std::runtime_error& error) {
    take(net::Refused{std::string(type_of(request)), "", error.what()}, false);
    return false;
  }
}

void OnlineGame::take(const net::Reply& reply, bool animates) {
  const bool is_first = file_.empty();
  const auto* welcome = std::get_if<net::Welcome>(&reply);
  if (welcome != nullptr) take_welcome(*welcome);
  if (file_.empty()) return;
  if (const auto* said = std::get_if<net::Said>(&reply)) take_remark(*said);
  if (const auto* refused = std::get_if<net::Refused>(&reply)) {
    inbox_.announce(capitalized(printable(refused->reason)) + '.');
    if (refused->request == type_of(net::Play{})) thread_.act(&TurnBuilder::recall_turn);
  }
  const net::State* news = net::state_in(reply);
  if (news == nullptr) return;
  if (!is_first && news->seats.size() != state_.seats.size())
    throw Failure("the server has changed the game's seats");
  const net::State before = std::exchange(state_, *news);
  state_age_ = {};
  if (!is_first) announce_changes(before);
  if (!std::holds_alternative<net::Changed>(reply)) {
    thread_.follow({reply, file_, welcome != nullptr && !is_attached, animates,
                    [fault = fault_](const std::exception_ptr& error) { *fault = error; }});
  }
  keep_ticket();
}

void OnlineGame::take_welcome(const net::Welcome& welcome) {
  seat_ = welcome.seat;
  chat_ = welcome.chat;
  ++chat_serial_;
  if (file_.empty())
    file_ = folder_ / fmt::format("{}-{}.link", ticket_.link.game,
                                  seat_ ? name_of(player_color(*seat_)) : "watch");
  // The host may come back by their link alone.
  if (ticket_.secrets.empty() && exists(file_)) {
    try {
      ticket_.secrets = read_ticket(TextReader(file_)).secrets;
    } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): it is about to be written anew
    }
  }
}

void OnlineGame::take_remark(const net::Said& said) {
  if (chat_.size() >= kRemarksShown) chat_.erase(chat_.begin());
  chat_.push_back(said);
  ++chat_serial_;
  if (shows_chat || said.seat == seat_ || said.seat >= std::ssize(state_.seats)) return;
  ++unread;
  inbox_.announce(net::name_at(state_, said.seat) + ": " + printable(said.text));
}

void OnlineGame::announce_changes(const net::State& before) {
  for (int seat = 0; seat < std::ssize(state_.seats); ++seat) {
    if (state_.seats[seat].name && !before.seats[seat].name)
      inbox_.announce(net::name_at(state_, seat) + " has joined.");
  }
  if (state_.turns < before.turns) inbox_.announce("The turn is taken back.");
  if (state_.rematch != before.rematch) {
    goes_to_rematch = true;
  } else if (before.offer && !state_.offer && state_.revision == before.revision) {
    inbox_.announce("The offer is off.");
  }
}

void OnlineGame::keep_ticket() {
  if (!seat_) return;
  const std::string description =
      !state_.to_move
          ? ""
          : fmt::format("Online: {}, turn {}", describe_players(state_, *seat_), state_.turns + 1);
  if (std::exchange(kept_description_, description) == description && state_.to_move) return;
  thread_.save_aside([file = file_, ticket = ticket_, description] {
    description.empty() ? void(std::filesystem::remove(file))
                        : save_ticket(file, ticket, description);
  });
}

std::string OnlineGame::trouble() const {
  if (!client_) return "Not connected. To try again, resume the game from the start screen.";
  return client_->absence() ? "The connection is lost. Trying again…" : "";
}

std::int64_t OnlineGame::milliseconds_left(int player) const {
  return net::milliseconds_left(state_, player, state_age_.seconds());
}

}  // namespace golad::viewer
