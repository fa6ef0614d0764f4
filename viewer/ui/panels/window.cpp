#include "viewer/ui/panels/window.h"

#include <glad/gl.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <utility>

#include "viewer/ui/panels/theme.h"

namespace golad::viewer {
namespace {

std::atomic<bool> woken = false;

}  // namespace

Window::ImGuiLifetime::ImGuiLifetime() {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
}

Window::ImGuiLifetime::~ImGuiLifetime() { ImGui::DestroyContext(); }

Window::Window() : surface_(open_surface(events_)) {
  ImGui_ImplOpenGL3_Init(surface_->shader_version());
}

Window::~Window() { ImGui_ImplOpenGL3_Shutdown(); }

void Window::wake() {
  woken = true;
  wake_surface();
}

void Window::set_scale(double scale) {
  if (std::exchange(scale_, scale) == scale) return;
  surface_->make_room(scale);
  events_.note_input();
}

void Window::update_theme() {
  const WindowLayout layout = layout_for(surface_->units(), surface_->system_scale(), *scale_);
  const double density = surface_->pixels_per_unit();
  if (layout == theme_layout_ && density == theme_pixels_per_unit_ && !fonts_lack_characters())
    return;
  theme_layout_ = layout;
  theme_pixels_per_unit_ = density;
  apply_theme(layout, static_cast<float>(density));
#if IMGUI_VERSION_NUM < 19200
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
  events_.note_input();
}

bool Window::owes_frame() const { return has_input() || events_.frames_owed > 0 || woken; }

void Window::wait() {
  if (!owes_frame()) surface_->wait();
}

bool Window::take_new_context() {
  if (!std::exchange(events_.has_new_context, false)) return false;
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplOpenGL3_Init(surface_->shader_version());
  return true;
}

bool Window::begin_frame(bool ticking) {
  // Taking in more before the queue is empty could put off drawing for ever.
  if (!has_input()) surface_->poll();
  if (!woken.exchange(false) && events_.frames_owed == 0 && !ticking) return false;
  events_.frames_owed = std::max(events_.frames_owed - 1, 0);
  input_ = events_.queue.take();
  set_touched(events_.is_touched);
  ImGui_ImplOpenGL3_NewFrame();
  update_theme();
  surface_->begin_frame();
  tell_imgui(input_);
  ImGui::NewFrame();
  return true;
}

bool Window::draw() {
  ImGui::Render();
  if (has_input() || fonts_lack_characters()) {
    events_.note_input();
    return false;
  }
  const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(kBackdrop);
  glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  return true;
}

Picture Window::capture() const {
  const ImGuiIO& io = ImGui::GetIO();
  const auto width = static_cast<int>(std::lround(io.DisplaySize.x * io.DisplayFramebufferScale.x));
  const auto height =
      static_cast<int>(std::lround(io.DisplaySize.y * io.DisplayFramebufferScale.y));
  Picture picture{{width, height}, std::vector<Color>(static_cast<std::size_t>(width) * height)};
  for (std::int64_t y = 0; y < height; ++y) {
    glReadPixels(0, static_cast<int>(height - 1 - y), width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                 &picture.pixels[y * width]);
  }
  for (Color& pixel : picture.pixels) pixel.alpha = 255;
  return picture;
}

void Window::set_title(const std::string& title) {
  if (std::exchange(title_, title) != title) surface_->set_title(title);
}

}  // namespace golad::viewer
