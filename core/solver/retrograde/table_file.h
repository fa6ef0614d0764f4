#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

#include "core/formats/writers.h"
#include "core/solver/retrograde/score_table.h"

// The cache format of docs/solver.md. `subject` is one line that says what a table is of.

namespace golad::solver {

/// A file that must not be used. The message says why, as in "its checksum is wrong".
struct UnfitTable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A name for the file that is readable, and differs for every subject.
[[nodiscard]] std::string table_file_name(std::string_view subject);

void write_table(const OpenTable& table, std::string_view subject, const Resources& resources,
                 const Sink& sink);

/// A table as it is in a file: small, and at once ready to answer a few questions.
class PackedTable final : public ScoreTable {
 public:
  /// Throws `UnfitTable`.
  PackedTable(const std::filesystem::path& path, std::string_view subject,
              const Resources& resources);

  [[nodiscard]] std::optional<Score> find(Key key) const override;
  [[nodiscard]] PositionCounts counts() const override { return counts_; }

  [[nodiscard]] std::unique_ptr<OpenTable> unpacked(const Graph& graph,
                                                    const Resources& resources) const;

 private:
  struct Entries {
    Keys keys;
    std::vector<Score> scores;
  };

  void read_index(std::string_view rest);
  [[nodiscard]] Entries entries_of(std::size_t block) const;

  Words memory_;
  PositionCounts counts_;
  Keys first_keys_;
  /// In `memory_`.
  std::vector<std::string_view> blocks_;
};

}  // namespace golad::solver
