#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/game/record.h"

namespace golad::viewer {

/// The games that can be resumed: a record or a ticket for each, whose first line says what it is.
class UnfinishedGames {
 public:
  explicit UnfinishedGames(std::filesystem::path state_folder) : folder_(std::move(state_folder)) {}

  /// The one that was played last comes first.
  [[nodiscard]] std::vector<std::filesystem::path> files() const;
  [[nodiscard]] std::filesystem::path new_file() const;
  [[nodiscard]] std::filesystem::path ticket_folder() const { return folder_ / "links"; }
  [[nodiscard]] static bool is_ticket(const std::filesystem::path& file) {
    return file.extension() == ".link";
  }

  static void save(const std::filesystem::path& file, const Record& record, const Standing& last);
  /// "512 × 512, you v expert, round 3 of 12".
  [[nodiscard]] static std::string description_of(const std::filesystem::path& file);
  /// "2 hours ago".
  [[nodiscard]] static std::string age_of(const std::filesystem::path& file);

 private:
  std::filesystem::path folder_;
};

}  // namespace golad::viewer
