#pragma once

#include <array>
#include <deque>
#include <string>
#include <variant>
#include <vector>

#include "viewer/ui/state/camera.h"

namespace golad::viewer {

struct Modifiers {
  bool control = false;
  bool shift = false;

  friend constexpr bool operator==(Modifiers, Modifiers) = default;
};

/// What the user does in one frame, which is one thing at most.
struct Input {
  static constexpr int kButtons = 3;

  /// A key that is pressed, by name: "F", "+", "Space", "Shift-Tab", "Ctrl-Shift-Z".
  std::string key;
  /// What is typed, in UTF-32.
  std::u32string text;
  /// Those held with that key, or with a button that goes down or up.
  Modifiers modifiers;
  Vec wheel;
  /// Two fingers have moved so far, and spread by this factor, about the pointer.
  Vec pan;
  double spread = 1;
  /// Each place that the pointer has come to since the frame before.
  std::vector<Vec> trail;

  /// Nothing while it is outside the window and drags nothing.
  std::optional<Vec> pointer;
  /// Whether left, right and middle are down.
  std::array<bool, kButtons> buttons{};
};

/// Deals the window's events out to frames in their order, so that none is lost however slow a
/// frame is, and each finds the screen as those before have left it.
class InputQueue {
 public:
  /// A dialog that a key or a click opens takes this many more frames to be ready for the next.
  static constexpr int kFramesToSettle = 3;

  struct Move {
    Vec to;
  };
  struct Crossing {
    bool enters = false;
  };
  struct Wheel {
    Vec by;
  };
  struct Pinch {
    Vec pan;
    double spread = 1;
  };
  struct Button {
    int index = 0;
    bool is_down = false;
    Modifiers modifiers;
    /// When it happened, by any one clock.
    double seconds = 0;
  };
  struct Key {
    /// Empty if what it types is to name it.
    std::string name;
    Modifiers modifiers;
    bool repeats = false;
    std::u32string text;
    double seconds = 0;
  };
  using Event = std::variant<Move, Crossing, Wheel, Pinch, Button, Key>;

  void add(Event event) { events_.push_back(std::move(event)); }
  /// It belongs to the key just added, if there is one.
  void add_character(char32_t character);

  /// The next few frames get no event.
  void hold_back() { frames_to_wait_ = kFramesToSettle; }

  /// The last click or Enter has changed what the next one means. So a second that follows at once,
  /// and within `reach` of the first, is dropped as a slip.
  void drop_second_press(double reach) { slip_reach_ = reach; }
  [[nodiscard]] bool empty() const { return events_.empty(); }
  [[nodiscard]] Input take();

 private:
  template <class Kind>
  [[nodiscard]] std::optional<Kind> take_next();
  void take_key(Key key, Input& input);
  void take_button(Button button, Input& input);
  /// `place` is nothing for Enter.
  [[nodiscard]] bool is_slip(std::optional<Vec> place, double seconds);

  std::deque<Event> events_;
  int frames_to_wait_ = 0;
  Vec pointer_;
  bool is_inside_ = false;
  std::optional<double> slip_reach_;
  /// Of the last press that was not dropped.
  std::optional<Vec> pressed_at_;
  double pressed_seconds_ = 0;
  std::array<bool, Input::kButtons> buttons_{};
};

}  // namespace golad::viewer
