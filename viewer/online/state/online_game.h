#pragma once

#include "net/client/client.h"
#include "viewer/game/state/game_thread.h"
#include "viewer/online/state/ticket.h"

namespace golad::viewer {

/// The connection to a game on a server. It passes the turns on to the game's thread, and keeps the
/// rest of what the server says.
class OnlineGame {
 public:
  /// Its ticket is kept in `folder` until the game is over.
  OnlineGame(Ticket ticket, std::string name, net::Reach reach, std::filesystem::path folder,
             GameThread& thread, Inbox& inbox);

  /// Once a frame.
  void update(bool animates);
  /// The inbox tells if it is refused. False if that is known at once.
  bool send(const net::Request& request);

  [[nodiscard]] const Ticket& ticket() const { return ticket_; }
  /// Which the game's thread knows it by. Empty until the server has let it in.
  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  /// It has reported why, and tries no more.
  [[nodiscard]] bool has_failed() const { return !client_; }
  /// Why it is not at the game, or nothing.
  [[nodiscard]] std::string trouble() const;
  [[nodiscard]] bool awaits_answer() const {
    return client_ && client_->awaits_answer() && !client_->absence();
  }

  [[nodiscard]] const net::State& state() const { return state_; }
  [[nodiscard]] std::optional<int> seat() const { return seat_; }
  [[nodiscard]] bool is_my_turn() const { return seat_ && state_.to_move == seat_; }
  [[nodiscard]] std::int64_t milliseconds_left(int player) const;
  [[nodiscard]] const std::vector<net::Said>& chat() const { return chat_; }
  /// Counts the times that it has changed.
  [[nodiscard]] int chat_serial() const { return chat_serial_; }

  /// Of the chat, since whoever shows it last cleared this.
  int unread = 0;
  bool shows_chat = false;
  /// Whether its game has come to the screen. Until then, each welcome opens it.
  bool is_attached = false;
  /// Set when a rematch begins.
  bool goes_to_rematch = false;

 private:
  void take(const net::Reply& reply, bool animates);
  void take_welcome(const net::Welcome& welcome);
  void take_remark(const net::Said& said);
  void announce_changes(const net::State& before);
  void take_fault(const std::exception_ptr& fault);
  void keep_ticket();

  Ticket ticket_;
  std::filesystem::path folder_;
  GameThread& thread_;
  Inbox& inbox_;
  std::optional<net::Client> client_;

  std::filesystem::path file_;
  std::string kept_description_;
  net::State state_;
  Stopwatch state_age_;
  std::optional<int> seat_;
  std::vector<net::Said> chat_;
  int chat_serial_ = 0;
  /// What the game's thread could not follow. Only the window's thread touches it.
  std::shared_ptr<std::exception_ptr> fault_ = std::make_shared<std::exception_ptr>();
};

}  // namespace golad::viewer
