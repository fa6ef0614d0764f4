#pragma once

#include <cstdint>
#include <optional>

#include "core/base/progress.h"
#include "core/board/soup.h"
#include "core/formats/world.h"
#include "core/io/text_reader.h"
#include "core/rules/rule_text.h"

namespace golad {

/// When a pattern with no stated board or edges opens on the plane.
enum class OnPlane : std::uint8_t { Never, IfTooLarge, IfTheRuleAllows };

/// What the user asked of a board. Each overrides what a pattern file says.
struct BoardOptions {
  std::optional<Size> size;
  std::optional<RuleText> rule;
  std::optional<Edges> edges;
  std::optional<int> colors;
  /// Dead cells around a pattern whose board has no stated size.
  std::int64_t margin = 256;
  OnPlane on_plane = OnPlane::Never;
  /// If set, it is told the board's size, and the world gets only the whole rows that it names.
  std::function<Rect(Size)> choose_rows = {};
};

/// Reads a pattern in any format. Throws `BadInput`, before any large allocation.
[[nodiscard]] World open_pattern(TextReader text, const BoardOptions& options = {},
                                 const Progress& progress = ignore_progress);

/// A random board, of `default_size` unless the options state another.
[[nodiscard]] World open_soup(Soup soup, Size default_size, const BoardOptions& options = {},
                              const Progress& progress = ignore_progress);

}  // namespace golad
