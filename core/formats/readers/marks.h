#pragma once

#include <string>
#include <string_view>

#include "core/formats/readers/canvas.h"
#include "core/io/text_reader.h"

// Golly's History and Super rules are a two-state rule with more states, which mark cells and leave
// trails. The odd ones are live.

namespace golad {

/// "B3/S23History:T9,9" is "B3/S23:T9,9" with `Marks::History`.
struct MarkedRule {
  std::string rule;
  Marks marks = Marks::None;
};

[[nodiscard]] MarkedRule split_marks(std::string_view rule);

/// Under the outline's marks. It fails on a state that is more than a mark.
[[nodiscard]] Cell cell_without_mark(const TextReader& text, std::uint64_t state, Outline& outline);

}  // namespace golad
