#include "viewer/ui/panels/frame_view.h"

#include <cmath>

#include "viewer/ui/panels/hexagons.h"
#include "viewer/ui/panels/widgets.h"

namespace golad::viewer {
namespace {

/// Where a cell's corner is in a texture that covers `covered`.
ImVec2 place_in(Rect covered, Point cell) {
  const Vec within = to_vec(cell - covered.corner());
  return to_imgui(Vec{within.x / static_cast<double>(covered.width),
                      within.y / static_cast<double>(covered.height)});
}

/// The last texels may stand for blocks that the board's edge cuts short.
Rect covered_by(const Frame& frame) { return on_grid(frame.view.region, frame.view.block); }

/// `pixel_of` is given a place in cells, from the corner of those that the frame covers.
template <class PixelOf>
void draw_specks(const Frame& frame, PixelOf pixel_of) {
  const ImVec2 half{scaled(1.5F), scaled(1.5F)};
  for (const auto& [texel, color] : frame.specks) {
    const Vec pixel =
        pixel_of((to_vec(texel) + Vec{0.5, 0.5}) * static_cast<double>(frame.view.block));
    const ImVec2 at = to_imgui(Vec{std::floor(pixel.x) + 0.5, std::floor(pixel.y) + 0.5});
    fill_rect(at - half, at + half, to_imgui(color));
  }
}

}  // namespace

ImTextureID with_own_filters(GLuint texture) {
  // Since 1.92, ImGui binds a sampler of its own, which would override them.
  ImGui::GetWindowDrawList()->AddCallback(
      [](const ImDrawList*, const ImDrawCmd*) { glBindSampler(0, 0); }, nullptr);
  // NOLINTNEXTLINE: a pointer up to ImGui 1.91.3 and an integer since, so either cast is needed
  return (ImTextureID) static_cast<std::uintptr_t>(texture);
}

ImTextureID FrameView::upload(const std::shared_ptr<const Frame>& frame, bool crisp) {
  const GLuint texture = frame->painting ? frame->painting->texture() : texture_.name();
  glBindTexture(GL_TEXTURE_2D, texture);
  if (frame != shown_ && !frame->painting) {
    const Picture& picture = frame->picture;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, static_cast<GLsizei>(picture.size.width),
                 static_cast<GLsizei>(picture.size.height), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 picture.pixels.data());
  }
  shown_ = frame;
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, crisp ? GL_NEAREST : GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return with_own_filters(texture);
}

void FrameView::draw(const std::shared_ptr<const Frame>& frame, Rect cells, ImVec2 first,
                     ImVec2 last, bool crisp) {
  const Rect covered = covered_by(*frame);
  ImGui::GetWindowDrawList()->AddImage(upload(frame, crisp), first, last,
                                       place_in(covered, cells.corner()),
                                       place_in(covered, {cells.right(), cells.bottom()}));
  const Vec pixels = to_vec(last) - to_vec(first);
  draw_specks(*frame, [&](Vec place) {
    const Vec cell = to_vec(covered.corner() - cells.corner()) + place;
    return to_vec(first) + Vec{pixels.x * cell.x / static_cast<double>(cells.width),
                               pixels.y * cell.y / static_cast<double>(cells.height)};
  });
}

void FrameView::draw_leaning(const std::shared_ptr<const Frame>& frame, const Camera& camera,
                             Rect cells, Point offset) {
  const Rect covered = covered_by(*frame).moved(offset);
  if (frame->view.block == 1 && shows_hexagons(camera))
    return draw_hexagons(camera, cells, upload(frame, true), covered);
  const auto [a, b, c, d] = corners_around(camera, cells);
  const ImVec2 first = place_in(covered, cells.corner());
  const ImVec2 last = place_in(covered, {cells.right(), cells.bottom()});
  ImGui::GetWindowDrawList()->AddImageQuad(upload(frame, false), a, b, c, d, first,
                                           {last.x, first.y}, last, {first.x, last.y});
  draw_specks(*frame, [&](Vec place) {
    return camera.pixel_of(covered.corner()) + camera.pixels_for(place);
  });
}

void FrameView::draw(const std::shared_ptr<const Frame>& frame, const Camera& camera,
                     Point offset) {
  const Rect cells = intersection(frame->view.region.moved(offset), camera.cells_in_sight());
  if (cells.empty()) return;
  if (camera.is_hexagonal()) return draw_leaning(frame, camera, cells, offset);
  // Texels of about a pixel would come out uneven, so those are blended.
  const bool crisp = frame->view.block == 1 && (camera.zoom() >= 2 || camera.zoom() == 1);
  draw(frame, cells.moved(Point{} - offset), to_imgui(camera.pixel_of(cells.corner())),
       to_imgui(camera.pixel_of({cells.right(), cells.bottom()})), crisp);
}

}  // namespace golad::viewer
