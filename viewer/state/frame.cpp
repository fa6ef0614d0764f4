#include "viewer/state/frame.h"

#include "core/base/arithmetic.h"
#include "gpu/gl/paint.h"

namespace golad::viewer {
namespace {

/// Calls `use(rows, top)` on `region` a band at a time, so that a huge board is never copied whole.
template <class Use>
void for_each_band(Stepper& stepper, Rect region, std::int64_t row_multiple, Use use) {
  if (region.empty()) return;
  constexpr std::int64_t kBandCells = 1 << 23;
  const std::int64_t height = round_up(ceil_div(kBandCells, region.width), row_multiple);
  for (std::int64_t top = region.y; top < region.bottom(); top += height) {
    use(stepper.read(intersection({region.x, top, region.width, height}, region)), top);
  }
}

}  // namespace

std::shared_ptr<const Frame> draw_frame(Stepper& stepper, View view, const Palette& palette) {
  auto frame = std::make_shared<Frame>();
  frame->view = view;
  frame->texture = gl::paint(stepper, view.region, view.block, palette);
  if (frame->texture) return frame;
  Picture& whole = frame->picture;
  for_each_band(stepper, view.region, view.block, [&](const Board& rows, std::int64_t) {
    const Picture part = draw_board(rows, view.block, palette);
    whole.size = {part.size.width, whole.size.height + part.size.height};
    whole.pixels.insert(whole.pixels.end(), part.pixels.begin(), part.pixels.end());
  });
  return frame;
}

Rect find_live_bounds(Stepper& stepper, Size size) {
  Rect live;
  for_each_band(stepper, Rect::of(size), 1, [&](const Board& rows, std::int64_t top) {
    live = hull(live, rows.live_bounds().moved({0, top}));
  });
  return live;
}

}  // namespace golad::viewer
