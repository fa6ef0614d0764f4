#pragma once

#include <fmt/format.h>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/text.h"
#include "viewer/ui/state/language.h"

namespace golad::viewer {

// The viewer's state, like all below it, has English alone. Panels translate as they draw, so only
// the window's thread calls these. What has no translation stays as it is.

void set_language(const Language& language);
[[nodiscard]] const Language& current_language();

/// Our own text. What follows a "##" is not shown, and tells two meanings apart: "Draw##result".
[[nodiscard]] std::string tr(std::string_view english);
/// Our own text that is finished already, and may have users' text within it: a message, a prompt,
/// a status. Never a user's text by itself.
[[nodiscard]] std::string tr_message(std::string_view english);
/// The people that such messages may now tell of. One who is called "Expert" then stays so.
void set_typed_names(std::vector<std::string> names);

// These take a user's text too. They know only the names that GOLAD itself gives.
[[nodiscard]] std::string tr_player(std::string_view name,
                                    std::vector<std::string> typed_names = {});
/// Of a board, or a built-in pattern's note.
[[nodiscard]] std::string tr_title(std::string_view title);
[[nodiscard]] std::string tr_state(std::string_view name);

/// For the two below. `key` is the catalog's, and `count` chooses among its plural forms.
[[nodiscard]] std::string format_translated(fmt::string_view key, fmt::string_view english,
                                            std::uint64_t count, fmt::format_args arguments);

/// A whole sentence, whose translation may put the arguments in any order.
template <class First, class... Rest>
[[nodiscard]] std::string tr(fmt::format_string<const First&, const Rest&...> english,
                             const First& first, const Rest&... rest) {
  return format_translated(english, english, 1, fmt::make_format_args(first, rest...));
}

/// Likewise one that counts something. The count, with its commas, is the first argument.
template <class... Rest>
[[nodiscard]] std::string tr_count(std::uint64_t count,
                                   fmt::format_string<std::string, const Rest&...> one,
                                   fmt::format_string<std::string, const Rest&...> several,
                                   const Rest&... rest) {
  const std::string figure = with_commas(count);
  return format_translated(one, count == 1 ? one : several, count,
                           fmt::make_format_args(figure, rest...));
}

}  // namespace golad::viewer
