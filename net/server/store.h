#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "core/platform/folders.h"
#include "net/protocol/messages.h"

namespace golad::net {

struct StoredSeat {
  /// The digest of the seat's secret, or empty for the AI.
  std::string digest;
  std::optional<std::string> name{};
  /// Whether anybody may take the seat.
  bool is_open = false;
  /// Whether its player has made a turn on this server.
  bool has_played = false;
};

struct StoredTurn {
  /// The revision that the turn was made on.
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
  /// Whether the game has a clock, and all its people have once been there at the same time.
  bool have_clocks_begun = false;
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
  bool is_public = false;
  /// The seat that a public game keeps for its host.
  std::optional<int> host{};
};

/// What is stored of a game makes no game.
struct DamagedGame : Failure {
  using Failure::Failure;
};

/// A server's games, in a folder that no other server has. One thread uses it at a time.
class Store {
 public:
  /// Throws `Failure`.
  explicit Store(const std::filesystem::path& folder);
  ~Store();

  /// Does all of `work` or none. Its changes are on disk when this returns.
  void transact(const std::function<void()>& work);

  void add_game(const StoredGame& game);
  void set_progression(const std::string& game, const Progression& progression);
  void set_seat(const std::string& game, int number, const StoredSeat& seat);
  void add_turn(const std::string& game, std::size_t number, const StoredTurn& turn);
  void keep_only_turns(const std::string& game, std::size_t count);
  void add_remark(const std::string& game, const Said& said);
  /// Says how many games it has removed.
  std::int64_t remove_games_older_than(std::int64_t days);
  /// A change that means nothing, to see whether changes can be stored.
  void write_trial();

  /// Loads a game, and notes the visit, which keeps it from being removed. Throws `DamagedGame`.
  [[nodiscard]] std::optional<StoredGame> visit(const std::string& id);
  /// The newest game comes first. Every host counts as away.
  [[nodiscard]] std::vector<OpenGame> open_games();
  [[nodiscard]] std::vector<std::string> games_with_running_clocks();
  [[nodiscard]] std::int64_t count_games();

 private:
  class Database;

  const std::filesystem::path file_;
  FolderClaim claim_;
  std::unique_ptr<Database> database_;
};

}  // namespace golad::net
