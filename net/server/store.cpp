#include "net/server/store.h"

#include <fmt/core.h>

#include "core/io/value_parsers.h"
#include "net/server/server.h"

namespace golad::net {
namespace {

constexpr std::string_view kDatabaseFile = "games.sqlite";
/// "GOLD".
constexpr std::int64_t kApplication = 0x474f4c44;
constexpr std::int64_t kDatabaseVersion = 1;

// A start may be megabytes, so it stands apart from the row that each turn rewrites.
constexpr const char* kSchema = R"(
CREATE TABLE games (
  id TEXT PRIMARY KEY, summary TEXT NOT NULL, hints INTEGER NOT NULL,
  revision INTEGER, checksum TEXT, over INTEGER, offer TEXT, agreed TEXT, rematch TEXT,
  visited INTEGER);
CREATE TABLE starts (game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, record TEXT NOT NULL);
CREATE TABLE seats (
  game TEXT REFERENCES games ON DELETE CASCADE, seat INTEGER,
  digest TEXT NOT NULL, name TEXT, open INTEGER NOT NULL, PRIMARY KEY (game, seat));
CREATE INDEX open_seats ON seats (game) WHERE open;
CREATE TABLE turns (
  game TEXT REFERENCES games ON DELETE CASCADE, number INTEGER,
  revision INTEGER NOT NULL, turn TEXT NOT NULL, milliseconds INTEGER NOT NULL,
  PRIMARY KEY (game, number)) WITHOUT ROWID;
CREATE TABLE chat (
  number INTEGER PRIMARY KEY, game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
  seat INTEGER NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL);
CREATE INDEX chat_of_game ON chat (game);
)";

using Row = Database::Row;

std::filesystem::path made(const std::filesystem::path& folder) {
  std::error_code error;
  if (create_directories(folder, error))
    permissions(folder, std::filesystem::perms::owner_all, error);
  if (error) throw Failure(folder.string() + ": " + error.message());
  return folder;
}

std::filesystem::path file_in(const std::filesystem::path& folder, const FolderClaim& claim) {
  if (!claim.is_granted()) throw FolderInUse(folder.string() + " is in use by another server");
  return folder / kDatabaseFile;
}

Progression progression_in(const Row& row) {
  Progression progression{row.number(0), row.text(1), row.number(2) != 0, {}, row.text_or_null(5)};
  if (const std::optional offer = row.text_or_null(3)) {
    progression.offer = {static_cast<Proposal>(parse_choice(*offer, kProposalNames)), {}};
    for (const char seat : row.text(4)) progression.offer->agreed.push_back(seat - '0');
  }
  return progression;
}

}  // namespace

Store::Store(const std::filesystem::path& folder)
    : claim_(made(folder)), database_(file_in(folder, claim_)) {
  const std::string name = folder / kDatabaseFile;
  const bool is_new = database_.number("SELECT count(*) FROM sqlite_schema") == 0;
  if (!is_new && database_.number("PRAGMA application_id") != kApplication)
    throw Failure(name + " is not a database of GOLAD's games");
  if (database_.number("PRAGMA user_version") > kDatabaseVersion)
    throw Failure(name + " was written by a later version of GOLAD");
  database_.run_script(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
  if (!is_new) return;
  transact([&] {
    database_.run_script(fmt::format("{} PRAGMA application_id = {}; PRAGMA user_version = {}",
                                     kSchema, kApplication, kDatabaseVersion)
                             .c_str());
  });
}

void Store::add_game(const StoredGame& game) {
  database_.run("INSERT INTO games (id, summary, hints) VALUES (?, ?, ?)",
                {game.id, game.summary, game.hints});
  database_.run("INSERT INTO starts VALUES (?, ?)", {game.id, game.start});
  set_progression(game.id, game.progression);
  for (int seat = 0; seat < std::ssize(game.seats); ++seat)
    set_seat(game.id, seat, game.seats[seat]);
  for (std::size_t turn = 0; turn < game.turns.size(); ++turn)
    add_turn(game.id, turn, game.turns[turn]);
}

void Store::set_progression(const std::string& game, const Progression& progression) {
  std::optional<std::string_view> offer;
  std::string agreed;
  if (progression.offer) {
    offer = name_of(progression.offer->what);
    for (const int seat : progression.offer->agreed) agreed += std::to_string(seat);
  }
  database_.run(
      "UPDATE games SET revision = ?, checksum = ?, over = ?, offer = ?, agreed = ?, rematch = ?, "
      "visited = strftime('%s') WHERE id = ?",
      {progression.revision, progression.checksum, progression.is_over, offer, agreed,
       progression.rematch, game});
}

void Store::set_seat(const std::string& game, int number, const StoredSeat& seat) {
  database_.run("REPLACE INTO seats VALUES (?, ?, ?, ?, ?)",
                {game, number, seat.digest, seat.name, seat.is_open});
}

void Store::add_turn(const std::string& game, std::size_t number, const StoredTurn& turn) {
  database_.run(
      "INSERT INTO turns VALUES (?, ?, ?, ?, ?)",
      {game, static_cast<std::int64_t>(number), turn.revision, turn.text, turn.milliseconds});
}

void Store::keep_only_turns(const std::string& game, std::size_t count) {
  database_.run("DELETE FROM turns WHERE game = ? AND number >= ?",
                {game, static_cast<std::int64_t>(count)});
}

void Store::add_remark(const std::string& game, const Said& said) {
  database_.run("INSERT INTO chat (game, seat, name, text) VALUES (?, ?, ?, ?)",
                {game, said.seat, said.name, said.text});
  database_.run(
      "DELETE FROM chat WHERE number IN "
      "(SELECT number FROM chat WHERE game = ? ORDER BY number DESC LIMIT -1 OFFSET ?)",
      {game, std::int64_t{kRemarksKept}});
}

void Store::remove_games_older_than(std::int64_t days) {
  database_.run("DELETE FROM games WHERE visited < strftime('%s') - ? * 86400", {days});
}

std::optional<StoredGame> Store::visit(const std::string& id) {
  std::optional<StoredGame> game;
  database_.run(
      "SELECT revision, checksum, over, offer, agreed, rematch, record, summary, hints "
      "FROM games JOIN starts ON game = id WHERE id = ?",
      {id}, [&](const Row& row) {
        game = {id, row.text(6), row.text(7), row.number(8) != 0, progression_in(row)};
      });
  if (!game) return game;
  database_.run("SELECT digest, name, open FROM seats WHERE game = ? ORDER BY seat", {id},
                [&](const Row& row) {
                  game->seats.push_back({row.text(0), row.text_or_null(1), row.number(2) != 0});
                });
  database_.run("SELECT revision, turn, milliseconds FROM turns WHERE game = ? ORDER BY number",
                {id}, [&](const Row& row) {
                  game->turns.push_back({row.number(0), row.text(1), row.number(2)});
                });
  database_.run("SELECT seat, name, text FROM chat WHERE game = ? ORDER BY number", {id},
                [&](const Row& row) {
                  game->chat.push_back({static_cast<int>(row.number(0)), row.text(1), row.text(2)});
                });
  // At most once a day, so that reading a game seldom needs room on the disk.
  database_.run(
      "UPDATE games SET visited = strftime('%s') WHERE id = ? AND visited < strftime('%s') - 86400",
      {id});
  return game;
}

std::vector<OpenGame> Store::open_games() {
  std::vector<OpenGame> games;
  database_.run(
      "SELECT id, (SELECT name FROM seats WHERE game = id AND name NOT NULL ORDER BY seat), "
      "summary, free FROM (SELECT game AS id, count(*) AS free FROM seats WHERE open GROUP BY "
      "game) "
      "JOIN games USING (id) WHERE NOT over ORDER BY games.rowid DESC LIMIT 100",
      {}, [&](const Row& row) {
        games.push_back({row.text(0), row.text(1), row.text(2), static_cast<int>(row.number(3))});
      });
  return games;
}

std::int64_t Store::count_games() { return database_.number("SELECT count(*) FROM games"); }

}  // namespace golad::net
