#pragma once

#include <csignal>
#include <memory>

#include "core/picture/picture.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {

/// A test with an X server of its own, in which the real window gets real input.
class Desktop : public testing::Test {
 protected:
  void SetUp() override;

  /// `command`, set to use this desktop and to keep its files in `folder`.
  [[nodiscard]] Arguments on_desktop(const Arguments& command) const;
  /// Starts golad and waits for its window, which then has the pointer and the keyboard.
  void start(const Arguments& arguments);
  Outcome end(int signal);
  /// Waits for a window whose title starts like this.
  [[nodiscard]] bool shows_title(const std::string& start) const;
  void run(const Arguments& command) const;
  void xdotool(const Arguments& arguments) const;
  /// At a point of the window.
  void click(Point point, int button = 1) const;
  /// The program stands still meanwhile, as in a very slow frame.
  void within_one_frame(const std::function<void()>& act) const;

  [[nodiscard]] Picture screen() const;
  /// The smallest rectangle that holds every pixel of this color in `within`.
  [[nodiscard]] Rect bounds_of(Color color, Rect within) const;

  TempFolder folder;

 private:
  std::unique_ptr<Process> server_;
  std::string display_;
  std::unique_ptr<Process> program_;
};

}  // namespace golad
