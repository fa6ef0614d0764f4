#include "viewer/game/panels/strike_marks.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/game/gestures/places.h"
#include "viewer/game/panels/map_marks.h"
#include "viewer/ui/panels/layout_file.h"
#include "viewer/ui/panels/widgets.h"

namespace golad::viewer {
namespace {

/// In cells. From afar it is larger than the strike's, so that it shows.
double disc_radius(const Camera& camera) {
  return std::max<double>(kStrikeRadius + 0.5, scaled(13) / camera.zoom());
}

/// The disc as a line, so much of which is bright.
void draw_disc(const Camera& camera, Point place, double bright_share) {
  constexpr int kCorners = 64;
  const double radius = disc_radius(camera);
  std::array<ImVec2, kCorners + 1> corners;
  for (int at = 0; at <= kCorners; ++at) {
    const double angle = 2 * std::numbers::pi * at / kCorners;
    corners[at] = to_imgui(camera.center_of(place) +
                           camera.pixels_for(Vec{std::sin(angle), -std::cos(angle)} * radius));
  }
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddPolyline(corners.data(), kCorners, kShadow, ImDrawFlags_Closed, scaled(4.5F));
  list.AddPolyline(corners.data(), kCorners, kFaintText, ImDrawFlags_Closed, scaled(1));
  list.AddPolyline(corners.data(), static_cast<int>(bright_share * kCorners) + 1, kStagedMark, 0,
                   scaled(2));
}

bool is_in_lower_half(ImVec2 pixel) {
  return pixel.y > ImGui::GetWindowPos().y + ImGui::GetWindowHeight() / 2;
}

/// Above the disc or below it, on the side that the card is not on, and always in sight.
void draw_outcome_tag(ImVec2 aim, float radius, const std::string& text, ImU32 ink) {
  const ImVec2 first = ImGui::GetWindowPos();
  const ImVec2 size{width_of(text) + scaled(10), ImGui::GetTextLineHeight() + scaled(2)};
  const ImVec2 last = first + ImGui::GetWindowSize() - size;
  const float y =
      is_in_lower_half(aim) ? aim.y + radius + scaled(6) : aim.y - radius - scaled(6) - size.y;
  draw_tag({std::max(first.x, std::min(aim.x - size.x / 2, last.x)),
            std::max(first.y, std::min(y, last.y))},
           text, ink, kWell);
}

}  // namespace

void StrikeMarks::draw_tints(GameModel& model) {
  const StrikeTool& tool = model.strikes();
  if (model.animation()) return;
  if (tool.survey().contact && !model.is_close_up() && !model.previews)
    contact_.draw(tool.survey().contact, model.camera());
  if (tool.preview() && tool.preview()->land)
    land_.draw(tool.preview()->land->frame, model.camera());
}

void StrikeMarks::draw_crosshairs(GameModel& model) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const StrikeTool& tool = model.strikes();
  const std::vector<Point>& all = tool.survey().marks;
  for (const Point mark : tool.marks_apart(model.camera().scale() / model.camera().zoom())) {
    const Vec middle = model.camera().center_of(mark);
    const Vec corner{scaled(12), scaled(12)};
    note_place("Crosshair " + std::to_string(std::ranges::find(all, mark) - all.begin() + 1),
               to_imgui(middle - corner), to_imgui(middle + corner));
    if (mark == tool.aim()) continue;
    for (const auto& [color, width] : {std::pair(kShadow, 4.5F), {kAdvisedMark, 1.8F}}) {
      list.AddCircle(to_imgui(middle), scaled(8), color, 24, scaled(width));
      for (const Vec way : {Vec{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
        list.AddLine(to_imgui(middle + way * scaled(5) - Vec{0.5, 0.5}),
                     to_imgui(middle + way * scaled(13) - Vec{0.5, 0.5}), color, scaled(width));
    }
  }
}

void StrikeMarks::draw_aim(GameModel& model) {
  const StrikeTool& tool = model.strikes();
  if (tool.would_take_back()) draw_tag_beside(pointer_of(model), tr("Take it back"), kText);
  if (tool.aim())
    draw_disc(model.camera(), *tool.aim(),
              tool.preview() ? ratio(tool.preview()->rounds, kStrikeRounds) : 0);
}

void StrikeMarks::draw_outcome(GameModel& model) {
  const std::optional<StrikePreview>& preview = model.strikes().preview();
  if (!preview) return;
  const Camera& camera = model.camera();
  const ImVec2 aim = to_imgui(camera.center_of(preview->strike.place));
  const bool gains = !preview->strike.actions.empty();
  // On a small screen, the card would hide the wedge of land.
  const bool has_room = std::max(ImGui::GetWindowWidth(), ImGui::GetWindowHeight()) > scaled(450);
  if (gains && (has_room || !preview->is_for_land)) draw_futures(*preview, aim);
  draw_outcome_tag(aim, static_cast<float>(disc_radius(camera) * camera.zoom()),
                   tr_message(preview->text()), gains ? kText : kWarning);
  if (preview->land || !preview->is_for_land) note_place("Strike outcome", aim, aim);
}

void StrikeMarks::draw_futures(const StrikePreview& preview, ImVec2 aim) {
  const ImVec2 window = ImGui::GetWindowPos();
  const ImVec2 room = ImGui::GetWindowSize();
  const std::string title = tr_count(preview.generations, "In {} generation", "In {} generations");
  const float gap = std::round(scaled(5));
  const float line = ImGui::GetTextLineHeight();
  const float side = std::round(
      std::max(std::min(std::min(room.x, room.y) / 6, scaled(162)), width_of(title) / 2));
  const ImVec2 size{2 * side + 3 * gap, side + 2 * line + 2 * gap};
  // It keeps away from the aim, and from the minimap's corner.
  const bool is_on_top = is_in_lower_half(aim);
  const bool is_on_right = is_on_top && aim.x < window.x + room.x / 2;
  const ImVec2 corner{window.x + (is_on_right ? room.x - size.x - gap : gap),
                      window.y + (is_on_top ? gap : room.y - size.y - gap)};

  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, corner + size, kPanel, scaled(6));
  list.AddRect(corner, corner + size, kOutline, scaled(6));
  place_text({corner.x + gap, corner.y + gap}, title, kText);
  const auto draw_future = [&](FrameView& view, const std::shared_ptr<const Frame>& frame,
                               const char* name, float left) {
    const Rect cells = frame->view.region;
    const float zoom = side / static_cast<float>(std::max(cells.width, cells.height));
    const ImVec2 first{left, corner.y + gap + line};
    view.draw(frame, cells, first,
              to_imgui(to_vec(first) + to_vec(Point{cells.width, cells.height}) * zoom), zoom >= 2);
    place_text({left, first.y + side}, tr(name), kFaintText, side + gap);
  };
  draw_future(without_, preview.without, "Without", corner.x + gap);
  draw_future(with_, preview.with, "With it", corner.x + 2 * gap + side);
}

}  // namespace golad::viewer
