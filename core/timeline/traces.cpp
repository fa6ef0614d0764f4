#include "core/timeline/traces.h"

#include <algorithm>
#include <cmath>

#include "core/board/grid_of.h"

namespace golad {
namespace {

/// 256 MiB.
constexpr std::size_t kMostBlocks = 1 << 17;
constexpr std::uint64_t kMostCells = 4'000'000;
constexpr std::uint64_t kLongest = 10'000'000;
constexpr float kTrailBrightness = 0.24F;

Color mixed(Color from, Color to, float share) {
  const auto channel = [&](std::uint8_t Color::*part) {
    return static_cast<std::uint8_t>(
        std::lerp(static_cast<float>(from.*part), static_cast<float>(to.*part), share));
  };
  return {channel(&Color::red), channel(&Color::green), channel(&Color::blue)};
}

/// The newborn are nearly white, and the old are dim.
Color aged(Color color, std::uint32_t age, Color dead) {
  constexpr float kInItsPrime = 0.3F;
  const float share =
      std::log2(1 + static_cast<float>(std::min<std::uint64_t>(age, Traces::kOldest - 1))) /
      std::log2(static_cast<float>(Traces::kOldest));
  return share < kInItsPrime ? mixed(color, {255, 255, 255}, 0.75F * (1 - share / kInItsPrime))
                             : mixed(color, dead, 0.85F * (share - kInItsPrime));
}

}  // namespace

std::uint32_t Traces::stamp_of(Generation generation) const {
  return static_cast<std::uint32_t>(std::min(generation - since_, 2 * kLongest) + 1);
}

bool Traces::is_behind(const Timeline& timeline) const {
  return board_->generation() < timeline.generation();
}

void Traces::forget() {
  blocks_.clear();
  since_ = board_->generation();
  is_overfull_ = false;
}

void Traces::take_in_edits(const Timeline& timeline) {
  if (std::exchange(revision_, timeline.revision()) != timeline.revision()) {
    const std::vector before = std::exchange(edits_, timeline.edits());
    const auto [old_one, new_one] =
        std::ranges::mismatch(before, edits_, {}, &DatedEdit::revision, &DatedEdit::revision);
    const bool changes_the_past =
        std::cmp_less(old_one - before.begin(), applied_) ||
        (board_ && new_one != edits_.end() && new_one->generation < board_->generation());
    if (changes_the_past) board_.reset();
  }
  const bool can_go_back = kind_ == Kind::Trails && !is_overfull_;
  if (board_ && timeline.generation() >= (can_go_back ? since_ : board_->generation())) return;
  board_ = timeline.start();
  applied_ = 0;
  forget();
}

void Traces::apply_due_edits() {
  for (; applied_ < edits_.size() && edits_[applied_].generation == board_->generation();
       ++applied_) {
    const Rect bounds = board_->bounds();
    edits_[applied_].edit.apply(*board_);
    // All cells have moved.
    if (board_->bounds() != bounds) forget();
  }
}

void Traces::mark_live_cells() {
  const std::uint32_t stamp = stamp_of(board_->generation());
  std::optional<Point> last_place;
  MarkBlock* block = nullptr;
  // Under a rule table every state but 0 counts as red, as it does in a population.
  const bool has_states = board_->kinds().legend != nullptr;
  board_->cells().for_each_live([&](Point at, Cell cell) {
    if (has_states) cell = Cell::Red;
    if (!is_live(cell) || blocks_.size() > kMostBlocks) return;
    const Point place{floor_div(at.x, kSide), floor_div(at.y, kSide)};
    if (std::exchange(last_place, place) != place) block = &blocks_[place];
    Mark& its = (*block)[(at.y - place.y * kSide) * kSide + at.x - place.x * kSide];
    if (its.born == 0 || (kind_ == Kind::Ages && its.last_seen + 1 != stamp))
      its = {stamp, static_cast<std::uint32_t>(index_of(cell))};
    its.last_seen = stamp;
  });
}

bool Traces::follow(const Timeline& timeline, double seconds) {
  take_in_edits(timeline);
  const Generation target = timeline.generation();
  for (const Stopwatch watch; apply_due_edits(), is_behind(timeline);) {
    if (watch.seconds() > seconds) return true;
    if (kind_ == Kind::Ages && target - board_->generation() > kOldest) {
      const Generation next_edit = applied_ < edits_.size() ? edits_[applied_].generation : target;
      const std::uint64_t gap = std::min(next_edit, target - kOldest) - board_->generation();
      board_->advance_for(seconds, board_->leaps() ? gap : std::min(gap, kOldest));
      forget();
      continue;
    }
    if (kind_ == Kind::Ages && (blocks_.size() > kMostBlocks || target - since_ > kLongest))
      forget();
    is_overfull_ = blocks_.size() > kMostBlocks || board_->population().total() > kMostCells;
    if (is_overfull_ || target - since_ > kLongest) return false;
    mark_live_cells();
    board_->advance(1);
  }
  return false;
}

std::string Traces::shortfall(const Timeline& timeline) const {
  if (!board_ || !is_behind(timeline)) return "";
  const std::string reached = with_commas(board_->generation());
  if (kind_ == Kind::Ages)
    return is_overfull_ ? "Too many cells to show their ages" : "Finding the ages…";
  if (is_overfull_) return "Too many cells: the trails end in generation " + reached;
  return timeline.generation() - since_ > kLongest
             ? "Too far for trails: they end in generation " + reached
             : "Tracing generation " + reached + "…";
}

void Traces::tint(const Timeline& timeline, Rect region, std::int64_t block, const Palette& palette,
                  Picture& picture) const {
  if (!board_ || board_->bounds() != timeline.board().bounds() ||
      (kind_ == Kind::Ages && is_behind(timeline)))
    return;
  const Palette colors = palette_for_blocks(palette, timeline.board().kinds());
  const Color dead = colors[index_of(Cell::Dead)];
  const std::uint32_t now = stamp_of(timeline.generation());
  const Picture plain = picture;
  for (Color& pixel : picture.pixels) {
    if (kind_ == Kind::Ages && pixel != dead) pixel = aged(pixel, 0, dead);
  }
  const auto tint_one = [&](Mark mark, Point pixel) {
    const Color color = plain.at(pixel);
    if (kind_ == Kind::Ages && color != dead && mark.last_seen + 1 == now)
      picture.row(pixel.y)[pixel.x] = aged(color, now - mark.born, dead);
    if (kind_ == Kind::Trails && color == dead && mark.born < now)
      picture.row(pixel.y)[pixel.x] = mixed(dead, colors[mark.color], kTrailBrightness);
  };
  for (const auto& [place, marks] : blocks_) {
    const Rect whole = Rect::of_block(place, kSide);
    for_each_point(intersection(whole, region), [&, &marks = marks](Point at) {
      const Mark mark = marks[(at.y - whole.y) * kSide + at.x - whole.x];
      if (mark.born > 0) tint_one(mark, {(at.x - region.x) / block, (at.y - region.y) / block});
    });
  }
}

}  // namespace golad
