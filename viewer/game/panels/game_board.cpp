// A game's board: its cells and dots, the marks on them, and the pointer.

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/board/grid_of.h"
#include "viewer/game/panels/fault_marks.h"
#include "viewer/game/panels/game_panels.h"
#include "viewer/game/panels/map_marks.h"
#include "viewer/game/panels/rulers.h"
#include "viewer/game/state/ratings.h"
#include "viewer/ui/panels/cell_shapes.h"
#include "viewer/ui/state/key_names.h"

namespace golad::viewer {
namespace {

constexpr ImU32 kTile = IM_COL32(33, 38, 51, 255);
constexpr ImU32 kHover = IM_COL32(255, 255, 255, 90);
constexpr float kDotShare = 0.3F;
constexpr float kSmallestTile = 18;
constexpr float kBrushPixels = 12;
constexpr std::int64_t kWidestBrush = 64;

class Painter {
 public:
  explicit Painter(GameModel& model)
      : list_(*ImGui::GetWindowDrawList()),
        camera_(model.camera()),
        game_(model.game()),
        preferences_(model.preferences()),
        side_(static_cast<float>(camera_.zoom())),
        radius_(side_ / 2 - std::max(0.5F, std::round(side_ * 0.04F))) {}

  /// With `progress`, cells grow and shrink on their way to the next generation.
  void cells(const Scene& scene, std::optional<double> progress) {
    for_each_point(intersection(scene.region, camera_.cells_in_sight()), [&](Point point) {
      const Point at = point - scene.region.corner();
      cell(point, scene.cells.at(at), scene.next.at(at), progress);
    });
  }

  void recent_turns() {
    for (const RecentTurn& turn : game_.recent) {
      const ImU32 color = color_of(turn.color, preferences_);
      for (const Action& action : turn.actions) {
        for (const Point point : action.cells()) brackets(point, color);
      }
    }
  }

  /// Close up as cells, and from afar as rings. `inset` keeps the marks of two turns apart.
  void actions(const std::vector<Action>& actions, ImU32 color, float inset = 0) {
    if (game_.is_large()) draw_rings(camera_, actions, color);
    if (!game_.is_large() || is_close()) cells_of(actions, color, inset);
  }

  /// An aimed strike has its disc for a ring, and from afar a dot for each action.
  void aimed(const std::vector<Action>& actions) {
    if (is_close()) return cells_of(actions, kAdvisedMark);
    if (side_ < camera_.scale()) return;
    for (const Action& action : actions)
      list_.AddCircleFilled(center(action.target), scaled(1.8F), kAdvisedMark);
  }

  void cells_of(const std::vector<Action>& actions, ImU32 color, float inset = 0) {
    const float whole = std::exchange(radius_, radius_ * (1 - inset));
    for (const Action& action : actions) {
      if (color != kStagedMark || action.sacrifices) outline(action.target, color);
      if (!action.sacrifices) {
        cross(action.target, color);
        continue;
      }
      for (const Point payment : *action.sacrifices) {
        if (actions.size() <= 4) link(payment, action.target);
        cross(payment, color);
      }
    }
    radius_ = whole;
  }

  [[nodiscard]] bool is_close() const { return side_ >= camera_.scale() * GameModel::kCloseUp / 2; }

  void staged() {
    actions(game_.staged, kStagedMark);
    if (game_.birth) open_birth(*game_.birth);
  }

  /// A tag at the foot of the cell.
  void score(Point point, solver::Score score) {
    constexpr std::array kTags{IM_COL32(70, 40, 48, 245), IM_COL32(66, 73, 94, 245),
                               IM_COL32(24, 128, 72, 255)};
    const std::string text = score.is_draw() ? tr("draw")
                             : score.value() == solver::GameValue::Win
                                 ? tr("win in {}", score.plies())
                                 : tr("loss in {}", score.plies());
    const ImVec2 half{width_of(text) / 2 + scaled(6), ImGui::GetTextLineHeight() / 2 + scaled(2)};
    if (half.x > radius_) return outline(point, kTags[static_cast<int>(score.value())]);
    const ImVec2 middle{center(point).x, center(point).y + radius_ - half.y - scaled(4)};
    list_.AddRectFilled(middle - half, middle + half, kTags[static_cast<int>(score.value())],
                        scaled(6));
    place_text(middle - half + ImVec2{scaled(6), scaled(2)}, text, kText);
  }

  void outline(Point point, ImU32 color) {
    const ImVec2 middle = center(point);
    const float reach = std::max(radius_, scaled(3));
    if (camera_.is_hexagonal())
      return list_.AddPolyline(hexagon_at(middle, 2 * reach).data(), 6, color, ImDrawFlags_Closed,
                               stroke());
    list_.AddRect(middle - ImVec2{reach, reach}, middle + ImVec2{reach, reach}, color,
                  reach * 0.22F, 0, stroke());
  }

 private:
  [[nodiscard]] ImVec2 center(Point point) const {
    if (camera_.is_hexagonal()) return to_imgui(camera_.center_of(point));
    const ImVec2 corner = snapped(camera_, point);
    return {corner.x + side_ / 2, corner.y + side_ / 2};
  }
  [[nodiscard]] float stroke() const { return std::clamp(side_ / 22, scaled(1.2F), scaled(3)); }

  void piece(ImVec2 middle, float radius, Cell color) {
    draw_cell(list_, middle, radius, color, preferences_, camera_.is_hexagonal());
  }

  void cell(Point point, Cell now, Cell next, std::optional<double> progress) {
    const ImVec2 middle = center(point);
    if (side_ >= kSmallestTile) draw_tile(list_, middle, radius_, kTile, camera_.is_hexagonal());
    if (!progress || now == next) {
      if (now != Cell::Dead) piece(middle, radius_, now);
      if (now != next) draw_dot(list_, middle, radius_ * kDotShare + 0.5F, next, preferences_);
      return;
    }
    const auto eased = static_cast<float>(*progress * *progress * (3 - 2 * *progress));
    if (now != Cell::Dead) piece(middle, radius_ * (1 - eased), now);
    if (next != Cell::Dead) piece(middle, radius_ * (kDotShare + (1 - kDotShare) * eased), next);
  }

  /// The corners of a square, so that the cell and its dot stay readable.
  void brackets(Point point, ImU32 color) {
    const ImVec2 middle = center(point);
    const float reach = std::max(side_ * (camera_.is_hexagonal() ? 0.33F : 0.5F), scaled(4));
    for (const float x : {-reach, reach}) {
      for (const float y : {-reach, reach}) {
        const ImVec2 corner[] = {{middle.x + x / 2, middle.y + y},
                                 {middle.x + x, middle.y + y},
                                 {middle.x + x, middle.y + y / 2}};
        list_.AddPolyline(corner, 3, color, 0, stroke());
      }
    }
  }

  void cross(Point point, ImU32 color = kStagedMark) {
    const ImVec2 middle = center(point);
    const float far = std::max(radius_ * 0.72F, scaled(3));
    const float near = side_ >= kSmallestTile ? far * 0.5F : 0;
    for (const float x : {-1.0F, 1.0F}) {
      for (const float y : {-1.0F, 1.0F}) {
        const ImVec2 from{middle.x + x * near, middle.y + y * near};
        const ImVec2 to{middle.x + x * far, middle.y + y * far};
        // A colored mark needs an edge to show on a colored cell.
        if (color != kStagedMark) list_.AddLine(from, to, kWell, 2.4F * stroke());
        list_.AddLine(from, to, color, stroke());
      }
    }
  }

  void link(Point from, Point to) { list_.AddLine(center(from), center(to), kHover, scaled(1)); }

  /// The cell fills up as it is paid for.
  void open_birth(const OpenBirth& birth) {
    const Cell color = game_.standing.color_to_move();
    const ImVec2 middle = center(birth.target);
    if (birth.paid) {
      link(*birth.paid, birth.target);
      cross(*birth.paid);
      list_.PushClipRect({middle.x - side_, middle.y}, {middle.x + side_, middle.y + side_}, true);
      piece(middle, radius_, color);
      list_.PopClipRect();
    }
    outline(birth.target, color_of(color, preferences_));
  }

  ImDrawList& list_;
  const Camera& camera_;
  const GameSnapshot& game_;
  const Preferences& preferences_;
  float side_;
  float radius_;
};

/// A press that stays put is a click. One that moves is a stroke of the brush on a large board, or
/// with the Strike tool pans it.
void follow_pointer(GameModel& model, Painter& painter, std::optional<Point> hovered,
                    const Input& input) {
  const ImGuiIO& io = ImGui::GetIO();
  Camera& camera = model.camera();
  const auto cell_at = [&](ImVec2 pixel) { return camera.cell_at(to_vec(pixel)); };
  const ImVec2 pressed = io.MouseClickedPos[ImGuiMouseButton_Left];
  const Pointer by = model.cursor ? Pointer::Keys : is_touched() ? Pointer::Finger : Pointer::Mouse;
  const bool has_strike = model.tools().brush == Brush::Strike;
  // These two act where the button comes up, and mark no single cell.
  const bool acts_on_area = has_strike || model.tools().brush == Brush::Stamp;
  const bool stroke = model.game().is_large() && model.tools().brush != Brush::Stamp &&
                      io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] > scaled(6) * scaled(6);
  const auto radius =
      std::min(static_cast<std::int64_t>(scaled(kBrushPixels) / camera.zoom()), kWidestBrush);

  const bool is_dragged =
      ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left) && stroke;
  model.hover(is_dragged && has_strike ? std::nullopt : hovered, radius, by);
  if (hovered) draw_tool_at_pointer(model, *hovered, radius);
  if (ImGui::IsItemActivated()) model.press(cell_at(pressed));
  if (is_dragged && has_strike) {
    camera.pan(to_vec(io.MouseDelta));
  } else if (is_dragged) {
    for (const Vec place : input.trail) {
      const Point cell = camera.cell_at(place);
      if (camera.cells_in_sight().contains(cell)) model.drag(cell, radius);
    }
    ImGui::GetWindowDrawList()->AddCircle(io.MousePos, scaled(kBrushPixels), kStagedMark);
  } else if (ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
             !stroke) {
    // The second click of a double click would take the first one's gesture back.
    const bool repeats =
        by == Pointer::Mouse && io.MouseClickedLastCount[ImGuiMouseButton_Left] > 1;
    if (!acts_on_area || (hovered && !repeats))
      model.click(acts_on_area ? *hovered : cell_at(pressed), by);
  } else if (hovered && !acts_on_area && model.is_close_up() &&
             Rect::of(model.game().settings.size).contains(*hovered)) {
    painter.outline(*hovered, kHover);
  }
}

/// The arrows move the cursor, and further with Shift. The pointer takes its place when it moves.
void follow_arrows(GameModel& model, const Input& input) {
  constexpr std::pair<const char*, Point> kArrows[] = {
      {"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}};
  const std::int64_t steps = input.modifiers.shift ? 8 : 1;
  for (const auto& [name, way] : kArrows) {
    if (input.key == with_modifiers(name, input.modifiers))
      model.move_cursor({steps * way.x, steps * way.y});
  }
  if (!input.trail.empty() || input.buttons[0]) model.cursor.reset();
}

void mark_advice(GameModel& model, Painter& painter) {
  const GameSnapshot& game = model.game();
  const ai::Swing* swing = game.staged.empty() ? model.swing_at(game.played) : nullptr;
  if (swing != nullptr) {
    painter.actions(swing->refutation.actions, kRefutationMark, 0.3F);
    painter.actions(game.next_turn.actions, kPlayedMark, 0.15F);
  }
  draw_promising_places(model);
  if (model.marked_turn() == nullptr) StrikeMarks::draw_crosshairs(model);
  if (const Turn* turn = model.marked_turn()) painter.actions(turn->actions, kAdvisedMark);
  // The badges come after all turns, whose crosses would cover them.
  if (swing != nullptr) draw_fault_marks(model.camera(), *swing);
  const auto& ratings = model.ai_threads().ratings;
  if (!model.shows_ratings || !ratings || !game.staged.empty()) return;
  for (const auto& [cell, score] : scores_of_clicks(*ratings, game.birth))
    painter.score(cell, score);
}

}  // namespace

void GameBoardPanel::draw(GameModel& model, BoardView& view, const Input& input) {
  Camera& camera = model.camera();
  const ImVec2 inset = room_for_rulers(model.game().settings.size);
  const std::optional pointed = steer_by_pointer(camera, input, false, model.preferences(), inset);
  const ImVec2 first = ImGui::GetItemRectMin();
  const ImVec2 last = ImGui::GetItemRectMax();
  ImGui::PushClipRect(first, last, true);
  follow_arrows(model, input);
  const std::optional hovered = model.cursor ? model.cursor : pointed;
  model.look();
  const GameSnapshot& game = model.game();
  const auto& animation = model.animation();
  const Scene& scene = animation ? *animation->scene : *game.scene;
  const bool has_stand_in = game.summary && !model.is_close_up();
  view.draw(camera, Rect::of(game.settings.size), scene.frame,
            has_stand_in ? game.summary->overview : nullptr);
  if (game.summary && game.summary->tint) tint_.draw(game.summary->tint, camera);
  if (const auto& gain = model.tools().gain()) gain_.draw(gain->frame, camera);
  strike_marks_.draw_tints(model);
  Painter painter(model);
  if (!scene.frame && painter.is_close())
    painter.cells(scene, animation ? std::optional(animation->progress) : std::nullopt);
  const bool shows_swing = model.swing_at(game.played) != nullptr;
  if (game.is_large() && !shows_swing && !game.standing.result) draw_recent_turns(model);
  if (animation) {
    // A scene that has run its time stands until the next wakes the window.
    if (animation->progress < 1) Window::wake();
  } else {
    if (!shows_swing && (!game.is_large() || painter.is_close())) painter.recent_turns();
    mark_advice(model, painter);
    painter.staged();
    if (const auto& preview = model.strikes().preview()) painter.aimed(preview->strike.actions);
  }
  follow_pointer(model, painter, hovered, input);
  if (model.cursor) painter.outline(*model.cursor, kText);
  StrikeMarks::draw_aim(model);
  ImGui::PopClipRect();
  if (model.session().is_analysis()) {
    const ImVec2 corner = ImGui::GetWindowPos();
    ImGui::GetWindowDrawList()->AddRect({corner.x + 1, corner.y + 1}, {last.x - 1, last.y - 1},
                                        kAccentText, 0, 0, scaled(3));
  }
  draw_rulers(camera, game.settings.size, hovered);
  strike_marks_.draw_outcome(model);
}

}  // namespace golad::viewer
