#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace golad::net {

/// The games that this user has a part in, as far as their state folder tells. A server cannot
/// know, since it has no accounts.
class OwnGames {
 public:
  explicit OwnGames(std::filesystem::path state_folder) : folder_(std::move(state_folder)) {}

  /// For a game of which no ticket is kept. It keeps no secret, and never fails.
  void add(const std::string& game) const;
  [[nodiscard]] bool has(const std::string& game) const;
  /// The viewer's ticket to a seat there, if it has one.
  [[nodiscard]] std::optional<std::filesystem::path> ticket_to(const std::string& game) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace golad::net
