#pragma once

#include <optional>
#include <string>

#include "core/picture/picture.h"
#include "viewer/shell/state/input.h"

struct GLFWwindow;

namespace golad::viewer {

/// The program's one window, with its OpenGL 3.3 context and Dear ImGui.
class Window {
 public:
  /// Throws `Failure`, with advice, if there is no display or its OpenGL is too old.
  Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// Ends a `wait`, and asks for a frame. Any thread may call it.
  static void wake();

  /// Of the layout, on top of the desktop's own. The first call shows the window.
  void set_scale(double scale);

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
  void present();

  [[nodiscard]] GLFWwindow* handle() const { return handle_; }
  /// Whether the user has asked to close the window since the last call.
  [[nodiscard]] bool take_close_request();
  /// The first of the files dropped on the window since the last call.
  [[nodiscard]] std::optional<std::string> take_dropped_file();
  [[nodiscard]] const Input& input() const { return input_; }
  void hold_back_input() { queue_.hold_back(); }
  void set_title(const std::string& title);
  /// The desktop marks the window, unless it has the keyboard already.
  void ask_for_attention();

 private:
  struct Library {
    Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library();
  };

  void listen();
  /// Has the theme follow the scale, the window's size and the text on screen.
  void update_theme();

  Library library_;
  GLFWwindow* handle_ = nullptr;
  std::string title_;
  InputQueue queue_;
  Input input_;
  std::optional<std::string> dropped_file_;
  /// ImGui needs a few frames to settle after any input.
  int frames_owed_ = 3;

  std::optional<double> scale_;
  double theme_scale_ = 0;
  double theme_pixels_per_unit_ = 0;
};

}  // namespace golad::viewer
