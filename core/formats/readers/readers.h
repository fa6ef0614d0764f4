#pragma once

#include <cstdint>
#include <string_view>

#include "core/formats/readers/canvas.h"
#include "core/io/text_reader.h"

// One reader for each pattern format. Each takes the text from its start, and throws `BadInput`.

namespace golad {

using PatternReader = void (*)(TextReader& text, PatternCanvas& canvas);

void read_rle(TextReader& text, PatternCanvas& canvas);
/// One with a header, among other text.
void read_rle_in_prose(TextReader& text, PatternCanvas& canvas);
void read_plaintext(TextReader& text, PatternCanvas& canvas);
void read_life_105(TextReader& text, PatternCanvas& canvas);
void read_life_106(TextReader& text, PatternCanvas& canvas);
void read_macrocell(TextReader& text, PatternCanvas& canvas);
void read_mcell(TextReader& text, PatternCanvas& canvas);
void read_ios_board(TextReader& text, PatternCanvas& canvas);
void read_apgcode(TextReader& text, PatternCanvas& canvas);

/// Whether `text` starts with "xq4_153", "xq4_153/b3s23", or the address of its page at Catagolue.
[[nodiscard]] bool starts_apgcode(std::string_view text);

/// Tells the format from the content of a text that is at its start.
[[nodiscard]] PatternReader choose_reader(TextReader& text);

// What the readers share.

void note_possible_cut(std::string_view sign, Outline& outline);
/// For a file of ours, whose last line is `mark`.
[[noreturn]] void refuse_missing_end(const TextReader& text, std::string_view mark);
[[noreturn]] void refuse_comments_alone(const TextReader& text);
[[nodiscard]] std::int64_t read_coordinate(const TextReader& text, std::string_view number);
[[nodiscard]] std::uint64_t read_generation(const TextReader& text, std::string_view number);
/// The cell in `state`, for an outline that `has_rule_states`. It fails on a state that the rule
/// has not, or that is more than a mark.
[[nodiscard]] Cell read_rule_state(const TextReader& text, std::uint64_t state, Outline& outline);

/// Keeps `rule`, unless it is blank, to be parsed once it is known that no option replaces it.
void note_rule(const TextReader& text, std::string_view rule, Outline& outline);

}  // namespace golad
