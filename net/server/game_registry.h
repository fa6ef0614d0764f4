#pragma once

#include <unordered_map>

#include "net/server/health_check.h"
#include "net/server/room_runner.h"

namespace golad::net {

/// A connection, as the registry sees it. None of these calls the registry before it returns.
class Peer {
 public:
  virtual void send(Text text) = 0;
  /// The last request is answered, so the connection may bring the next.
  virtual void go_on() = 0;
  /// From now on the connection sends heartbeats, and long messages in parts.
  virtual void begin_heartbeat() = 0;
  /// The connection ends once all that was sent has gone out.
  virtual void close() = 0;
  /// Throws `Refusal` if the caller may not begin another game now.
  virtual void spend_game(bool as_host) = 0;

 protected:
  ~Peer() = default;
};

/// Has all games and connections, and routes each request to its game. It knows no sockets, and
/// lives on the server's thread.
class GameRegistry {
 public:
  using Log = std::function<void(const std::string&)>;

  GameRegistry(const std::filesystem::path& folder, const Limits& limits, const Post& post,
               Log log);
  ~GameRegistry() { stop_work(); }

  [[nodiscard]] ConnectionId add_connection(Peer& peer, const Caller& caller);
  /// Each connection brings one request at a time.
  void receive(ConnectionId connection, std::string text, double arrival);
  void leave(ConnectionId connection);
  /// The server calls this ten times a second.
  void tick();
  void check_health(HealthCheck::Report report);
  /// Closes every connection, and stops all work.
  void close_all();
  [[nodiscard]] bool is_empty() const { return sessions_.empty(); }

 private:
  /// What is known of one connection.
  struct Session {
    Peer* peer = nullptr;
    Caller caller;
    bool has_greeted = false;
    /// The game that the connection has joined. Both pointers are from `RoomRunner::attend`.
    std::shared_ptr<RoomRunner> runner{};
    /// The game at which it has asked for a seat, until the answer comes.
    std::shared_ptr<RoomRunner> sitting_at{};
    /// Stops the work that only this connection waits for.
    std::stop_source stop{};
  };

  void take(ConnectionId connection, const std::shared_ptr<const Request>& request, double arrival);
  void greet(Session& session, const Request& request);
  void create(ConnectionId connection, const std::shared_ptr<const Request>& request);
  void list(ConnectionId connection);
  void check_room_for_game() const;
  [[nodiscard]] std::shared_ptr<RoomRunner> runner_of(const std::string& game);
  /// Ends a connection's request, with a refusal if there is an error.
  void conclude(ConnectionId connection, std::string_view request, const std::exception_ptr& error);
  void send(ConnectionId connection, const Text& text);
  void disconnect_all(RoomRunner& runner, const std::exception_ptr& error);
  void run_with_memory(const Caller& caller, const Work& work, const Done& done,
                       const std::stop_token& stop);
  /// Frees the rooms that nobody has been in for so many seconds. Says whether there are any; only
  /// then does it call `done`.
  bool unload_rooms(double seconds, const Caller& caller, Done done);
  void remove_idle_runners(double now);
  void stop_work();
  void remove_old_games();

  const Limits limits_;
  const Log log_;
  Store store_;
  std::int64_t games_;
  ConnectionId last_connection_ = 0;
  double next_idle_check_ = 0;
  double next_removal_ = 0;
  std::unordered_map<ConnectionId, Session> sessions_;
  std::unordered_map<std::string, std::shared_ptr<RoomRunner>> runners_;
  StoreQueue store_queue_;
  WorkerPools pools_;
  HealthCheck health_{pools_, store_queue_};
  /// What callers can cause at will must not fill the log.
  Allowance log_lines_{100, 1};
  RoomRunner::Services services_;
};

}  // namespace golad::net
