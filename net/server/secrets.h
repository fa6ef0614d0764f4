#pragma once

#include <string>
#include <string_view>

namespace golad::net {

/// An even number of hex digits that nobody can guess.
[[nodiscard]] std::string random_digits(std::size_t count);

/// All that a server keeps of a secret, so that a copy of its database takes no seat.
[[nodiscard]] std::string digest_of(std::string_view secret);

}  // namespace golad::net
