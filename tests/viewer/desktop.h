#pragma once

#include <csignal>
#include <memory>

#include "core/picture/picture.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"
#include "tests/viewer/layout.h"

namespace golad {

/// An X server, in which the real window gets real input.
class VirtualDesktop {
 public:
  void open();

  /// `command`, set to use this desktop and to keep its files in `folder`.
  [[nodiscard]] Arguments on_desktop(const Arguments& command) const;
  /// Starts golad and waits for its window to settle. That then has the pointer and the keyboard.
  void start(const Arguments& arguments);
  Outcome end(int signal);
  /// Waits for a window whose title starts like this.
  [[nodiscard]] bool shows_title(const std::string& start) const;
  void run(const Arguments& command) const;
  void xdotool(const Arguments& arguments) const;
  /// The viewer takes a second click or Enter that follows at once for a slip.
  static void pause_between_presses();
  /// At a point of the window.
  void click_at(Point point, int button = 1) const;
  /// In the middle of `place_of(name)`.
  void click(std::string_view name) const;
  /// The program stands still meanwhile, as in a very slow frame.
  void within_one_frame(const std::function<void()>& act) const;

  [[nodiscard]] ScreenLayout layout() const { return ScreenLayout::read(folder / "layout"); }
  [[nodiscard]] bool shows(std::string_view name) const { return layout().find(name).has_value(); }
  /// Waits until the window has settled with a control or a panel of this name, or else throws.
  [[nodiscard]] Rect place_of(std::string_view name) const;

  [[nodiscard]] Picture screen() const;
  /// The smallest rectangle that holds every pixel of this color in `within`, except those that lie
  /// in any of `covers`.
  [[nodiscard]] Rect bounds_of(Color color, Rect within,
                               const std::vector<Rect>& covers = {}) const;

  TempFolder folder;
  /// More variables, as "NAME=value". The language is English unless they say otherwise.
  Arguments environment;

 private:
  std::unique_ptr<Process> server_;
  std::string display_;
  mutable Point last_click_;
  std::unique_ptr<Process> program_;
};

/// A test with one of its own.
class Desktop : public testing::Test, public VirtualDesktop {
 protected:
  void SetUp() override;
};

}  // namespace golad
