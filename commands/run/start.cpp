#include "commands/run/command.h"

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/formats/checkpoint.h"
#include "core/universe/universe.h"

namespace golad::commands {
namespace {

/// Rewrites a checkpoint of the start `boxed` as one of the same start on the plane.
void move_checkpoint_to_plane(const std::string& path, Pattern boxed, const Pattern& start) {
  const Point shift = start.live_bounds().corner() - boxed.live_bounds().corner();
  Universe board(std::move(boxed));
  static_cast<void>(restore_checkpoint(path, {board.checksum(), board.generation()}, board));
  const Pattern cells(Tree(start.kinds()).like(board.read(board.bounds()), shift),
                      start.automaton().rule, board.generation());
  save_checkpoint(path, {start.checksum(), start.generation()}, cells, {});
}

}  // namespace

OpenedPattern open_start(const RunRequest& request, BoardSource source, const FrontEnd& front) {
  if (!request.checkpoint || !std::filesystem::exists(*request.checkpoint))
    return source.open(kUsualRunSoup, front);
  const CheckpointHeading saved = heading_of_checkpoint(*request.checkpoint);
  const std::optional<Grid>& grid = saved.rule.grid;
  source.options.drops_marks = source.options.drops_marks || !without_marks(saved.rule.rule);
  const bool asks_for_plane = source.options.asks_for_plane();
  const bool can_move = !saved.touched_edge && !saved.rule.rule.has_b0();
  // Older releases gave a pattern with no stated board a margin, and not the plane.
  const bool may_have_margin = grid && grid->edges == Edges::Dead && source.has_pattern() &&
                               (asks_for_plane ? can_move : !source.options.edges);
  BoardSource as_saved = source;
  if (may_have_margin) {
    as_saved.options.margin = kUsualMargin;
    as_saved.options.needs_plane = false;
    as_saved.options.edges.reset();
  }
  OpenedPattern opened = as_saved.open(kUsualRunSoup, front);
  if (saved.rule.rule.takes_b0_literally) opened.take_b0_literally();
  if (!may_have_margin) return opened;

  // The pattern's warnings have been told.
  source.shows_progress = false;
  if (!opened.is_sized_by_margin || opened.size() != grid->size)
    return asks_for_plane ? source.open(kUsualRunSoup, front) : std::move(opened);

  // The run began on a board that nobody asked for. Until a cell reaches its edge, that is the
  // plane.
  if (!can_move || request.distributed) {
    if (as_saved.shows_progress) {
      front.tell(
          fmt::format("{} has a {} board with dead edges, so this run keeps them; remove it to "
                      "start again on the plane",
                      *request.checkpoint, to_string(grid->size)));
    }
    return opened;
  }
  OpenedPattern start = source.open(kUsualRunSoup, front);
  move_checkpoint_to_plane(*request.checkpoint, std::move(opened), start);
  return start;
}

OpenedPattern open_distributed_start(const RunRequest& request, const BoardSource& source,
                                     const FrontEnd& front) {
  if (source.for_backend(request.backend.backend).options.asks_for_plane())
    throw BadInput("a distributed run needs a board with edges");
  OpenedPattern start = open_start(request, source, front);
  if (start.shape().board_bounds()) return start;
  throw BadInput(
      "a distributed run needs a board, and this pattern states none; give option `size`, or "
      "option `edges=dead` for a margin of 256 cells");
}

}  // namespace golad::commands
