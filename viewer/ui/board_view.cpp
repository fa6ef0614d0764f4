#include "viewer/ui/board_view.h"

#include <GLFW/glfw3.h>

#include <cmath>

#include "core/base/arithmetic.h"
#include "viewer/ui/widgets.h"

namespace golad::viewer {
namespace {

constexpr double kZoomPerNotch = 1.25;
constexpr double kSmallestCellWithGrid = 6;

}  // namespace

ImVec2 snapped(const Camera& camera, Point corner) {
  const Vec pixel = camera.pixel_of(corner);
  return to_imgui(Vec{std::round(pixel.x), std::round(pixel.y)});
}

namespace {

/// The corners of `cells`, kept near the window: a float cannot place a far corner exactly, and a
/// long line would shake.
std::pair<ImVec2, ImVec2> corners_of(const Camera& camera, Rect cells) {
  const Rect near = intersection(cells, camera.view().region);
  return {snapped(camera, near.corner()), snapped(camera, {near.right(), near.bottom()})};
}

void draw_grid(ImDrawList& list, const Camera& camera) {
  const Rect cells = camera.view().region;
  const auto [first, last] = corners_of(camera, cells);
  constexpr ImU32 kLine = IM_COL32(9, 11, 15, 150);
  for (std::int64_t x = cells.x + 1; x < cells.right(); ++x) {
    const float at = snapped(camera, {x, 0}).x;
    list.AddRectFilled({at, first.y}, {at + 1, last.y}, kLine);
  }
  for (std::int64_t y = cells.y + 1; y < cells.bottom(); ++y) {
    const float at = snapped(camera, {0, y}).y;
    list.AddRectFilled({first.x, at}, {last.x, at + 1}, kLine);
  }
}

/// A pointer up to ImGui 1.91.3, and an integer since.
ImTextureID texture_id(GLuint name) {
  return (ImTextureID) static_cast<std::uintptr_t>(name);  // NOLINT: either kind of cast is needed
}

}  // namespace

void BoardView::upload(const Picture& picture) {
  glBindTexture(GL_TEXTURE_2D, texture_.name());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, static_cast<GLsizei>(picture.size.width),
               static_cast<GLsizei>(picture.size.height), 0, GL_RGBA, GL_UNSIGNED_BYTE,
               picture.pixels.data());
}

void BoardView::draw(const Camera& camera, Size board, const std::shared_ptr<const Frame>& frame) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto [first, last] = corners_of(camera, Rect::of(board));
  list.AddRectFilled(first, last, to_imgui(kStandardPalette[index_of(Cell::Dead)]));

  if (frame && !frame->view.region.empty()) {
    if (frame != shown_ && !frame->texture) upload(frame->picture);
    shown_ = frame;
    const GLuint texture = frame->texture ? frame->texture->name() : texture_.name();
    const auto [region, block] = frame->view;
    // Texels of about a pixel would come out uneven, so those are blended.
    const bool crisp = block == 1 && (camera.zoom() >= 2 || camera.zoom() == 1);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, crisp ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    // The last texels may stand for blocks that the board's edge cuts short.
    const auto used = [block = block](std::int64_t cells) {
      return static_cast<float>(cells) / static_cast<float>(round_up(cells, block));
    };
    list.AddImage(texture_id(texture), to_imgui(camera.pixel_of(region.corner())),
                  to_imgui(camera.pixel_of({region.right(), region.bottom()})), {0, 0},
                  {used(region.width), used(region.height)});
  }
  if (camera.zoom() >= kSmallestCellWithGrid) draw_grid(list, camera);
  list.AddRect({first.x - 1, first.y - 1}, {last.x + 1, last.y + 1}, kOutline);
}

std::optional<Point> steer_by_pointer(Camera& camera, bool left_button_pans) {
  const ImVec2 extent = ImGui::GetWindowSize();
  camera.set_area(to_vec(ImGui::GetWindowPos()), to_vec(extent));
  ImGui::SetCursorPos({0, 0});
  ImGui::InvisibleButton("board", extent,
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle |
                             ImGuiButtonFlags_MouseButtonRight);
  const ImGuiIO& io = ImGui::GetIO();
  const bool dragging =
      ImGui::IsItemActive() && !ImGui::IsItemActivated() && to_vec(io.MouseDelta) != Vec{};
  if (dragging && (left_button_pans || !ImGui::IsMouseDown(ImGuiMouseButton_Left)))
    camera.pan(to_vec(io.MouseDelta));
  if (!ImGui::IsItemHovered()) return std::nullopt;
  if (io.MouseWheel != 0) {
    camera.zoom_at(to_vec(io.MousePos), std::pow(kZoomPerNotch, io.MouseWheel));
  }
  return camera.cell_at(to_vec(io.MousePos));
}

void steer_by_keys(Camera& camera, const Typing& typing) {
  const double stride = scaled(60);
  for (const KeyPress press : typing.keys) {
    if (press.key == GLFW_KEY_LEFT) camera.pan({stride, 0});
    if (press.key == GLFW_KEY_RIGHT) camera.pan({-stride, 0});
    if (press.key == GLFW_KEY_UP) camera.pan({0, stride});
    if (press.key == GLFW_KEY_DOWN) camera.pan({0, -stride});
  }
  for (const char32_t character : typing.characters) {
    if (character == '[') camera.zoom_at(camera.area_center(), 0.5);
    if (character == ']') camera.zoom_at(camera.area_center(), 2);
  }
}

}  // namespace golad::viewer
