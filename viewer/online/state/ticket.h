#pragma once

#include <filesystem>
#include <vector>

#include "net/protocol/link.h"
#include "viewer/ui/state/preferences.h"

namespace golad::viewer {

/// What it takes to come back to a game on a server. It is kept as a .link file.
struct Ticket {
  net::Link link;
  Venue venue = Venue::Server;
  /// Of each seat, for the host to pass on. Empty for the AI's, and none for a guest.
  std::vector<std::string> secrets{};

  /// Where everybody sits one seat further on.
  [[nodiscard]] Ticket for_rematch(std::string game) const;

  friend bool operator==(const Ticket&, const Ticket&) = default;
};

/// Throws `BadInput`, naming the line.
[[nodiscard]] Ticket read_ticket(TextReader text);
/// Into a folder that only this user can read.
void save_ticket(const std::filesystem::path& file, const Ticket& ticket);

}  // namespace golad::viewer
