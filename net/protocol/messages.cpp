#include "net/protocol/messages.h"

#include <fmt/core.h>

#include "core/io/utf8.h"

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
  if (count_characters(text) > most)
    throw Refusal(code::kLimit, fmt::format("{} may have {} characters at most", what, most));
}

}  // namespace golad::net
