#include "net/server/schema.h"

#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>

#include <array>

#include "core/base/error.h"

namespace golad::net {
namespace {

/// The mark of our databases: "GOLD".
constexpr std::int64_t kApplication = 0x474f4c44;

// A start may be megabytes, so it stands apart from the row that each turn rewrites.
constexpr const char* kVersion1 = R"(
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

// In version 1, a clock ran once every person had a name. Its games name no host, but one that has
// an open seat and a single other person can only be that person's.
constexpr const char* kVersion2 = R"(
ALTER TABLE games ADD clocks_begun INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD public INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD host INTEGER;
ALTER TABLE seats ADD played INTEGER NOT NULL DEFAULT 0;
UPDATE games SET clocks_begun = summary NOT LIKE '%no clock' AND revision > 0 AND NOT EXISTS
  (SELECT 1 FROM seats WHERE game = id AND digest != '' AND name IS NULL);
UPDATE games SET public = 1, host =
  (SELECT min(seat) FROM seats WHERE game = id AND digest != '' AND NOT open
   GROUP BY game HAVING count(*) = 1)
  WHERE id IN (SELECT game FROM seats WHERE open);
UPDATE seats SET played = name NOT NULL;
DROP INDEX open_seats;
CREATE INDEX public_games ON games (public) WHERE public = 1 AND NOT over;
CREATE TABLE trial (count INTEGER NOT NULL);
INSERT INTO trial VALUES (0);
)";

/// Each script makes its version out of the one before. Those that are released never change.
constexpr std::array kVersions{kVersion1, kVersion2};

std::int64_t number_from(SQLite::Database& database, const char* sql) {
  return database.execAndGet(sql).getInt64();
}

bool is_empty(SQLite::Database& database) {
  return number_from(database, "SELECT count(*) FROM sqlite_schema") == 0;
}

}  // namespace

void check_schema(SQLite::Database& database, const std::string& name) {
  if (!is_empty(database) && number_from(database, "PRAGMA application_id") != kApplication)
    throw Failure(name + " is not a database of GOLAD's games");
  if (number_from(database, "PRAGMA user_version") > std::ssize(kVersions))
    throw Failure(name + " was written by a later version of GOLAD");
}

void update_schema(SQLite::Database& database) {
  const auto version = static_cast<std::size_t>(
      is_empty(database) ? 0 : number_from(database, "PRAGMA user_version"));
  if (version == kVersions.size()) return;
  SQLite::Transaction transaction(database);
  for (std::size_t next = version; next < kVersions.size(); ++next) database.exec(kVersions[next]);
  database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplication,
                            kVersions.size()));
  transaction.commit();
}

}  // namespace golad::net
