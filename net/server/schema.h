#pragma once

#include <SQLiteCpp/Database.h>

#include <string>

namespace golad::net {

/// Throws `Failure` unless `database`, which is called `name`, is empty or one of games that this
/// version can read. It changes nothing.
void check_schema(SQLite::Database& database, const std::string& name);
/// Brings such a database to the newest version, whole or not at all.
void update_schema(SQLite::Database& database);

}  // namespace golad::net
