#include "viewer/game/panels/map_marks.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/game/gestures/places.h"
#include "core/io/text.h"
#include "viewer/ui/panels/cell_shapes.h"
#include "viewer/ui/panels/widgets.h"

namespace golad::viewer {
namespace {

constexpr std::int64_t kMostGhostCells = 5000;
/// With more places than this, their numbers would hide the board.
constexpr std::size_t kMostNumbers = 24;

ImVec2 middle_of(const Camera& camera, Rect place) {
  return to_imgui(
      (camera.pixel_of(place.corner()) + camera.pixel_of({place.right(), place.bottom()})) * 0.5);
}

/// Gives its radius. `spread` is in cells.
float draw_ring(const Camera& camera, Rect place, ImU32 color, double spread = 0) {
  const double cells = std::hypot(place.width, place.height) / 2 + spread;
  const float radius = std::max(static_cast<float>(cells * camera.zoom()) + scaled(5), scaled(11));
  if (intersection(place.grown(std::llround(radius / camera.zoom())), camera.cells_in_sight())
          .empty())
    return radius;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircle(middle_of(camera, place), radius, kShadow, 48, scaled(4.5F));
  list.AddCircle(middle_of(camera, place), radius, color, 48, scaled(2));
  return radius;
}

void draw_ghost(const Camera& camera, const Stamp& stamp, Point cell, ImU32 color) {
  const Rect place = stamp.place_at(cell);
  if (camera.zoom() < 4) draw_ring(camera, place, kStagedMark);
  if (stamp.births() > kMostGhostCells) return;
  const float side = std::max(static_cast<float>(camera.zoom()) - 1, 1.5F);
  for_each_live(stamp.cells, [&](Point within, Cell /*red*/) {
    draw_tile(*ImGui::GetWindowDrawList(), to_imgui(camera.center_of(place.corner() + within)),
              side / 2, color, camera.is_hexagonal());
  });
}

}  // namespace

void draw_tag(ImVec2 corner, const std::string& text, ImU32 ink, ImU32 paper) {
  const float margin = scaled(5);
  fill_rect(
      corner,
      {corner.x + width_of(text) + 2 * margin, corner.y + ImGui::GetTextLineHeight() + scaled(2)},
      paper, scaled(9));
  place_text({corner.x + margin, corner.y + scaled(1)}, text, ink);
}

ImVec2 pointer_of(GameModel& model) {
  return model.cursor ? to_imgui(model.camera().center_of(*model.cursor)) : ImGui::GetIO().MousePos;
}

void draw_tag_beside(ImVec2 pointer, const std::string& text, ImU32 ink) {
  const float right =
      ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - width_of(text) - scaled(14);
  draw_tag({std::min(pointer.x + scaled(16), right), pointer.y + scaled(14)}, text, ink, kShadow);
}

void draw_rings(const Camera& camera, const std::vector<Action>& actions, ImU32 color) {
  for (const Rect place : places_of(actions)) draw_ring(camera, place, color);
}

void draw_recent_turns(GameModel& model) {
  const GameSnapshot& game = model.game();
  const bool has_numbers = model.recent_places() <= kMostNumbers;
  std::size_t number = 0;
  for (const RecentTurn& turn : game.recent) {
    const ImU32 color = color_of(turn.color, model.preferences());
    const double spread =
        game.growth != nullptr ? game.growth->speed * static_cast<double>(turn.age) : 0;
    for (const Rect place : turn.places) {
      const bool is_visited = ++number == model.visited_place();
      const float radius = draw_ring(model.camera(), place, is_visited ? kText : color, spread);
      const ImVec2 middle = middle_of(model.camera(), place);
      const float out = radius / std::numbers::sqrt2_v<float>;
      if (has_numbers || is_visited)
        draw_tag({middle.x + out - scaled(3), middle.y - out - scaled(16)}, std::to_string(number),
                 kWell, color);
    }
  }
}

void draw_promising_places(GameModel& model) {
  constexpr int kDots = 12;
  for (const Point place : model.ai_threads().places) {
    const ImVec2 middle = middle_of(model.camera(), Rect::at(place, {1, 1}));
    for (int dot = 0; dot < kDots; ++dot) {
      const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(dot) / kDots;
      ImGui::GetWindowDrawList()->AddCircleFilled(
          {middle.x + scaled(19) * std::cos(angle), middle.y + scaled(19) * std::sin(angle)},
          scaled(1.8F), kAdvisedMark);
    }
  }
}

void draw_tool_at_pointer(GameModel& model, Point cell, std::int64_t radius) {
  const GameTools& tools = model.tools();
  const Camera& camera = model.camera();
  const std::optional cost = tools.cost();
  if (!cost || (*cost == 0 && tools.brush == Brush::Kill)) return;
  const ImVec2 pointer = pointer_of(model);
  const std::int64_t left = model.game().actions_left;
  std::string text = counted(*cost, "action");
  if (tools.brush == Brush::Stamp) {
    const Color color =
        model.preferences().palette()[index_of(model.game().standing.color_to_move())];
    draw_ghost(camera, *tools.stamp(), cell, to_imgui(with_alpha(color, 190)));
    if (tools.gain()) text = tools.gain()->change.text() + " for " + text;
    if (*cost > left && !model.game().staged.empty()) text = "Move here";
    if (model.would_take_back(cell)) text = "Take it back";
  } else if (model.is_close_up()) {
    return;
  } else {
    ImGui::GetWindowDrawList()->AddCircle(
        pointer, static_cast<float>(static_cast<double>(radius) * camera.zoom()), kPlayedMark);
  }
  const bool is_too_dear =
      *cost > left && (tools.brush == Brush::Kill || model.game().staged.empty());
  draw_tag_beside(pointer, tr(text), is_too_dear ? kWarning : kText);
}

}  // namespace golad::viewer
