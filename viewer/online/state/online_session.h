#pragma once

#include "net/client/client.h"
#include "viewer/game/state/game_model.h"
#include "viewer/online/state/ticket.h"

namespace golad::viewer {

/// A game on a server, which makes its turns and keeps its time until it has ended. The session
/// passes the turns on to the game's thread, and keeps the rest of what the server says.
class OnlineSession final : public GameSession {
 public:
  OnlineSession(GameModel& model, Ticket ticket, net::ClientHooks hooks);

  [[nodiscard]] bool owns(const GameSnapshot& game) const override {
    return game.seating && game.id == id_;
  }
  void poll(bool animates) override;

  void end_turn() override { is_live() ? send_turn(Turn::Kind::Play) : GameSession::end_turn(); }
  void swap_sides() override {
    is_live() ? send_turn(Turn::Kind::Swap) : GameSession::swap_sides();
  }
  void resign() override;
  /// Taking back a whole turn needs the others' consent.
  void undo() override;
  void play_again() override { send(net::Offer{net::Proposal::Rematch}); }

  [[nodiscard]] bool is_live() const override { return !game().has_ended; }
  [[nodiscard]] bool allows_advice() const override {
    return !is_live() || game().seating->allows_hints;
  }
  [[nodiscard]] std::optional<int> player_to_resign() const override {
    return is_live() && seat_ && !state_.seats[*seat_].out ? seat_ : std::nullopt;
  }
  [[nodiscard]] std::int64_t milliseconds_left(int player) const override;
  [[nodiscard]] std::string players() const override;
  [[nodiscard]] std::string reason_to_wait() const override;
  [[nodiscard]] std::string warning() const override;
  [[nodiscard]] bool is_ticking() const override {
    return GameSession::is_ticking() || state_.clock_starts_in;
  }
  [[nodiscard]] bool awaits_answer() const override {
    return client_ && client_->awaits_answer() && !client_->absence();
  }

  /// The inbox tells if the request is refused. False if that is known at once.
  bool send(const net::Request& request);

  [[nodiscard]] const Ticket& ticket() const { return ticket_; }
  /// Of the game's entry in the library, and of its ticket. Empty until the server's welcome.
  [[nodiscard]] const std::string& id() const { return id_; }
  /// A session that has failed has reported why, and tries no more.
  [[nodiscard]] bool has_failed() const { return !client_; }
  /// Whether the server has said that its ticket holds no seat.
  [[nodiscard]] bool has_lost_seat() const { return has_lost_seat_; }
  /// Why there is no connection, or nothing.
  [[nodiscard]] std::string trouble() const;

  [[nodiscard]] const net::State& state() const { return state_; }
  [[nodiscard]] std::optional<int> seat() const { return seat_; }
  [[nodiscard]] bool is_my_turn() const { return seat_ && state_.to_move == seat_; }
  /// Whether the person here is the host, and may open that seat to others again.
  [[nodiscard]] bool can_free(int seat) const {
    return seat_ && seat_ == state_.host && state_.seats[seat].can_be_freed;
  }
  [[nodiscard]] const std::vector<net::Said>& chat() const { return chat_; }
  /// Counts the times that the chat has changed.
  [[nodiscard]] int chat_serial() const { return chat_serial_; }

  /// The remarks that have come since the chat was last shown.
  int unread = 0;
  bool shows_chat = false;
  /// Set when a rematch begins.
  bool goes_to_rematch = false;

 private:
  void send_turn(Turn::Kind kind);
  void take(const net::Reply& reply, bool animates);
  void take_welcome(const net::Welcome& welcome);
  void take_remark(const net::Said& said);
  void announce_changes(const net::State& before);
  void take_fault(const std::exception_ptr& fault);
  void keep_ticket();

  Ticket ticket_;
  GameThread& thread_ = model_.thread();
  Inbox& inbox_ = model_.inbox();
  std::optional<net::Client> client_;

  std::string id_;
  std::optional<Ticket> kept_ticket_;
  bool has_lost_seat_ = false;
  net::State state_;
  Stopwatch state_age_;
  std::optional<int> seat_;
  std::vector<net::Said> chat_;
  int chat_serial_ = 0;
  /// What the game's thread could not follow. Only the window's thread touches it.
  std::shared_ptr<std::exception_ptr> fault_ = std::make_shared<std::exception_ptr>();
};

}  // namespace golad::viewer
