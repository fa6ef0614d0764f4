#include "net/protocol/messages.h"

#include <fmt/core.h>

#include <algorithm>

namespace golad::net {

const State* state_in(const Reply& reply) {
  return std::visit(
      [](const auto& message) -> const State* {
        if constexpr (requires { message.state; }) return &message.state;
        return nullptr;
      },
      reply);
}

void check_length(std::string_view what, std::string_view text, std::size_t most) {
  const auto begins_character = [](char byte) { return (byte & 0xc0) != 0x80; };
  if (static_cast<std::size_t>(std::ranges::count_if(text, begins_character)) > most)
    throw Refusal(code::kLimit, fmt::format("{} may have {} characters at most", what, most));
}

}  // namespace golad::net
