#pragma once

#include <optional>
#include <string>

#include "core/picture/picture.h"
#include "viewer/ui/platform/surface.h"
#include "viewer/ui/state/input.h"
#include "viewer/ui/state/scaling.h"

namespace golad::viewer {

/// The program's one window, which is a `Surface` with Dear ImGui on it.
class Window {
 public:
  /// Throws `Failure`, with advice, if there is no display or its OpenGL is too old.
  Window();
  Window& operator=(Window&&) = delete;
  ~Window();

  /// Ends a `wait`, and asks for a frame. Any thread may call it.
  static void wake();

  /// Of the layout, on top of the desktop's own. The first call shows the window.
  void set_scale(double scale);

  [[nodiscard]] bool has_input() const { return !events_.queue.empty(); }
  [[nodiscard]] bool owes_frame() const;
  /// Whether all textures have been lost since the last call. Between frames.
  [[nodiscard]] bool take_new_context();
  /// Sleeps until there is input or a `wake`, but not for long.
  void wait();
  /// False if neither has come, and then there is no frame to draw, unless something on screen is
  /// `ticking`.
  [[nodiscard]] bool begin_frame(bool ticking);
  /// Ends the frame. False, with nothing drawn, if the next must follow at once: input that has
  /// piled up is then worked off at the cost of laying frames out, and not of drawing them.
  [[nodiscard]] bool draw();
  /// What `draw` drew.
  [[nodiscard]] Picture capture() const;

  [[nodiscard]] Surface& surface() { return *surface_; }
  [[nodiscard]] SurfaceEvents& events() { return events_; }
  [[nodiscard]] const Input& input() const { return input_; }
  void set_title(const std::string& title);

 private:
  struct ImGuiLifetime {
    ImGuiLifetime();
    ImGuiLifetime& operator=(ImGuiLifetime&&) = delete;
    ~ImGuiLifetime();
  };

  /// Has the theme follow the scale, the window's size and the text on screen.
  void update_theme();

  ImGuiLifetime imgui_;
  SurfaceEvents events_;
  std::unique_ptr<Surface> surface_;
  std::string title_;
  Input input_;

  std::optional<double> scale_;
  std::optional<WindowLayout> theme_layout_;
  double theme_pixels_per_unit_ = 0;
};

/// Between the backend's start of a frame and ImGui's, so that it overrides what the backend polls.
void tell_imgui(const Input& input);

}  // namespace golad::viewer
