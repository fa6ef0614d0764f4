#include "net/server/database.h"

#include <sqlite3.h>

#include "core/base/error.h"

namespace golad::net {

std::int64_t Database::Row::number(int column) const {
  return sqlite3_column_int64(statement, column);
}

std::optional<std::string> Database::Row::text_or_null(int column) const {
  const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement, column));
  if (text == nullptr) return std::nullopt;
  return std::string(text, sqlite3_column_bytes(statement, column));
}

void Database::Close::operator()(sqlite3* database) const { sqlite3_close(database); }
void Database::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Database::Database(const std::filesystem::path& file) : name_(file) {
  sqlite3* opened = nullptr;
  const int status = sqlite3_open(std::filesystem::absolute(file).c_str(), &opened);
  database_.reset(opened);
  check(status);
  // Somebody may be making a backup.
  sqlite3_busy_timeout(opened, 5000);
}

void Database::check(int status) const {
  if (status != SQLITE_OK && status != SQLITE_DONE)
    throw Failure(name_ + ": " + sqlite3_errmsg(database_.get()));
}

void Database::run(const char* sql, std::initializer_list<Value> values,
                   const std::function<void(const Row&)>& each_row) {
  auto& prepared = statements_[sql];
  if (!prepared) {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(database_.get(), sql, -1, &statement, nullptr));
    prepared.reset(statement);
  }
  const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_reset)> used(prepared.get(), sqlite3_reset);
  for (int place = 1; const Value& value : values) {
    if (const auto* whole = std::get_if<std::int64_t>(&value)) {
      check(sqlite3_bind_int64(used.get(), place++, *whole));
    } else if (const auto& text = std::get<1>(value)) {
      check(sqlite3_bind_text64(used.get(), place++, text->empty() ? "" : text->data(),
                                text->size(), SQLITE_STATIC, SQLITE_UTF8));
    } else {
      check(sqlite3_bind_null(used.get(), place++));
    }
  }
  int status = 0;
  while ((status = sqlite3_step(used.get())) == SQLITE_ROW) {
    if (each_row) each_row(Row{used.get()});
  }
  check(status);
}

std::int64_t Database::number(const char* sql) {
  std::int64_t found = 0;
  run(sql, {}, [&](const Row& row) { found = row.number(0); });
  return found;
}

void Database::run_script(const char* sql) {
  check(sqlite3_exec(database_.get(), sql, nullptr, nullptr, nullptr));
}

void Database::transact(const std::function<void()>& work) {
  run("BEGIN");
  try {
    work();
    run("COMMIT");
  } catch (const std::exception&) {
    // After some errors, SQLite has already rolled back.
    if (sqlite3_get_autocommit(database_.get()) == 0) run("ROLLBACK");
    throw;
  }
}

}  // namespace golad::net
