#pragma once

#include <cstdint>
#include <optional>

#include "core/board/soup.h"
#include "core/io/text_reader.h"
#include "core/platform/work_context.h"
#include "core/rules/rule_text.h"
#include "core/rules/tables/rule_search.h"
#include "core/universe/pattern.h"

namespace golad {

/// Dead cells around a pattern that is given edges but no size.
inline constexpr std::int64_t kUsualMargin = 256;

/// What the user asked of a board. Each overrides what a pattern file says.
struct BoardOptions {
  std::optional<Size> size;
  std::optional<RuleText> rule;
  std::optional<Edges> edges;
  std::optional<int> colors;
  /// If set, a pattern with no stated board gets its own box, with so many dead cells around, and
  /// not the plane. That is for a game's start, and for cells to be pasted.
  std::optional<std::int64_t> margin = {};
  /// For HashLife: a soup goes on the plane, and a stated board is refused.
  bool needs_plane = false;
  /// For what takes no rule table: a History or Super pattern is read as its live cells, as it is
  /// under another rule or with more colors.
  bool drops_marks = false;
  /// A tube or a strip is then refused, and does not give way to the margin.
  bool is_game_start = false;
  RuleFolders rule_folders = usual_rule_folders();
  /// If set, it is told the board's size, and the pattern gets only the whole rows that it names.
  std::function<Rect(Size)> choose_rows = {};

  [[nodiscard]] bool asks_for_plane() const { return needs_plane || edges == Edges::None; }
};

/// A pattern, and what came to light in opening it.
struct OpenedPattern : Pattern {
  OpenedPattern(Pattern pattern = {}, bool by_margin = false, std::vector<std::string> lines = {})
      : Pattern(std::move(pattern)), is_sized_by_margin(by_margin), warnings(std::move(lines)) {}

  /// The board that the file or the options state, and so none for a margin or the plane.
  [[nodiscard]] std::optional<Rect> stated_bounds() const {
    return is_sized_by_margin ? std::nullopt : shape().board_bounds();
  }

  /// Nobody stated the board's size: it is the pattern's with a margin.
  bool is_sized_by_margin;
  /// What the user should know of how the file was read. Each is a line that names the file.
  std::vector<std::string> warnings;
};

/// Reads a pattern in any format. Throws `BadInput`, before any large allocation.
[[nodiscard]] OpenedPattern open_pattern(TextReader text, const BoardOptions& options = {},
                                         const WorkContext& context = {});

/// Cells that are at hand, which give the board its size. Throws `BadInput`.
[[nodiscard]] Pattern open_cells(Board cells, const BoardOptions& options);

/// `default_size`, unless the options state another.
[[nodiscard]] Size soup_size(Size default_size, const BoardOptions& options);
/// A random board of that size.
[[nodiscard]] OpenedPattern open_soup(Soup soup, Size default_size,
                                      const BoardOptions& options = {},
                                      const WorkContext& context = {});

}  // namespace golad
