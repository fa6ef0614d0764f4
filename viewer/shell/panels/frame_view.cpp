#include "viewer/shell/panels/frame_view.h"

#include <cmath>

#include "viewer/shell/panels/widgets.h"

namespace golad::viewer {
namespace {

/// A pointer up to ImGui 1.91.3, and an integer since.
ImTextureID texture_id(GLuint name) {
  return (ImTextureID) static_cast<std::uintptr_t>(name);  // NOLINT: either kind of cast is needed
}

}  // namespace

void FrameView::draw(const std::shared_ptr<const Frame>& frame, Rect cells, ImVec2 first,
                     ImVec2 last, bool crisp) {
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
  // The last texels may stand for blocks that the board's edge cuts short.
  const Rect covered = on_grid(frame->view.region, frame->view.block);
  const auto share = [&](Point cell) {
    const Vec within = to_vec(cell - covered.corner());
    return to_imgui(Vec{within.x / static_cast<double>(covered.width),
                        within.y / static_cast<double>(covered.height)});
  };
  // Since 1.92, ImGui binds a sampler of its own, which would override the filters set above.
  ImGui::GetWindowDrawList()->AddCallback(
      [](const ImDrawList*, const ImDrawCmd*) { glBindSampler(0, 0); }, nullptr);
  ImGui::GetWindowDrawList()->AddImage(texture_id(texture), first, last, share(cells.corner()),
                                       share({cells.right(), cells.bottom()}));

  const Vec pixels = to_vec(last) - to_vec(first);
  const double block = static_cast<double>(frame->view.block);
  const float half = scaled(1.5F);
  for (const auto& [texel, color] : frame->specks) {
    const Vec cell =
        to_vec(covered.corner() - cells.corner()) + (to_vec(texel) + Vec{0.5, 0.5}) * block;
    const ImVec2 at = to_imgui(
        Vec{std::floor(first.x + pixels.x * cell.x / static_cast<double>(cells.width)) + 0.5,
            std::floor(first.y + pixels.y * cell.y / static_cast<double>(cells.height)) + 0.5});
    ImGui::GetWindowDrawList()->AddRectFilled({at.x - half, at.y - half},
                                              {at.x + half, at.y + half}, to_imgui(color));
  }
}

void FrameView::draw(const std::shared_ptr<const Frame>& frame, const Camera& camera,
                     Point offset) {
  const Rect cells = intersection(frame->view.region.moved(offset), camera.cells_in_sight());
  if (cells.empty()) return;
  // Texels of about a pixel would come out uneven, so those are blended.
  const bool crisp = frame->view.block == 1 && (camera.zoom() >= 2 || camera.zoom() == 1);
  draw(frame, cells.moved(Point{} - offset), to_imgui(camera.pixel_of(cells.corner())),
       to_imgui(camera.pixel_of({cells.right(), cells.bottom()})), crisp);
}

}  // namespace golad::viewer
