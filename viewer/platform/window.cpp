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
#include "viewer/ui/theme.h"

namespace golad::viewer {
namespace {

constexpr int kFramesAfterInput = 3;
constexpr double kLongestSleep = 0.25;

std::atomic<bool> woken = false;

std::string glfw_complaint() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description != nullptr ? description : "no reason given";
}

/// Before 1.87, ImGui misses a key that goes down and up again within one slow frame.
void begin_imgui_frame([[maybe_unused]] GLFWwindow* window,
                       [[maybe_unused]] const std::vector<int>& pressed) {
#if IMGUI_VERSION_NUM < 18700
  for (const int key : pressed) ImGui::GetIO().KeysDown[key] = true;
  ImGui::NewFrame();
  for (const int key : pressed)
    ImGui::GetIO().KeysDown[key] = glfwGetKey(window, key) == GLFW_PRESS;
#else
  ImGui::NewFrame();
#endif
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
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  // By this the desktop finds our entry, and its icon.
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "golad");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "golad");
#ifdef GLFW_WAYLAND_APP_ID
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "golad");
#endif
  handle_ = glfwCreateWindow(1280, 800, "GOLAD", nullptr, nullptr);
  if (handle_ == nullptr) {
    throw Failure("the viewer needs OpenGL 3.3 (" + glfw_complaint() +
                  "); update the graphics driver, or set LIBGL_ALWAYS_SOFTWARE=1");
  }
  glfwMakeContextCurrent(handle_);
  glfwSwapInterval(1);
  if (gladLoadGL(glfwGetProcAddress) == 0) throw Failure("cannot load OpenGL's functions");

  // ImGui calls the callbacks that it finds in place.
  listen();
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplGlfw_InitForOpenGL(handle_, true);
  ImGui_ImplOpenGL3_Init("#version 330 core");

  // X11 counts a window in pixels, and Wayland in larger units of its own.
  float content_scale = 1;
  int units = 1;
  int pixels = 1;
  glfwGetWindowContentScale(handle_, &content_scale, nullptr);
  glfwGetWindowSize(handle_, &units, nullptr);
  glfwGetFramebufferSize(handle_, &pixels, nullptr);
  const float pixels_per_unit = static_cast<float>(pixels) / static_cast<float>(units);
  apply_theme(content_scale / pixels_per_unit, pixels_per_unit);
  glfwSetWindowSizeLimits(handle_, static_cast<int>(scaled(1024)), static_cast<int>(scaled(640)),
                          GLFW_DONT_CARE, GLFW_DONT_CARE);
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
  glfwSetCursorPosCallback(handle_, any_event);
  glfwSetCursorEnterCallback(handle_, any_event);
  glfwSetMouseButtonCallback(handle_, any_event);
  glfwSetScrollCallback(handle_, any_event);
  glfwSetFramebufferSizeCallback(handle_, any_event);
  glfwSetWindowFocusCallback(handle_, any_event);
  glfwSetWindowRefreshCallback(handle_, any_event);
  glfwSetWindowCloseCallback(handle_, any_event);
  glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned character) {
    kHeard(handle).typing_.add_character(character);
  });
  glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int, int action, int modifiers) {
    Window& window = kHeard(handle);
    window.typing_.add_key(key, action, modifiers);
    if (action == GLFW_PRESS && key != GLFW_KEY_UNKNOWN) window.pressed_keys_.push_back(key);
  });
  glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
    if (count > 0) kHeard(handle).dropped_file_ = paths[0];
  });
}

void Window::wake() {
  woken = true;
  glfwPostEmptyEvent();
}

bool Window::begin_frame(bool ticking) {
  frames_owed_ > 0 || woken ? glfwPollEvents() : glfwWaitEventsTimeout(kLongestSleep);
  if (!woken.exchange(false) && frames_owed_ == 0 && !ticking) return false;
  frames_owed_ = std::max(frames_owed_ - 1, 0);
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  begin_imgui_frame(handle_, std::exchange(pressed_keys_, {}));
  return true;
}

void Window::draw() {
  typing_ = {};
  ImGui::Render();
  const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(kBackdrop);
  glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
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

void Window::set_title(const std::string& title) {
  if (title == title_) return;
  title_ = title;
  glfwSetWindowTitle(handle_, title.c_str());
}

}  // namespace golad::viewer
