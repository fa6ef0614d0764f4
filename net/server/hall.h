#pragma once

#include <unordered_map>

#include "net/server/table.h"

namespace golad::net {

/// A connection, as the hall sees it. None of these calls the hall before it returns.
class Peer {
 public:
  virtual void send(Text text) = 0;
  /// Its last request is answered, so it may bring the next.
  virtual void go_on() = 0;
  /// After all that was sent.
  virtual void hang_up() = 0;
  /// Throws `Refusal` if it may not begin another game now.
  virtual void spend_game(bool as_host) = 0;

 protected:
  ~Peer() = default;
};

/// All games and all who are connected. It knows no sockets, and lives on the server's thread.
class Hall {
 public:
  using Log = std::function<void(const std::string&)>;

  /// `post` has that thread do something, and may be called from any.
  Hall(const std::filesystem::path& folder, const Limits& limits,
       std::function<void(Staff::Work)> post, Log log);

  [[nodiscard]] Guest arrive(Peer& peer);
  /// One at a time from each guest.
  void receive(Guest guest, std::string text, double arrival);
  void leave(Guest guest);
  /// Ten times a second.
  void tick();
  void hang_up_on_all();
  [[nodiscard]] bool is_empty() const { return visitors_.empty(); }

 private:
  struct Visitor {
    Peer* peer = nullptr;
    bool has_greeted = false;
    std::shared_ptr<Table> table{};
  };

  void take(Guest guest, const std::shared_ptr<const Request>& request, bool is_long,
            double arrival);
  void greet(Visitor& visitor, const Request& request);
  void create(Guest guest, const std::shared_ptr<const Request>& request);
  void list(Guest guest);
  void check_room_for_game() const;
  [[nodiscard]] std::shared_ptr<Table> table_of(const std::string& game);
  /// Ends a guest's request, with a refusal if there is an error.
  void conclude(Guest guest, std::string_view request, const std::exception_ptr& error);
  void send(Guest guest, const Text& text);
  void collapse(Table& table, const std::exception_ptr& error);
  void clear_tables(double now);
  void remove_old_games();

  const Limits limits_;
  const Log log_;
  Store store_;
  std::int64_t games_;
  Guest last_guest_ = 0;
  double next_clearing_ = 0;
  double next_removal_ = 0;
  std::unordered_map<Guest, Visitor> visitors_;
  std::unordered_map<std::string, std::shared_ptr<Table>> tables_;
  Staff staff_;
  Table::Surroundings around_;
};

}  // namespace golad::net
