#include "viewer/sandbox/panels/sandbox_panels.h"

#include <cmath>

#include "viewer/ui/panels/theme.h"

namespace golad::viewer {

void draw_thumbnail(const Picture& picture, float side, const Palette& palette) {
  const ImVec2 corner = draw_well({side, side});
  const auto [width, height] = picture.size;
  const float exact =
      (side - scaled(8)) / static_cast<float>(std::max({width, height, std::int64_t{1}}));
  const float pitch = exact < 2 ? exact : std::floor(std::min(exact, side / 6));
  const float size = pitch < 4 ? std::ceil(pitch) : pitch - 1;
  const auto start = [&](std::int64_t cell, std::int64_t count) {
    return std::round(side / 2 +
                      pitch * (static_cast<float>(cell) - static_cast<float>(count) / 2));
  };
  for (Point at; at.y < height; ++at.y) {
    for (at.x = 0; at.x < width; ++at.x) {
      if (picture.at(at) == palette[index_of(Cell::Dead)]) continue;
      const ImVec2 first{corner.x + start(at.x, width), corner.y + start(at.y, height)};
      fill_rect(first, {first.x + size, first.y + size}, to_imgui(picture.at(at)));
    }
  }
}

}  // namespace golad::viewer
