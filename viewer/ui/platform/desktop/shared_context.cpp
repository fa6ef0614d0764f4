#include "viewer/ui/platform/desktop/shared_context.h"

#include <GLFW/glfw3.h>
#include <glad/gl.h>

namespace golad::viewer {
namespace {

class SharedContext final : public gl::Context {
 public:
  explicit SharedContext(GLFWwindow* hidden) : hidden_(hidden) {}

  /// It stays current until the thread ends, because the thread drops textures at any time.
  void lock() override {
    thread_local const std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> release_at_exit(
        hidden_, [](GLFWwindow*) { glfwMakeContextCurrent(nullptr); });
    if (glfwGetCurrentContext() != hidden_) glfwMakeContextCurrent(hidden_);
  }

  void unlock() override {}

 private:
  GLFWwindow* hidden_;
};

}  // namespace

std::shared_ptr<gl::Context> open_shared_context(GLFWwindow* window) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  GLFWwindow* hidden = glfwCreateWindow(1, 1, "", nullptr, window);
  if (hidden == nullptr) return nullptr;
  // The window's own context may be too old to have shown glad the compute functions.
  glfwMakeContextCurrent(hidden);
  const bool loaded = gladLoadGL(glfwGetProcAddress) != 0;
  glfwMakeContextCurrent(window);
  return loaded ? std::make_shared<SharedContext>(hidden) : nullptr;
}

}  // namespace golad::viewer
