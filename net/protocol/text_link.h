#pragma once

#include <string>
#include <string_view>

#include "core/base/sink.h"
#include "core/io/text_reader.h"

// SITE#open=TEXT holds a pattern or a game itself, in percent-encoding, and SITE#pattern=NAME names
// a built-in pattern. No server sees either.

namespace golad::net {

/// In characters.
inline constexpr std::size_t kLongestTextLink = 500'000;

/// `write` gives the text. Throws `BadInput` if that is more than every browser takes.
[[nodiscard]] std::string link_holding(std::string_view site,
                                       const std::function<void(const Sink&)>& write);

[[nodiscard]] bool holds_text(std::string_view link);
/// Throws `BadInput`.
[[nodiscard]] TextReader text_in_link(std::string_view link);

}  // namespace golad::net
