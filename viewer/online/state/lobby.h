#pragma once

#include "net/client/own_games.h"
#include "net/server/server.h"
#include "viewer/online/state/online_session.h"

namespace golad::viewer {

/// What a host chooses, beside the game.
struct HostChoices {
  bool hints = false;
  bool is_public = false;
};

/// The ways into a game on a server, one at a time, and this program's own server. All that fails
/// goes to the inbox.
class Lobby {
 public:
  Lobby(GameModel& model, Inbox& inbox, const std::filesystem::path& state_folder,
        net::Connect connect, std::uint16_t hosting_port);

  /// On the server that the preferences name. The host takes a seat, or with none watches.
  void host(const Record& game, std::optional<int> seat, HostChoices choices);
  /// A link is joined. Of a server, the open games are listed.
  void enter(std::string_view address);
  void join(Ticket ticket);
  /// At one of `open_games`. If this user has a seat there already, it is that one.
  void sit(const std::string& game);
  void watch(const std::string& game);
  void cancel();

  enum class Arrival : std::uint8_t { None, AsGuest, AsHost };
  /// Once a frame, after the game's model. Says if a game has come to that just now.
  [[nodiscard]] Arrival update();

  /// What is being waited for, or nothing.
  [[nodiscard]] std::string_view waiting() const;
  /// Not once the game is on its way to the screen.
  [[nodiscard]] bool can_cancel() const { return !joining_ || joining_->id().empty(); }
  struct ListedGame : net::OpenGame {
    bool is_own = false;
    /// To this user's seat there.
    std::optional<std::filesystem::path> ticket;
  };
  [[nodiscard]] const std::optional<std::vector<ListedGame>>& open_games() const {
    return open_games_;
  }
  void forget_open_games() { open_games_.reset(); }

  /// The server of a game, as the others reach it.
  [[nodiscard]] net::Address address_for_guests(const Ticket& ticket) const;

 private:
  /// Has `use` take the answer.
  template <class Result>
  void run_errand(std::string_view doing, const net::Address& server, const net::Request& request,
                  std::function<void(const Result&)> use);
  void enter_rematch(const OnlineSession& game);
  /// Before anything is asked of a server, which would keep a game or a seat that nobody then
  /// joins.
  void check_name() const;
  /// For a seat that the host has freed, so that its player can sit again.
  void forget_ticket(const Ticket& ticket) const;
  void attempt(const std::function<void()>& job);
  [[nodiscard]] net::Address own_server(Venue venue, std::uint16_t port);
  [[nodiscard]] net::ClientHooks hooks() const;

  GameModel& model_;
  Inbox& inbox_;
  const std::filesystem::path server_folder_;
  const net::OwnGames own_games_;
  const net::Connect connect_;
  const std::uint16_t hosting_port_;
  std::optional<net::Server> server_;
  Venue server_venue_ = Venue::ThisMachine;
  std::string network_address_;

  std::string_view errand_name_;
  /// Says whether it is done.
  std::function<bool()> poll_errand_;
  /// The lobby polls this session until its game has opened.
  std::shared_ptr<OnlineSession> joining_;
  Arrival arrival_ = Arrival::None;
  net::Address listed_server_;
  std::optional<std::vector<ListedGame>> open_games_;
};

}  // namespace golad::viewer
