#pragma once

#include <string>
#include <vector>

// The targets of all that comes from another machine.

namespace golad::fuzz {

void link(const std::string& input);
[[nodiscard]] std::vector<std::string> links();

/// Each line is a message to a room, from the seat that its first digit names.
void requests(const std::string& input);
[[nodiscard]] std::vector<std::string> sessions_of_requests();

/// Each line is a message to a client.
void replies(const std::string& input);
[[nodiscard]] std::vector<std::string> sessions_of_replies();

}  // namespace golad::fuzz
