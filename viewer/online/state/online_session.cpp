#include "viewer/online/state/online_session.h"

#include <fmt/core.h>

#include <utility>

#include "core/io/text.h"
#include "net/client/replica.h"

namespace golad::viewer {
namespace {

constexpr std::size_t kRemarksShown = 500;

}  // namespace

OnlineSession::OnlineSession(GameModel& model, Ticket ticket, net::ClientHooks hooks)
    : GameSession(model),
      ticket_(std::move(ticket)),
      client_(std::in_place, ticket_.link, model.preferences().name, std::move(hooks)) {}

void OnlineSession::poll(bool animates) {
  if (!client_) return;
  try {
    if (*fault_) take_fault(std::exchange(*fault_, nullptr));
    while (const std::optional reply = client_->poll()) take(*reply, animates);
  } catch (const std::runtime_error& error) {
    client_.reset();
    const auto* refusal = dynamic_cast<const net::Refusal*>(&error);
    has_lost_seat_ = refusal != nullptr && refusal->code == net::code::kForbidden;
    inbox_.report(Failure(capitalized(printable(error.what())) + '.'));
  }
}

void OnlineSession::take_fault(const std::exception_ptr& fault) {
  try {
    std::rethrow_exception(fault);
  } catch (const net::OutOfStep&) {
    client_->reload();
    inbox_.announce("The board here differed from the server's, so the game is loaded again.");
  }
}

bool OnlineSession::send(const net::Request& request) {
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

void OnlineSession::send_turn(Turn::Kind kind) {
  thread_.act([this, kind, post = poster()](TurnEditor& editor) {
    if (const std::optional turn = editor.hand_in_turn(kind)) post([this, turn] { send(*turn); });
  });
}

void OnlineSession::resign() {
  if (player_to_resign()) send(net::Resign{});
}

void OnlineSession::undo() {
  thread_.act([this, post = poster()](TurnEditor& editor) {
    const Game& game = editor.game();
    const bool needs_consent = editor.is_live() && editor.seating()->seat && !editor.birth() &&
                               game.staged().empty() && game.played() == game.turns().size();
    needs_consent ? post([this] { send(net::Offer{net::Proposal::Undo}); }) : editor.undo();
  });
}

void OnlineSession::take(const net::Reply& reply, bool animates) {
  const bool is_first = id_.empty();
  const auto* welcome = std::get_if<net::Welcome>(&reply);
  if (welcome != nullptr) take_welcome(*welcome);
  if (id_.empty()) return;
  if (const auto* said = std::get_if<net::Said>(&reply)) take_remark(*said);
  if (const auto* refused = std::get_if<net::Refused>(&reply)) {
    inbox_.announce(capitalized(printable(refused->reason)) + '.');
    if (refused->request == type_of(net::Play{})) thread_.act(&TurnEditor::recall_turn);
  }
  const net::State* news = net::state_in(reply);
  if (news == nullptr) return;
  if (!is_first && news->seats.size() != state_.seats.size())
    throw Failure("the server has changed the game's seats");
  const net::State before = std::exchange(state_, *news);
  state_age_ = {};
  if (!is_first) announce_changes(before);
  if (is_first && !state_.clock_held && state_.clock_starts_in && seat_)
    inbox_.announce("The clocks are running.");
  if (!std::holds_alternative<net::Changed>(reply)) {
    const bool has_opened = &model_.session() == this;
    thread_.follow({reply, id_, welcome != nullptr && !has_opened, animates,
                    [fault = fault_](const std::exception_ptr& error) { *fault = error; }});
  }
  keep_ticket();
}

void OnlineSession::take_welcome(const net::Welcome& welcome) {
  seat_ = welcome.seat;
  chat_ = welcome.chat;
  ++chat_serial_;
  if (id_.empty())
    id_ = fmt::format("{}-{}", ticket_.link.game, seat_ ? name_of(player_color(*seat_)) : "watch");
  const std::filesystem::path file = model_.library().ticket_file(id_);
  // The host may come back by their link alone.
  if (ticket_.secrets.empty() && exists(file)) {
    try {
      ticket_.secrets = read_ticket(TextReader(file)).secrets;
    } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): it is about to be written anew
    }
  }
}

void OnlineSession::take_remark(const net::Said& said) {
  if (chat_.size() >= kRemarksShown) chat_.erase(chat_.begin());
  chat_.push_back(said);
  ++chat_serial_;
  if (shows_chat || said.seat == seat_ || said.seat >= std::ssize(state_.seats)) return;
  ++unread;
  inbox_.quote(net::name_at(state_, said.seat) + ": " + printable(said.text));
}

void OnlineSession::announce_changes(const net::State& before) {
  for (int seat = 0; seat < std::ssize(state_.seats); ++seat) {
    if (state_.seats[seat].name && !before.seats[seat].name)
      inbox_.announce(net::name_at(state_, seat) + " has joined.");
  }
  if (const std::string_view news = net::news_of_clocks(before, state_); !news.empty())
    inbox_.announce(std::string(news));
  if (state_.turns < before.turns)
    inbox_.announce(before.turns - state_.turns == 1
                        ? "The turn is taken back."
                        : counted(before.turns - state_.turns, "turn") + " are taken back.");
  if (state_.rematch != before.rematch) {
    goes_to_rematch = true;
  } else if (before.offer && !state_.offer && state_.revision == before.revision) {
    inbox_.announce("The offer is off.");
  }
}

void OnlineSession::keep_ticket() {
  if (!seat_) return;
  // In a public game, a seat that has been taken may have a new secret.
  for (int seat = 0; state_.host && seat < std::ssize(state_.seats); ++seat) {
    if (seat == seat_ || seat >= std::ssize(ticket_.secrets) || !state_.seats[seat].name) continue;
    ticket_.secrets[seat].clear();
  }
  if (std::exchange(kept_ticket_, ticket_) == ticket_) return;
  Library& library = model_.library();
  library.post([file = library.ticket_file(id_), ticket = ticket_] { save_ticket(file, ticket); });
}

std::string OnlineSession::players() const {
  std::vector<std::string> names(state_.seats.size());
  for (int seat = 0; seat < std::ssize(names); ++seat)
    names[seat] = seat == seat_ ? "You" : net::name_at(state_, seat);
  return join(names, " v ");
}

std::string OnlineSession::trouble() const {
  if (!client_) return "Not connected. To try again, resume the game from the start screen.";
  return client_->absence() ? "The connection is lost. Trying again…" : "";
}

std::string OnlineSession::warning() const {
  if (!trouble().empty()) return trouble();
  if (!game().complaint.empty()) return game().complaint;
  return state_.clock_held == net::held::kForPlayers
             ? ""
             : net::describe_held_clock(state_, state_age_.seconds());
}

std::string OnlineSession::reason_to_wait() const {
  if (!is_live() || model_.can_act()) return "";
  if (game().undone > 0) return "You are looking back. The game goes on meanwhile.";
  if (game().seating->has_sent_turn) return "Your turn is on its way…";
  const int mover = game().standing.mover;
  const net::SeatState& seat = state_.seats[mover];
  if (!seat.name && !seat.ai) return "Nobody has taken this seat yet.";
  return net::name_at(state_, mover) + (seat.connected ? " is thinking…"
                                        : state_.clock_starts_in
                                            ? " is away, and their clock is running."
                                            : " is away. The game is kept for them.");
}

std::int64_t OnlineSession::milliseconds_left(int player) const {
  if (!is_live()) return GameSession::milliseconds_left(player);
  return net::milliseconds_left(state_, player, state_age_.seconds());
}

}  // namespace golad::viewer
