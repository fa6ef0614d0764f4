#include "net/server/store.h"

#include <SQLiteCpp/Transaction.h>

#include <algorithm>
#include <map>

#include "core/platform/serving.h"
#include "net/server/schema.h"
#include "net/server/server.h"

namespace golad::net {
namespace {

constexpr std::string_view kDatabaseFile = "games.sqlite";

/// Somebody who makes a backup may hold a lock for a while.
constexpr int kMillisecondsToWaitForLock = 5000;

/// The row that a query has come to.
struct QueryRow {
  [[nodiscard]] std::int64_t number(int column) const { return query.getColumn(column).getInt64(); }
  [[nodiscard]] std::string text(int column) const { return query.getColumn(column).getString(); }
  [[nodiscard]] std::optional<std::string> text_or_null(int column) const {
    return query.isColumnNull(column) ? std::nullopt : std::optional(text(column));
  }

  const SQLite::Statement& query;
};

void bind_value(SQLite::Statement& statement, int place, std::int64_t value) {
  statement.bind(place, value);
}

void bind_value(SQLite::Statement& statement, int place, const std::string& value) {
  statement.bindNoCopy(place, value);
}

template <class Value>
void bind_value(SQLite::Statement& statement, int place, const std::optional<Value>& value) {
  value ? bind_value(statement, place, *value) : statement.bind(place);
}

/// SQLite's errors do not say which file they are about.
void naming_file(const std::filesystem::path& file, const std::function<void()>& work) {
  try {
    work();
  } catch (const SQLite::Exception& error) {
    throw Failure(file.string() + ": " + error.what());
  }
}

std::filesystem::path made(const std::filesystem::path& folder) {
  std::error_code error;
  if (create_directories(folder, error)) hide_from_other_users(folder);
  if (error) throw Failure(folder.string() + ": " + error.message());
  return folder;
}

/// SQLite would make the file readable by all, and gives its journal the file's permissions.
std::filesystem::path claimed(const std::filesystem::path& file, const FolderClaim& claim) {
  if (!claim.is_granted())
    throw FolderInUse(file.parent_path().string() + " is in use by another server");
  make_private_file(file);
  return file;
}

/// SQLite would take a name that starts with "file:" for a URI.
std::string name_for_sqlite(const std::filesystem::path& file) {
  return (file.has_root_path() ? file : "." / file).string();
}

/// A database that an earlier release has made, or that was copied here, may be readable by all.
void hide_database(const std::filesystem::path& file) {
  for (const char* ending : {"", "-wal", "-shm"}) hide_from_other_users(file.string() + ending);
}

Progression progression_in(const QueryRow& row) {
  Progression progression{row.number(0),       row.text(1),       row.number(2) != 0, {},
                          row.text_or_null(5), row.number(6) != 0};
  if (const std::optional offer = row.text_or_null(3)) {
    const auto* name = std::ranges::find(kProposalNames, *offer);
    if (name == kProposalNames.end()) throw DamagedGame("its offer is of no known kind");
    progression.offer = {static_cast<Proposal>(name - kProposalNames.begin()), {}};
    for (const char seat : row.text(4)) progression.offer->agreed.push_back(seat - '0');
  }
  return progression;
}

}  // namespace

/// Values only ever reach SQLite as parameters.
class Store::Database : public SQLite::Database {
 public:
  using SQLite::Database::Database;

  /// Every turn makes the same few changes, so each `sql` is prepared only once.
  void change(const char* sql, const auto&... values) {
    SQLite::Statement& statement = changes_.try_emplace(sql, *this, sql).first->second;
    [[maybe_unused]] int place = 0;
    (bind_value(statement, ++place, values), ...);
    // Even a statement that fails must be reset, and `reset` throws its error.
    statement.tryExecuteStep();
    statement.reset();
  }

  /// `game` is the query's parameter, if it has one.
  void select(const char* sql, const std::optional<std::string>& game,
              const std::function<void(const QueryRow&)>& each_row) {
    naming_file(getFilename(), [&] {
      SQLite::Statement query(*this, sql);
      if (game) query.bind(1, *game);
      while (query.executeStep()) each_row({query});
    });
  }

 private:
  std::map<const char*, SQLite::Statement> changes_;
};

Store::Store(const std::filesystem::path& folder)
    : file_(folder / kDatabaseFile), claim_(made(folder)) {
  naming_file(file_, [&] {
    database_ = std::make_unique<Database>(name_for_sqlite(claimed(file_, claim_)),
                                           SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                           kMillisecondsToWaitForLock);
    check_schema(*database_, file_.string());
    hide_database(file_);
    database_->exec(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    update_schema(*database_);
    // On Windows, a new journal has the permissions of its folder.
    hide_database(file_);
  });
}

Store::~Store() = default;

void Store::transact(const std::function<void()>& work) {
  naming_file(file_, [&] {
    SQLite::Transaction transaction(*database_);
    work();
    transaction.commit();
  });
}

void Store::add_game(const StoredGame& game) {
  database_->change("INSERT INTO games (id, summary, hints, public, host) VALUES (?, ?, ?, ?, ?)",
                    game.id, game.summary, game.hints, game.is_public, game.host);
  database_->change("INSERT INTO starts VALUES (?, ?)", game.id, game.start);
  set_progression(game.id, game.progression);
  for (int seat = 0; seat < std::ssize(game.seats); ++seat)
    set_seat(game.id, seat, game.seats[seat]);
  for (std::size_t turn = 0; turn < game.turns.size(); ++turn)
    add_turn(game.id, turn, game.turns[turn]);
}

void Store::set_progression(const std::string& game, const Progression& progression) {
  std::optional<std::string> offer;
  std::string agreed;
  if (progression.offer) {
    offer = name_of(progression.offer->what);
    for (const int seat : progression.offer->agreed) agreed += std::to_string(seat);
  }
  database_->change(
      "UPDATE games SET revision = ?, checksum = ?, over = ?, offer = ?, agreed = ?, rematch = ?, "
      "clocks_begun = ?, visited = strftime('%s') WHERE id = ?",
      progression.revision, progression.checksum, progression.is_over, offer, agreed,
      progression.rematch, progression.have_clocks_begun, game);
}

void Store::set_seat(const std::string& game, int number, const StoredSeat& seat) {
  database_->change("REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?)", game, number, seat.digest,
                    seat.name, seat.is_open, seat.has_played);
}

void Store::add_turn(const std::string& game, std::size_t number, const StoredTurn& turn) {
  database_->change("INSERT INTO turns VALUES (?, ?, ?, ?, ?)", game,
                    static_cast<std::int64_t>(number), turn.revision, turn.text, turn.milliseconds);
}

void Store::keep_only_turns(const std::string& game, std::size_t count) {
  database_->change("DELETE FROM turns WHERE game = ? AND number >= ?", game,
                    static_cast<std::int64_t>(count));
}

void Store::add_remark(const std::string& game, const Said& said) {
  database_->change("INSERT INTO chat (game, seat, name, text) VALUES (?, ?, ?, ?)", game,
                    said.seat, said.name, said.text);
  database_->change(
      "DELETE FROM chat WHERE number IN "
      "(SELECT number FROM chat WHERE game = ? ORDER BY number DESC LIMIT -1 OFFSET ?)",
      game, std::int64_t{kRemarksKept});
}

std::int64_t Store::remove_games_older_than(std::int64_t days) {
  database_->change("DELETE FROM games WHERE visited < strftime('%s') - ? * 86400", days);
  return database_->getChanges();
}

void Store::write_trial() {
  // SQLite would go on writing to a file that has been removed.
  if (!exists(file_)) throw Failure(file_.string() + " is gone");
  database_->change("UPDATE trial SET count = count + 1");
}

std::optional<StoredGame> Store::visit(const std::string& id) {
  std::optional<StoredGame> game;
  database_->select(
      "SELECT revision, checksum, over, offer, agreed, rematch, clocks_begun, record, summary, "
      "hints, public, host FROM games LEFT JOIN starts ON game = id WHERE id = ?",
      id, [&](const QueryRow& row) {
        game = {id, row.text(7), row.text(8), row.number(9) != 0, progression_in(row)};
        game->is_public = row.number(10) != 0;
        if (row.text_or_null(11)) game->host = static_cast<int>(row.number(11));
      });
  if (!game) return game;
  database_->select("SELECT digest, name, open, played FROM seats WHERE game = ? ORDER BY seat", id,
                    [&](const QueryRow& row) {
                      game->seats.push_back({row.text(0), row.text_or_null(1), row.number(2) != 0,
                                             row.number(3) != 0});
                    });
  database_->select("SELECT revision, turn, milliseconds FROM turns WHERE game = ? ORDER BY number",
                    id, [&](const QueryRow& row) {
                      game->turns.push_back({row.number(0), row.text(1), row.number(2)});
                    });
  database_->select(
      "SELECT seat, name, text FROM chat WHERE game = ? ORDER BY number", id,
      [&](const QueryRow& row) {
        game->chat.push_back({static_cast<int>(row.number(0)), row.text(1), row.text(2)});
      });
  // A visit is noted once a day at most, so that reading a game seldom needs room on the disk.
  database_->change(
      "UPDATE games SET visited = strftime('%s') WHERE id = ? AND visited < strftime('%s') - 86400",
      id);
  return game;
}

std::vector<OpenGame> Store::open_games() {
  std::vector<OpenGame> games;
  database_->select(
      "SELECT id, (SELECT name FROM seats WHERE game = id AND name NOT NULL AND "
      "seat = coalesce(host, seat) ORDER BY seat), summary, "
      "(SELECT count(*) FROM seats WHERE game = id AND open) AS free "
      "FROM games WHERE public = 1 AND NOT over AND free > 0 ORDER BY rowid DESC LIMIT 100",
      std::nullopt, [&](const QueryRow& row) {
        games.push_back(
            {row.text(0), row.text(1), row.text(2), static_cast<int>(row.number(3)), true});
      });
  return games;
}

std::vector<std::string> Store::games_with_running_clocks() {
  std::vector<std::string> games;
  database_->select("SELECT id FROM games WHERE clocks_begun AND NOT over", std::nullopt,
                    [&](const QueryRow& row) { games.push_back(row.text(0)); });
  return games;
}

std::int64_t Store::count_games() {
  std::int64_t count = 0;
  database_->select("SELECT count(*) FROM games", std::nullopt,
                    [&](const QueryRow& row) { count = row.number(0); });
  return count;
}

}  // namespace golad::net
