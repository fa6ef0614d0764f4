#include <cmath>

#include "core/formats/open.h"
#include "viewer/sandbox/panels/sandbox_panels.h"

namespace golad::viewer {
namespace {

void draw_thumbnail(const Board& cells, float side, const Palette& palette) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::Dummy({side, side});
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, {corner.x + side, corner.y + side}, kWell, scaled(6));
  const float exact =
      (side - scaled(8)) / static_cast<float>(std::max(cells.width(), cells.height()));
  const float pitch = exact < 2 ? exact : std::floor(std::min(exact, side / 6));
  const float size = pitch < 4 ? std::ceil(pitch) : pitch - 1;
  const auto start = [&](std::int64_t cell, std::int64_t count) {
    return std::round(side / 2 +
                      pitch * (static_cast<float>(cell) - static_cast<float>(count) / 2));
  };
  for (Point at; at.y < cells.height(); ++at.y) {
    for (at.x = 0; at.x < cells.width(); ++at.x) {
      if (cells.at(at) == Cell::Dead) continue;
      const ImVec2 first{corner.x + start(at.x, cells.width()),
                         corner.y + start(at.y, cells.height())};
      list.AddRectFilled(first, {first.x + size, first.y + size},
                         to_imgui(color_of(cells.at(at), cells.kinds().states, palette)));
    }
  }
}

void draw_entry(App& app, const BuiltInPattern& pattern, const Board& thumbnail) {
  ImGui::PushID(&pattern);
  draw_thumbnail(thumbnail, scaled(88), app.preferences().palette());
  ImGui::SameLine();
  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(6), scaled(3)});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(10), scaled(3)});
  label(pattern.title, kText, Font::Strong);
  paragraph(pattern.description, kFaintText);
  if (ImGui::Button("Open"))
    app.give_up_board([&app, &pattern] { app.sandbox().open_pattern(pattern); });
  tooltip("On a board of its own, with its rule");
  ImGui::SameLine();
  if (ImGui::Button("Place")) app.sandbox().editor().hold(pattern.open());
  tooltip("On this board");
  ImGui::PopStyleVar(2);
  ImGui::EndGroup();
  ImGui::Spacing();
  ImGui::PopID();
}

}  // namespace

void PatternPanel::draw(App& app) {
  const std::vector<BuiltInPattern>& patterns = built_in_patterns();
  for (std::size_t index = 0; index < patterns.size(); ++index) {
    if (index == thumbnails_.size()) {
      const Board board = open_pattern(patterns[index].open()).board;
      thumbnails_.push_back(board.copy(board.live_bounds()));
    }
    draw_entry(app, patterns[index], thumbnails_[index]);
  }
}

}  // namespace golad::viewer
