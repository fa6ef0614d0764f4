#include "viewer/platform/window.h"

#include <glad/gl.h>
// glad must come first.
#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "core/base/error.h"
#include "viewer/platform/events.h"
#include "viewer/platform/screen.h"
#include "viewer/shell/panels/theme.h"
#include "viewer/shell/state/scaling.h"

namespace golad::viewer {
namespace {

constexpr int kFramesAfterInput = InputQueue::kFramesToSettle + 1;
constexpr double kLongestSleep = 0.25;

std::atomic<bool> woken = false;

std::string glfw_complaint() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description != nullptr ? description : "no reason given";
}

}  // namespace

Window::Library::Library() {
  if (glfwInit() == GLFW_TRUE) return;
  throw Failure("cannot open a window (" + glfw_complaint() +
                "); start golad on a desktop, or use `golad run --output FILE.png`");
}

Window::Library::~Library() { glfwTerminate(); }

Window::Window() {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  // By this the desktop finds our entry, and its icon.
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "golad");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "golad");
#ifdef GLFW_WAYLAND_APP_ID
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "golad");
#endif
  handle_ = glfwCreateWindow(kUsualWindow.width, kUsualWindow.height, "GOLAD", nullptr, nullptr);
  if (handle_ == nullptr) {
    throw Failure("the viewer needs OpenGL 3.3 (" + glfw_complaint() +
                  "); update the graphics driver, or set LIBGL_ALWAYS_SOFTWARE=1");
  }
  glfwMakeContextCurrent(handle_);
  glfwSwapInterval(1);
  if (gladLoadGL(glfwGetProcAddress) == 0) throw Failure("cannot load OpenGL's functions");

  listen();
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplGlfw_InitForOpenGL(handle_, false);
  ImGui_ImplOpenGL3_Init("#version 330 core");
  glfwSetWindowSizeLimits(handle_, kSmallestWindow.width, kSmallestWindow.height, GLFW_DONT_CARE,
                          GLFW_DONT_CARE);
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
}

void Window::listen() {
  glfwSetWindowUserPointer(handle_, this);
  static constexpr auto kHeard = [](GLFWwindow* handle) -> Window& {
    auto& window = *static_cast<Window*>(glfwGetWindowUserPointer(handle));
    window.frames_owed_ = kFramesAfterInput;
    return window;
  };
  const auto any_event = [](GLFWwindow* handle, auto... /*details*/) { kHeard(handle); };
  glfwSetFramebufferSizeCallback(handle_, any_event);
  glfwSetWindowContentScaleCallback(handle_, any_event);
  glfwSetWindowFocusCallback(handle_, any_event);
  glfwSetWindowRefreshCallback(handle_, any_event);
  glfwSetWindowCloseCallback(handle_, any_event);
  glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
    kHeard(handle).queue_.add(InputQueue::Move{{x, y}});
  });
  // No motion is reported when it is the window that moves.
  glfwSetWindowPosCallback(handle_, [](GLFWwindow* handle, int, int) {
    Vec pointer;
    glfwGetCursorPos(handle, &pointer.x, &pointer.y);
    kHeard(handle).queue_.add(InputQueue::Move{pointer});
  });
  glfwSetCursorEnterCallback(handle_, [](GLFWwindow* handle, int enters) {
    kHeard(handle).queue_.add(InputQueue::Crossing{enters == GLFW_TRUE});
  });
  glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double x, double y) {
    kHeard(handle).queue_.add(InputQueue::Wheel{{x, y}});
  });
  glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int bits) {
    queue_button(kHeard(handle).queue_, button, action, bits);
  });
  glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int, int action, int bits) {
    queue_key(kHeard(handle).queue_, key, action, bits);
  });
  glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned character) {
    kHeard(handle).queue_.add_character(character);
  });
  glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
    if (count > 0) kHeard(handle).dropped_file_ = paths[0];
  });
}

void Window::wake() {
  woken = true;
  glfwPostEmptyEvent();
}

void Window::set_scale(double scale) {
  const std::optional before = std::exchange(scale_, scale);
  if (before == scale) return;
  const double wanted = scale * desktop_scale(handle_);
  const Size room = room_for(handle_);
  const Size least = enlarged_within(before ? kSmallestLayout : kUsualWindow, wanted, room);
  // Once it shows, the size is the user's, and it only grows as far as the layout needs.
  const Size now = before ? units_of(handle_) : Size{};
  if (least.width > now.width || least.height > now.height) {
    glfwSetWindowSize(handle_, static_cast<int>(std::max(least.width, now.width)),
                      static_cast<int>(std::max(least.height, now.height)));
  }
  if (!before) glfwShowWindow(handle_);
  frames_owed_ = kFramesAfterInput;
}

void Window::update_theme() {
  const double scale = scale_to_fit(*scale_ * desktop_scale(handle_), units_of(handle_));
  const double density = pixels_per_unit(handle_);
  if (scale == theme_scale_ && density == theme_pixels_per_unit_ && !fonts_lack_characters())
    return;
  theme_scale_ = scale;
  theme_pixels_per_unit_ = density;
  apply_theme(static_cast<float>(scale), static_cast<float>(density));
#if IMGUI_VERSION_NUM < 19200
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
  frames_owed_ = kFramesAfterInput;
}

void Window::wait() {
  if (queue_.empty() && frames_owed_ == 0 && !woken) glfwWaitEventsTimeout(kLongestSleep);
}

bool Window::begin_frame(bool ticking) {
  // Taking in more before the queue is empty could put off drawing for ever.
  if (queue_.empty()) glfwPollEvents();
  if (!woken.exchange(false) && frames_owed_ == 0 && !ticking) return false;
  frames_owed_ = std::max(frames_owed_ - 1, 0);
  input_ = queue_.take();
  ImGui_ImplOpenGL3_NewFrame();
  update_theme();
  ImGui_ImplGlfw_NewFrame();
  tell_imgui(input_);
  ImGui::NewFrame();
  return true;
}

bool Window::draw() {
  ImGui::Render();
  if (!queue_.empty() || fonts_lack_characters()) {
    frames_owed_ = kFramesAfterInput;
    return false;
  }
  const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(kBackdrop);
  glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  return true;
}

Picture Window::capture() const {
  int width = 0;
  int height = 0;
  glfwGetFramebufferSize(handle_, &width, &height);
  Picture picture{{width, height}, std::vector<Color>(static_cast<std::size_t>(width) * height)};
  for (std::int64_t y = 0; y < height; ++y) {
    glReadPixels(0, static_cast<int>(height - 1 - y), width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                 &picture.pixels[y * width]);
  }
  for (Color& pixel : picture.pixels) pixel.alpha = 255;
  return picture;
}

void Window::present() { glfwSwapBuffers(handle_); }

bool Window::take_close_request() {
  const bool asked = glfwWindowShouldClose(handle_) != 0;
  glfwSetWindowShouldClose(handle_, GLFW_FALSE);
  return asked;
}

std::optional<std::string> Window::take_dropped_file() {
  return std::exchange(dropped_file_, std::nullopt);
}

void Window::ask_for_attention() {
  if (glfwGetWindowAttrib(handle_, GLFW_FOCUSED) == 0) glfwRequestWindowAttention(handle_);
}

void Window::set_title(const std::string& title) {
  if (title == title_) return;
  title_ = title;
  glfwSetWindowTitle(handle_, title.c_str());
}

}  // namespace golad::viewer
