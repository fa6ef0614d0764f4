#include <glad/gl.h>
// glad must come first.
#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>

#include <algorithm>
#include <utility>

#include "core/base/error.h"
#include "core/platform/system.h"
#include "viewer/ui/platform/desktop/events.h"
#include "viewer/ui/platform/desktop/screen.h"
#include "viewer/ui/platform/desktop/shared_context.h"
#include "viewer/ui/platform/surface.h"
#include "viewer/ui/state/scaling.h"

namespace golad::viewer {
namespace {

constexpr double kLongestSleep = 0.25;

std::string glfw_complaint() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description != nullptr ? description : "no reason given";
}

struct Glfw {
  Glfw() {
    if (glfwInit() == GLFW_TRUE) return;
    throw Failure("cannot open a window (" + glfw_complaint() +
                  "); start golad on a desktop, or use `golad run --output FILE.png`");
  }
  Glfw& operator=(Glfw&&) = delete;
  ~Glfw() { glfwTerminate(); }
};

void listen(GLFWwindow* window, SurfaceEvents& events) {
  glfwSetWindowUserPointer(window, &events);
  static constexpr auto kHeard = [](GLFWwindow* handle) -> SurfaceEvents& {
    auto& heard = *static_cast<SurfaceEvents*>(glfwGetWindowUserPointer(handle));
    heard.note_input();
    return heard;
  };
  const auto any_event = [](GLFWwindow* handle, auto... /*details*/) { kHeard(handle); };
  glfwSetFramebufferSizeCallback(window, any_event);
  glfwSetWindowContentScaleCallback(window, any_event);
  glfwSetWindowFocusCallback(window, any_event);
  glfwSetWindowRefreshCallback(window, any_event);
  glfwSetWindowCloseCallback(window,
                             [](GLFWwindow* handle) { kHeard(handle).wants_to_close = true; });
  glfwSetCursorPosCallback(window, [](GLFWwindow* handle, double x, double y) {
    kHeard(handle).queue.add(InputQueue::Move{{x, y}});
  });
  // No motion is reported when it is the window that moves.
  glfwSetWindowPosCallback(window, [](GLFWwindow* handle, int, int) {
    Vec pointer;
    glfwGetCursorPos(handle, &pointer.x, &pointer.y);
    kHeard(handle).queue.add(InputQueue::Move{pointer});
  });
  glfwSetCursorEnterCallback(window, [](GLFWwindow* handle, int enters) {
    kHeard(handle).queue.add(InputQueue::Crossing{enters == GLFW_TRUE});
  });
  glfwSetScrollCallback(window, [](GLFWwindow* handle, double x, double y) {
    kHeard(handle).queue.add(InputQueue::Wheel{{x, y}});
  });
  glfwSetMouseButtonCallback(window, [](GLFWwindow* handle, int button, int action, int bits) {
    queue_button(kHeard(handle).queue, button, action, bits);
  });
  glfwSetKeyCallback(window, [](GLFWwindow* handle, int key, int, int action, int bits) {
    queue_key(kHeard(handle).queue, key, action, bits);
  });
  glfwSetCharCallback(window, [](GLFWwindow* handle, unsigned character) {
    kHeard(handle).queue.add_character(character);
  });
  glfwSetDropCallback(window, [](GLFWwindow* handle, int count, const char** paths) {
    kHeard(handle).dropped_files.assign(paths, paths + count);
  });
}

class DesktopWindow final : public Surface {
 public:
  explicit DesktopWindow(SurfaceEvents& events) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    // Windows leaves it to a window to grow when it is moved to a finer monitor.
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, kOnWindows ? GLFW_TRUE : GLFW_FALSE);
    // By this the desktop finds our entry, and its icon.
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "golad");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "golad");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "golad");
#endif
    handle_ = glfwCreateWindow(kUsualWindow.width, kUsualWindow.height, "GOLAD", nullptr, nullptr);
    if (handle_ == nullptr) {
      throw Failure("the viewer needs OpenGL 3.3 (" + glfw_complaint() +
                    "); update the graphics driver" +
                    (kOnWindows ? "" : ", or set LIBGL_ALWAYS_SOFTWARE=1"));
    }
    glfwMakeContextCurrent(handle_);
    glfwSwapInterval(1);
    if (gladLoadGL(glfwGetProcAddress) == 0) throw Failure("cannot load OpenGL's functions");

    listen(handle_, events);
    ImGui_ImplGlfw_InitForOpenGL(handle_, false);
    glfwSetWindowSizeLimits(handle_, kSmallestWindow.width, kSmallestWindow.height, GLFW_DONT_CARE,
                            GLFW_DONT_CARE);
  }
  ~DesktopWindow() override { ImGui_ImplGlfw_Shutdown(); }

  [[nodiscard]] const char* shader_version() const override { return "#version 330 core"; }
  [[nodiscard]] Size units() const override { return units_of(handle_); }
  [[nodiscard]] double pixels_per_unit() const override { return viewer::pixels_per_unit(handle_); }
  [[nodiscard]] double system_scale() const override { return desktop_scale(handle_); }

  void make_room(double scale) override {
    const bool shows = std::exchange(shows_, true);
    const Size least = enlarged_within(shows ? kSmallestLayout : kUsualWindow,
                                       scale * system_scale(), room_for(handle_));
    // Once it shows, the size is the user's, and it only grows as far as the layout needs.
    const Size now = shows ? units() : Size{};
    if (least.width > now.width || least.height > now.height) {
      glfwSetWindowSize(handle_, static_cast<int>(std::max(least.width, now.width)),
                        static_cast<int>(std::max(least.height, now.height)));
    }
    if (!shows) glfwShowWindow(handle_);
  }

  void wait() override { glfwWaitEventsTimeout(kLongestSleep); }
  void poll() override { glfwPollEvents(); }
  void begin_frame() override { ImGui_ImplGlfw_NewFrame(); }
  void present() override { glfwSwapBuffers(handle_); }

  void set_title(const std::string& title) override { glfwSetWindowTitle(handle_, title.c_str()); }
  void ask_for_attention() override {
    if (glfwGetWindowAttrib(handle_, GLFW_FOCUSED) == 0) glfwRequestWindowAttention(handle_);
  }
  [[nodiscard]] std::shared_ptr<gl::Context> share_context() const override {
    return open_shared_context(handle_);
  }

 private:
  Glfw library_;
  GLFWwindow* handle_ = nullptr;
  bool shows_ = false;
};

}  // namespace

std::unique_ptr<Surface> open_surface(SurfaceEvents& events) {
  return std::make_unique<DesktopWindow>(events);
}

void wake_surface() { glfwPostEmptyEvent(); }

// NOLINTNEXTLINE(performance-unnecessary-value-param): a browser keeps it
void with_clipboard(std::function<void(std::string)> use) { use(peek_at_clipboard()); }

std::string peek_at_clipboard() {
  const char* text = ImGui::GetClipboardText();
  return text != nullptr ? text : "";
}

void set_clipboard(const std::string& text) { ImGui::SetClipboardText(text.c_str()); }

}  // namespace golad::viewer
