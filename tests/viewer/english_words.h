#pragma once

#include <string>
#include <string_view>

namespace golad {

/// The first English word in a text that should be Korean, or nothing. The names of keys, rules and
/// programs, file endings and what stands in quotes do not count.
[[nodiscard]] std::string english_word_in(std::string_view text);

}  // namespace golad
