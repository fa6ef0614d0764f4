#include "core/timeline/selection_turner.h"

#include "core/base/error.h"

namespace golad {

void SelectionTurner::apply(Timeline& timeline, Rect from, Transform transform, Rect to) {
  const Universe& board = timeline.board();
  if (!board.bounds().contains(hull(from, to))) throw BadInput("the selection is off the board");
  const bool goes_on = away_ && away_->place == from && (to == from || to == away_->home) &&
                       away_->revision == timeline.revision() &&
                       away_->generation == timeline.generation();
  Away away = goes_on ? *away_ : Away{from, to, {}, {}};
  away.orientation = away.orientation.then(transform);
  std::vector parts = away.way_back;
  parts.push_back(edits::transform(away.home, away.orientation, to.corner()));
  if (!goes_on && to != from) {
    away.way_back = {edits::restore_part(board, from), edits::restore_part(board, to)};
  }
  const bool flips = transform == Transform::FlipAcross || transform == Transform::FlipDown;
  timeline.edit(edits::all_in_one(flips ? "flip" : "rotation", std::move(parts)));
  away.revision = timeline.revision();
  away.generation = timeline.generation();
  away_ = to != away.home ? std::optional(std::move(away)) : std::nullopt;
}

}  // namespace golad
