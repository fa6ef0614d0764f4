#pragma once

#include "core/platform/folders.h"
#include "net/protocol/messages.h"
#include "net/server/database.h"

namespace golad::net {

struct StoredSeat {
  /// Empty for the AI.
  std::string digest;
  std::optional<std::string> name{};
  /// Whether anybody may take it.
  bool is_open = false;
};

struct StoredTurn {
  /// The one that it was made on.
  std::int64_t revision = 0;
  std::string text;
  std::int64_t milliseconds = 0;
};

/// The part of a game that changes with each turn.
struct Progression {
  std::int64_t revision = 0;
  std::string checksum{};
  bool is_over = false;
  std::optional<OpenOffer> offer{};
  std::optional<std::string> rematch{};
};

struct StoredGame {
  std::string id;
  /// A record without turns.
  std::string start;
  std::string summary;
  bool hints = false;
  Progression progression{};
  std::vector<StoredSeat> seats{};
  std::vector<StoredTurn> turns{};
  std::vector<Said> chat{};
};

/// A server's games, in a folder that no other server has. One thread uses it at a time.
class Store {
 public:
  /// Throws `Failure`.
  explicit Store(const std::filesystem::path& folder);

  void transact(const std::function<void()>& work) { database_.transact(work); }

  void add_game(const StoredGame& game);
  void set_progression(const std::string& game, const Progression& progression);
  void set_seat(const std::string& game, int number, const StoredSeat& seat);
  void add_turn(const std::string& game, std::size_t number, const StoredTurn& turn);
  void keep_only_turns(const std::string& game, std::size_t count);
  void add_remark(const std::string& game, const Said& said);
  void remove_games_older_than(std::int64_t days);

  /// This counts as a visit, which keeps the game from being removed.
  [[nodiscard]] std::optional<StoredGame> visit(const std::string& id);
  /// The newest first.
  [[nodiscard]] std::vector<OpenGame> open_games();
  [[nodiscard]] std::int64_t count_games();

 private:
  FolderClaim claim_;
  Database database_;
};

}  // namespace golad::net
