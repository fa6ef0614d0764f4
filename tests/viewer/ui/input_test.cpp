#include "viewer/ui/state/input.h"

#include <gtest/gtest.h>

#include "core/base/random.h"
#include "viewer/ui/state/key_names.h"

namespace golad::viewer {
namespace {

/// The name that commands get for a key, which types its label unless Ctrl is held.
std::string key_named(PrintingKey key, char32_t typed, Modifiers modifiers = {}) {
  InputQueue queue;
  queue.add(InputQueue::Key{name_of_key(key, modifiers), modifiers, false, {}});
  if (typed != 0) queue.add_character(typed);
  return queue.take().key;
}

constexpr Modifiers kControl{.control = true};

TEST(KeyNames, RussianAndGreekKeysMeanWhatAUsKeyboardHasThere) {
  EXPECT_EQ(key_named({'F', "а", false}, U'а'), "F");
  EXPECT_EQ(key_named({']', "ъ", false}, U'ъ'), "]");
  EXPECT_EQ(key_named({'.', "ю", false}, U'Ю', {.shift = true}), ".");
  EXPECT_EQ(key_named({'Z', "я", false}, 0, {true, true}), "Ctrl-Shift-Z");
  EXPECT_EQ(key_named({'7', "7", false}, '?', {.shift = true}), "?");
  EXPECT_EQ(key_named({'X', "χ", false}, U'χ'), "X");
  EXPECT_EQ(key_named({'[', "[", false}, '['), "[");
  EXPECT_EQ(key_named({'Q', ";", false}, 0, kControl), "Ctrl-Q");
}

TEST(KeyNames, LatinKeysMeanWhatTheyType) {
  // Dvorak, then German, then French.
  EXPECT_EQ(key_named({'Q', "'"}, 0, kControl), "Ctrl-'");
  EXPECT_EQ(key_named({'X', "q"}, 0, kControl), "Ctrl-Q");
  EXPECT_EQ(key_named({'Y', "f"}, 'f'), "F");
  EXPECT_EQ(key_named({'[', "ü"}, U'ü'), "");
  EXPECT_EQ(key_named({'[', "ü"}, 0, kControl), "");
  EXPECT_EQ(key_named({'8', "8"}, '['), "[");
  EXPECT_EQ(key_named({'5', "("}, 0, kControl), "Ctrl-5");
  EXPECT_EQ(key_named({'6', "-"}, 0, kControl), "Ctrl--");
}

std::string move_text(Vec to) { return "to " + std::to_string(to.x); }

TEST(InputQueue, FramesSeeEveryEventInItsOrderHoweverManyPileUp) {
  Random random(4);
  InputQueue queue;
  std::vector<std::string> done;
  std::vector<std::string> seen;
  bool is_down = false;
  Input before;
  const auto take_frame = [&] {
    const Input input = queue.take();
    const std::size_t things = seen.size();
    if (!input.key.empty()) seen.push_back(input.key);
    if (input.buttons != before.buttons) seen.emplace_back(input.buttons[0] ? "down" : "up");
    // A button goes down and comes up where the pointer was in the frame before.
    EXPECT_TRUE(seen.size() == things || (seen.size() == things + 1 && input.trail.empty()));
    for (const Vec place : input.trail) seen.push_back(move_text(place));
    before = input;
  };
  for (int event = 0; event < 2000; ++event) {
    const std::int64_t kind = random.between(0, 5);
    if (kind == 0) {
      queue.add(InputQueue::Button{0, is_down = !is_down, {}});
      done.emplace_back(is_down ? "down" : "up");
    } else if (kind == 1) {
      queue.add(InputQueue::Key{});
      queue.add_character(' ');
      done.emplace_back("Space");
    } else if (kind < 5) {
      const Vec to{static_cast<double>(event), 0};
      queue.add(InputQueue::Move{to});
      done.push_back(move_text(to));
    } else {
      take_frame();
    }
  }
  while (!queue.empty()) take_frame();
  EXPECT_EQ(seen, done);
}

TEST(InputQueue, OnlyASecondPressThatIsQuickAndNearIsASlip) {
  const auto counts = [](Vec place, double seconds, bool is_guarded) {
    InputQueue queue;
    bool was_down = false;
    const auto click = [&](Vec at, double time) {
      queue.add(InputQueue::Move{at});
      for (const bool is_down : {true, false}) queue.add(InputQueue::Button{0, is_down, {}, time});
      for (was_down = false; !queue.empty();) was_down = queue.take().buttons[0] || was_down;
    };
    click({100, 100}, 5);
    if (is_guarded) queue.drop_second_press(24);
    click(place, 5 + seconds);
    return was_down;
  };
  EXPECT_FALSE(counts({110, 90}, 0.3, true));
  EXPECT_TRUE(counts({110, 90}, 0.5, true));
  EXPECT_TRUE(counts({130, 100}, 0.1, true));
  EXPECT_TRUE(counts({100, 100}, 0.1, false));
}

TEST(InputQueue, AHeldKeyStopsWhenItIsLetGo) {
  InputQueue queue;
  for (int repeat = 0; repeat < 30; ++repeat) queue.add(InputQueue::Key{"Left", {}, true, {}});
  EXPECT_EQ(queue.take().key, "Left");
  EXPECT_TRUE(queue.empty());
}

TEST(InputQueue, ADragKeepsThePointerOutsideTheWindow) {
  InputQueue queue;
  queue.add(InputQueue::Button{0, true, {}});
  queue.add(InputQueue::Crossing{false});
  queue.add(InputQueue::Move{{-5, 9}});
  Input input;
  while (!queue.empty()) input = queue.take();
  EXPECT_EQ(input.pointer, (Vec{-5, 9}));
  queue.add(InputQueue::Button{0, false, {}});
  EXPECT_EQ(queue.take().pointer, std::nullopt);
}

TEST(PagesKeys, HaveTheNamesOfADesktopsOnAnyLayout) {
  EXPECT_EQ(name_of_pages_key("ArrowLeft", "ArrowLeft", {}), "Left");
  EXPECT_EQ(name_of_pages_key(" ", "Space", {.shift = true}), "Shift-Space");
  EXPECT_EQ(name_of_pages_key("?", "Slash", {.shift = true}), "?");
  EXPECT_EQ(name_of_pages_key("z", "KeyY", {.control = true}), "Ctrl-Z");
  EXPECT_EQ(name_of_pages_key("я", "KeyZ", {.control = true}), "Ctrl-Z");
  EXPECT_EQ(name_of_pages_key("Shift", "ShiftLeft", {.shift = true}), "");
  EXPECT_FALSE(is_browsers_key("F") || is_browsers_key("Ctrl-Shift-Z"));
  EXPECT_TRUE(is_browsers_key("F5") && is_browsers_key("Ctrl-Shift-C"));
}

}  // namespace
}  // namespace golad::viewer
