#include "viewer/sandbox/panels/sandbox_panels.h"

#include <algorithm>

#include "viewer/sandbox/panels/join_marks.h"
#include "viewer/ui/panels/layout_file.h"

namespace golad::viewer {
namespace {

constexpr ImU32 kSelected = IM_COL32(134, 120, 250, 56);

/// White, or black where a rule table has a light background.
ImU32 brush_color(const SandboxModel& sandbox) {
  const bool is_on_light =
      sandbox.board().frame && lightness_of(sandbox.board().frame->background) > 0.5;
  return is_on_light ? IM_COL32(0, 0, 0, 170) : IM_COL32(255, 255, 255, 170);
}

void mark(const Camera& camera, Rect cells, ImU32 fill) {
  fill_cells(camera, cells, fill);
  outline_cells(camera, cells, kAccentText, scaled(1.5F));
}

void draw_brush(SandboxModel& sandbox, Point cell) {
  const Camera& camera = sandbox.camera();
  const int width = sandbox.preferences().brush_width;
  const Rect dab = Rect::at(cell - Size{width, width}.center(), {width, width});
  if (width <= 3 || camera.is_hexagonal()) return outline_cells(camera, dab, brush_color(sandbox));
  const ImVec2 first = snapped(camera, dab.corner());
  const auto side = static_cast<float>(width * camera.zoom());
  ImGui::GetWindowDrawList()->AddCircle({first.x + side / 2, first.y + side / 2}, side / 2,
                                        brush_color(sandbox), 48);
}

void draw_figure(SandboxModel& sandbox) {
  const Camera& camera = sandbox.camera();
  const Editor& editor = sandbox.editor();
  const Preferences& preferences = sandbox.preferences();
  const auto [from, to] = *editor.figure();
  std::vector corners{from, to};
  if (editor.tool == Tool::Rectangle) corners = {from, {to.x, from.y}, to, {from.x, to.y}, from};
  const Color ink = color_of(editor.ink(), sandbox.board().kinds(), preferences.palette());
  const auto width = static_cast<float>(std::max(1.5, preferences.brush_width * camera.zoom()));
  for (std::size_t next = 1; next < corners.size(); ++next) {
    ImGui::GetWindowDrawList()->AddLine(to_imgui(camera.center_of(corners[next - 1])),
                                        to_imgui(camera.center_of(corners[next])),
                                        to_imgui(with_alpha(ink, 150)), width);
  }
  for (const Point end : {from, to}) draw_brush(sandbox, end);
}

void follow_left_button(Editor& editor, const Camera& camera, const Input& input) {
  if (!ImGui::IsItemActive() || !ImGui::IsMouseDown(ImGuiMouseButton_Left)) return editor.release();
  const Point cell = camera.cell_at(*input.pointer);
  if (ImGui::IsItemActivated()) return editor.press(cell, input.modifiers.shift);
  for (const Vec place : input.trail) editor.drag(camera.cell_at(place));
  // The view may have moved under a pointer that rests.
  editor.drag(cell);
}

}  // namespace

Point BoardArea::resting_place(const Camera& camera, Size held) const {
  Vec center = camera.area_center();
  const double half = camera.pixels_for({0, static_cast<double>(held.height) / 2 + 1}).y;
  if (options_bottom > 0) center.y = std::max(center.y, options_bottom + scaled(4) + half);
  return camera.cell_at(center);
}

void BoardArea::draw_held(SandboxModel& sandbox, Point pointer) {
  const std::optional place = sandbox.editor().place_of_held(pointer);
  if (!place) return;
  mark(sandbox.camera(), *place, IM_COL32(9, 11, 15, 110));
  note_place("held", snapped(sandbox.camera(), place->corner()),
             snapped(sandbox.camera(), {place->right(), place->bottom()}));
  held_.draw(sandbox.editor().held()->preview, sandbox.camera(), place->corner());
}

std::optional<Point> BoardArea::draw(SandboxModel& sandbox, BoardView& view, const Input& input) {
  Camera& camera = sandbox.camera();
  Editor& editor = sandbox.editor();
  const Preferences& preferences = sandbox.preferences();
  const std::optional pointer = steer_by_pointer(camera, input, editor.pans(), preferences);
  editor.pointer = pointer;
  follow_left_button(editor, camera, input);
  if (editor.dragged() || (pointer && editor.grabs(*pointer)))
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);

  const SandboxSnapshot& board = sandbox.board();
  view.draw(camera, board.bounds(), board.frame, board.overview, preferences.grid);
  draw_join_marks(camera, board);
  if (const std::optional found = sandbox.analyzer().place_of_found(board, board.generation))
    outline_cells(camera, *found, kWarning, scaled(2));
  if (const std::optional<Editor::Dragged>& dragged = editor.dragged()) {
    fill_cells(camera, *editor.selection(), to_imgui(with_alpha(board.frame->background, 200)));
    if (dragged->preview)
      held_.draw(dragged->preview, camera, dragged->place.corner() - editor.selection()->corner());
    mark(camera, dragged->place, kSelected);
  } else if (editor.selection()) {
    mark(camera, *editor.selection(), kSelected);
  }
  if (editor.held() && !editor.dragged()) {
    draw_held(sandbox, pointer.value_or(resting_place(camera, editor.held()->size)));
  } else if (editor.figure()) {
    draw_figure(sandbox);
  } else if (pointer && editor.has_brush()) {
    draw_brush(sandbox, *pointer);
  }
  return pointer;
}

void BoardArea::draw_minimap(SandboxModel& sandbox, ImVec2 bottom_right) {
  const SandboxSnapshot& board = sandbox.board();
  if (sandbox.preferences().minimap && board.overview)
    minimap_.draw(sandbox.camera(), bottom_right, board.overview);
}

}  // namespace golad::viewer
