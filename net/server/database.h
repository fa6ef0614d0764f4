#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace golad::net {

/// An SQLite file. Values only ever reach it as parameters. Every error is a `Failure`.
class Database {
 public:
  using Value = std::variant<std::int64_t, std::optional<std::string_view>>;

  struct Row {
    [[nodiscard]] std::int64_t number(int column) const;
    [[nodiscard]] std::optional<std::string> text_or_null(int column) const;
    [[nodiscard]] std::string text(int column) const { return text_or_null(column).value_or(""); }

    sqlite3_stmt* statement;
  };

  explicit Database(const std::filesystem::path& file);

  /// One statement, which is prepared once for each `sql`.
  void run(const char* sql, std::initializer_list<Value> values = {},
           const std::function<void(const Row&)>& each_row = {});
  [[nodiscard]] std::int64_t number(const char* sql);
  void run_script(const char* sql);
  /// All of `work` or none, and on disk when it returns.
  void transact(const std::function<void()>& work);

 private:
  struct Close {
    void operator()(sqlite3* database) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  void check(int status) const;

  std::string name_;
  std::unique_ptr<sqlite3, Close> database_;
  std::map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

}  // namespace golad::net
