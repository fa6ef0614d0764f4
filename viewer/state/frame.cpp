#include "viewer/state/frame.h"

#include "gpu/gl/paint.h"

namespace golad::viewer {

std::shared_ptr<const Frame> draw_frame(Stepper& stepper, View view, const Palette& palette,
                                        Pyramid* pyramid) {
  auto frame = std::make_shared<Frame>();
  frame->view = view;
  frame->texture = gl::paint(stepper, view.region, view.block, palette);
  if (frame->texture) return frame;
  frame->picture = pyramid != nullptr ? pyramid->draw(stepper, view.region, view.block)
                                      : draw_region(stepper, view.region, view.block, palette);
  return frame;
}

}  // namespace golad::viewer
