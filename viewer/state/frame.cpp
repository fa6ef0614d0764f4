#include "viewer/state/frame.h"

#include "core/stepping/regions.h"
#include "gpu/gl/paint.h"

namespace golad::viewer {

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

}  // namespace golad::viewer
