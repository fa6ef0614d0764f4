#include "viewer/game/panels/rulers.h"

#include <algorithm>
#include <cmath>

#include "viewer/ui/panels/hexagons.h"
#include "viewer/ui/panels/widgets.h"

namespace golad::viewer {
namespace {

constexpr ImU32 kStrip = IM_COL32(9, 11, 15, 215);

/// The least of 1, 2, 5, 10, 20, ... cells that take at least so many pixels.
std::int64_t round_step(double zoom, float pixels) {
  for (std::int64_t tens = 1;; tens *= 10) {
    for (const std::int64_t step : {tens, 2 * tens, 5 * tens}) {
      if (static_cast<double>(step) * zoom >= pixels) return step;
    }
  }
}

void draw_number(std::int64_t number, ImVec2 middle, bool stands_out) {
  const std::string text = std::to_string(number);
  const ImVec2 half{width_of(text) / 2, ImGui::GetTextLineHeight() / 2};
  const ImVec2 reach{half.x + scaled(4), half.y};
  if (stands_out) fill_rect(middle - reach, middle + reach, kOutline, scaled(4));
  put_text({std::round(middle.x - half.x), std::round(middle.y - half.y)}, text,
           stands_out ? kText : kFaintText);
}

}  // namespace

ImVec2 room_for_rulers(Size board) {
  const float digits =
      width_of(std::string(std::to_string(std::max(board.width, board.height) - 1).size(), '0'));
  return {std::round(digits + scaled(is_compact() ? 6 : 12)),
          std::round(ImGui::GetTextLineHeight() + scaled(2))};
}

void draw_rulers(const Camera& camera, Size board, std::optional<Point> pointed) {
  const Rect sight = intersection(camera.cells_in_sight(), Rect::of(board));
  if (sight.empty()) return;
  const ImVec2 room = room_for_rulers(board);
  const ImVec2 window = ImGui::GetWindowPos();
  const std::array corners = corners_around(camera, sight);
  const ImVec2 first{
      corners[3].x,
      corners[0].y - (camera.is_hexagonal() ? static_cast<float>(camera.zoom()) / 6 : 0)};
  const ImVec2 last{corners[1].x, corners[2].y};
  const ImVec2 outer{std::max(first.x - room.x - 1, window.x),
                     std::max(first.y - room.y - 1, window.y)};
  const ImVec2 inner{outer.x + room.x, outer.y + room.y};
  fill_rect(outer, {last.x, inner.y}, kStrip);
  fill_rect({outer.x, inner.y}, {inner.x, last.y}, kStrip);

  // On a hexagonal board, a column's number is where it meets the top.
  const auto middle_of = [&](Point cell) {
    return to_imgui(Vec{camera.center_of({cell.x, sight.y}).x, camera.center_of(cell).y});
  };
  const bool points = pointed && sight.contains(*pointed);
  const ImVec2 pointer = points ? middle_of(*pointed) : ImVec2{-FLT_MAX, -FLT_MAX};
  const ImVec2 line{outer.x + room.x / 2, outer.y + room.y / 2};
  const std::int64_t step =
      round_step(camera.zoom(), camera.zoom() >= room.x ? room.x : 2 * room.x);
  for (std::int64_t x = round_up(sight.x, step); x < sight.right(); x += step) {
    const float at = middle_of({x, 0}).x;
    if (at >= inner.x && std::abs(at - pointer.x) >= room.x) draw_number(x, {at, line.y}, false);
  }
  for (std::int64_t y = round_up(sight.y, step); y < sight.bottom(); y += step) {
    const float at = middle_of({0, y}).y;
    if (at >= inner.y && std::abs(at - pointer.y) >= room.y) draw_number(y, {line.x, at}, false);
  }
  if (!points) return;
  draw_number(pointed->x, {pointer.x, line.y}, true);
  draw_number(pointed->y, {line.x, pointer.y}, true);
}

}  // namespace golad::viewer
