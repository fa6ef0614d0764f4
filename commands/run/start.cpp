#include "commands/run/command.h"

#include <fmt/core.h>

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
  const CheckpointBoard saved = board_of_checkpoint(*request.checkpoint);
  BoardSource as_given = source;
  // Its warnings are told when `source` is opened.
  as_given.shows_progress = false;
  const std::optional<Grid>& grid = saved.rule.grid;
  const bool asks_for_plane = source.options.needs_plane || source.options.edges == Edges::None;
  const bool can_move = !saved.has_touched_edge && !saved.rule.rule.has_b0();
  if (grid && grid->edges == Edges::Dead && source.has_pattern() &&
      (asks_for_plane ? can_move : !source.options.edges)) {
    source.options.margin = kUsualMargin;
    source.options.needs_plane = false;
    source.options.edges.reset();
  }
  OpenedPattern opened = source.open(kUsualRunSoup, front);
  if (saved.rule.rule.takes_b0_literally) opened.take_b0_literally();
  if (!source.options.margin) return opened;
  if (!opened.is_sized_by_margin || opened.size() != grid->size)
    return asks_for_plane ? as_given.open(kUsualRunSoup, front) : std::move(opened);
  // The run began on a board that nobody asked for. Until a cell reaches its edge, that is the
  // plane.
  if (!can_move || request.distributed) {
    if (source.shows_progress) {
      front.tell(
          fmt::format("{} has a {} board with dead edges, so this run keeps them; remove it to "
                      "start again on the plane",
                      *request.checkpoint, to_string(grid->size)));
    }
    return opened;
  }
  OpenedPattern start = as_given.open(kUsualRunSoup, front);
  move_checkpoint_to_plane(*request.checkpoint, std::move(opened), start);
  return start;
}

}  // namespace golad::commands
