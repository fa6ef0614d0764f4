#pragma once

#include "core/timeline/fate.h"
#include "core/timeline/population_log.h"
#include "viewer/sandbox/state/outlook.h"
#include "viewer/ui/state/frame.h"
#include "viewer/ui/state/library.h"

namespace golad::viewer {

/// All that the window knows of the sandbox's board, at one moment.
struct SandboxSnapshot : Shape {
  /// Counts the boards opened so far. While it is 0, the rest means nothing.
  int board_number = 0;
  std::string title;
  /// To its entry in the library. Null if the board is not kept.
  std::shared_ptr<const LibraryClaim> claim;
  /// As the library has it.
  std::optional<Outlook> outlook;
  Population population;
  std::optional<Fate> fate;
  /// All of a board, or the box of the plane's live cells.
  Rect live;
  /// The same with a margin, as `PatternView::picture_extent` has it.
  Rect extent;
  /// Whether the universe leaps, and so can go at hyperspeed.
  bool leaps = false;
  std::string_view usual_extension;
  /// When cells were seen at a dead edge, which none was at when the board was opened.
  std::optional<Generation> reached_edge;

  Generation generation;
  Generation first;
  Generation last;
  /// Thinned to what a graph can show.
  PopulationLog populations;
  std::vector<Generation> edited_generations;
  std::string next_undo;
  std::string next_redo;
  std::uint64_t revision = 0;
  std::uint64_t opened_revision = 0;
  std::size_t rewind_bytes = 0;

  EngineKind backend = Backend::Cpu;
  /// Whether `Backend::Auto` has chosen it.
  bool is_automatic = false;
  std::string device;
  std::shared_ptr<const Frame> frame;
  /// Why the ages or the trails in the frame are not whole, or empty.
  std::string trace_shortfall;
  /// Its extent, small. It may lag while the board runs.
  std::shared_ptr<const Frame> overview;

  /// Whether the board may differ by now from what the plane would have.
  [[nodiscard]] bool has_reached_edge() const {
    return reached_edge && generation >= *reached_edge && automaton.edges == Edges::Dead;
  }
  [[nodiscard]] bool has_all_edits() const {
    return edited_generations.empty() || edited_generations.back() <= generation;
  }
};

}  // namespace golad::viewer
