#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/formats/readers/canvas.h"
#include "core/io/text_reader.h"

// The lines of a pattern file that start with # or !.

namespace golad {

/// The most of a pattern's notes that is kept.
inline constexpr std::size_t kMostNoteBytes = 1 << 20;

/// The rest of this line. It is cut short only where it is too long to be kept.
[[nodiscard]] std::string take_comment(TextReader& text);

/// Whether a comment would be a row of a picture, if # were a live cell.
[[nodiscard]] bool looks_like_row(std::string_view comment);

/// Adds a comment that carries no data to the outline's notes.
void keep_note(std::string_view line, Outline& outline);

/// What follows `tag` in `line`, if a blank or the line's end comes between them, or if it is
/// numbers: "#P10 10" has a value, and "#Pulsar" has none.
[[nodiscard]] std::optional<std::string_view> value_after(std::string_view tag,
                                                          std::string_view line);

/// The rule in "#R 23/36", "#r23/36" or "#Rule HighLife".
[[nodiscard]] std::optional<std::string_view> rule_in_comment(std::string_view line);

}  // namespace golad
