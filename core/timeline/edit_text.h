#pragma once

#include "core/formats/open.h"
#include "core/io/text_reader.h"
#include "core/timeline/edits.h"

// The lines of a saved sandbox that hold edits and cells. docs/formats.md has the format.

namespace golad {

/// "x,y WxH".
[[nodiscard]] std::string to_string(Rect region);

/// A pattern file, with a bar in front of each line.
void write_quoted(const PatternView& pattern, const Sink& sink, const WorkContext& context = {});
[[nodiscard]] OpenedPattern read_quoted(TextReader& text, const WorkContext& context = {});

/// `line` has just been taken from `text`, which has any cells that go with it.
[[nodiscard]] Edit read_edit(std::string_view line, TextReader& text);

}  // namespace golad
