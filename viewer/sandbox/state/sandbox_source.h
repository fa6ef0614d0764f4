#pragma once

#include "core/board/geometry.h"
#include "core/formats/open.h"
#include "core/timeline/timeline.h"
#include "viewer/sandbox/state/outlook.h"

namespace golad::viewer {

inline constexpr Size kDefaultSoup{2048, 2048};

/// A board to be opened.
struct SandboxSource {
  std::string title;
  std::function<OpenedPattern(const WorkContext&)> make;
  /// Which soup it is, if it is one.
  std::optional<Soup> soup;
  /// Gives the new timeline its past, if it has one, and says which generation is to show.
  std::function<Generation(Timeline&, const WorkContext&)> replay = {};
  /// When its cells reached the edge, if that is known.
  std::optional<Generation> reached_edge = {};
  std::optional<Outlook> outlook = {};
};

/// A pattern or a saved sandbox, whichever it is.
[[nodiscard]] SandboxSource source_of(std::string title, TextReader text);

}  // namespace golad::viewer
