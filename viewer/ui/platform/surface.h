#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "viewer/ui/state/input.h"

// What the system gives the viewer: a window by GLFW, in desktop/, or a page's canvas, in web/.

namespace golad::gl {
class Context;
}

namespace golad::viewer {

/// What a surface has heard.
struct SurfaceEvents {
  InputQueue queue;
  /// ImGui needs a few frames to settle after any input.
  int frames_owed = InputQueue::kFramesToSettle;
  std::vector<std::string> dropped_files;
  bool wants_to_close = false;
  /// Whether the pointer was last a finger.
  bool is_touched = false;
  /// All OpenGL objects have been lost.
  bool has_new_context = false;

  void note_input() { frames_owed = InputQueue::kFramesToSettle + 1; }
};

/// Its OpenGL context is current. It needs ImGui's context for as long as it lives.
class Surface {
 public:
  Surface& operator=(Surface&&) = delete;
  virtual ~Surface() = default;

  [[nodiscard]] virtual const char* shader_version() const = 0;
  [[nodiscard]] virtual Size units() const = 0;
  [[nodiscard]] virtual double pixels_per_unit() const { return 1; }
  /// How many units the system wants for a pixel of a screen of 96 dpi.
  [[nodiscard]] virtual double system_scale() const = 0;
  /// Grows, if it can, for a layout that is so much larger. The first call shows it.
  virtual void make_room(double /*scale*/) {}

  /// Sleeps until there is input or `wake_surface`, but not for long.
  virtual void wait() {}
  virtual void poll() {}
  /// Tells ImGui the size and the time.
  virtual void begin_frame() = 0;
  virtual void present() = 0;

  virtual void set_title(const std::string& title) = 0;
  /// The desktop marks the window, unless it has the keyboard already.
  virtual void ask_for_attention() {}
  /// For a screen reader.
  virtual void say(const std::string& /*text*/) {}
  /// A page shows it in its address bar.
  virtual void set_address(const std::string& /*address*/) {}
  /// An OpenGL 4.3 context for one other thread, whose textures this can draw. Null if there is
  /// none. That thread must end before this goes.
  [[nodiscard]] virtual std::shared_ptr<gl::Context> share_context() const { return nullptr; }
};

/// Throws `Failure`, with advice, if there is no display or its OpenGL is too old.
[[nodiscard]] std::unique_ptr<Surface> open_surface(SurfaceEvents& events);
/// Any thread may call it.
void wake_surface();

/// A browser may ask the user first, and call `use` in a later frame or never.
void with_clipboard(std::function<void(std::string)> use);
/// As far as it is known without asking.
[[nodiscard]] std::string peek_at_clipboard();
void set_clipboard(const std::string& text);

}  // namespace golad::viewer
