#include "viewer/game/panels/fault_marks.h"

#include <algorithm>
#include <utility>

#include "viewer/ui/panels/narration.h"
#include "viewer/ui/panels/theme.h"
#include "viewer/ui/panels/widgets.h"

namespace golad::viewer {
namespace {

struct FaultBadge {
  std::vector<Point> ai::Fault::*cells;
  const char* meaning;
  ImU32 color;
  /// The sign tells the two apart without their colors.
  bool is_plus;
};

constexpr FaultBadge kFaultBadges[] = {
    {&ai::Fault::lost, "Lost", IM_COL32(255, 150, 70, 255), false},
    {&ai::Fault::missed, "Missed gain", IM_COL32(120, 230, 170, 255), true}};

void draw_fault_badge(const FaultBadge& badge, ImVec2 middle, float radius) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircleFilled(middle, radius + scaled(1), kWell);
  list.AddCircleFilled(middle, radius, badge.color);
  const auto bar = [&](ImVec2 half) { fill_rect(middle - half, middle + half, kWell); };
  bar({0.62F * radius, 0.16F * radius});
  if (badge.is_plus) bar({0.16F * radius, 0.62F * radius});
}

void draw_fault_legend(const ai::Swing& swing) {
  const float line = ImGui::GetTextLineHeight();
  bool is_first = true;
  for (const FaultBadge& badge : kFaultBadges) {
    const auto has_none = [&](const ai::Fault& fault) { return (fault.*badge.cells).empty(); };
    if (std::ranges::all_of(swing.faults, has_none)) continue;
    if (!std::exchange(is_first, false)) ImGui::SameLine(0, scaled(16));
    draw_fault_badge(badge, take_room({line, line}) + ImVec2{line / 2, line / 2}, 0.36F * line);
    ImGui::SameLine(0, scaled(4));
    label(tr(badge.meaning), badge.color);
  }
}

}  // namespace

void draw_fault_marks(const Camera& camera, const ai::Swing& swing) {
  const auto side = static_cast<float>(camera.zoom());
  const float radius = std::clamp(0.17F * side, scaled(3), scaled(10));
  for (const ai::Fault& fault : swing.faults) {
    for (const FaultBadge& badge : kFaultBadges) {
      for (const Point cell : fault.*badge.cells) {
        const ImVec2 middle = to_imgui(camera.center_of(cell));
        const float aside = (badge.is_plus ? -0.3F : 0.3F) * side;
        draw_fault_badge(badge, {middle.x + aside, middle.y - 0.3F * side}, radius);
      }
    }
  }
}

void draw_faults(const ai::Swing& swing) {
  std::string text = ai::in_words(swing.faults);
  narrate("faults", tr_message(text));
  // The marks show the cells that the words list in brackets.
  for (std::size_t open = 0; (open = text.find(" (", open)) != std::string::npos;)
    text.erase(open, text.find(')', open) + 1 - open);
  text = tr_message(text);
  if (is_compact()) {
    paragraph(text);
    return draw_fault_legend(swing);
  }
  draw_fault_legend(swing);
  // A desktop's column does not scroll, and must keep room for its list and its footer.
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float spare = room.y - ImGui::GetFrameHeightWithSpacing() - scaled(46);
  const float height =
      std::min(height_of(text, room.x), std::max(spare, ImGui::GetTextLineHeight()));
  fitted_paragraph(text, kText, {room.x, height});
  if (height < height_of(text, room.x)) tooltip(text);
}

}  // namespace golad::viewer
