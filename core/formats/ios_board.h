#pragma once

#include <string>
#include <string_view>

#include "core/board/board.h"
#include "core/io/text_reader.h"

// The board in a string of the iOS app, which shares both games and sandboxes so. docs/records.md
// describes it.

namespace golad {

inline constexpr std::size_t kLongestIosString = 16 << 20;

/// One for each column or row.
inline constexpr std::string_view kIosCoordinates =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

[[nodiscard]] bool looks_like_ios_string(std::string_view text);
/// Whether `text` begins with a string whose board has no red or blue cell, and so is no game.
[[nodiscard]] bool is_ios_sandbox(std::string_view text);

/// The rest of `text`, without the spaces and line ends that mail and chat programs put in.
[[nodiscard]] std::string take_ios_string(TextReader& text);

/// Throws `BadInput`.
[[nodiscard]] Board parse_ios_board(std::string_view field, std::int64_t side);
[[nodiscard]] std::string ios_board_text(const Board& board);

}  // namespace golad
