#include <stb_image.h>

#include <algorithm>
#include <span>

#include "tests/viewer/desktop.h"
#include "viewer/ui/state/library_folder.h"

namespace golad {
namespace {

constexpr Color kRed = kStandardPalette[index_of(Cell::Red)];
constexpr Color kBlue = kStandardPalette[index_of(Cell::Blue)];

class Window : public Desktop {
 protected:
  /// Without the red of the tool options and the minimap, which lie over the board.
  [[nodiscard]] Rect red_cells() const {
    const ScreenLayout now = layout();
    return bounds_of(
        kRed, now.find("board").value_or(Rect{}),
        {now.find("tool options").value_or(Rect{}), now.find("minimap").value_or(Rect{})});
  }

  /// Waits until the red cells on the screen meet `condition`, and gives their bounds.
  Rect wait_for_red(const std::function<bool(Rect)>& condition) {
    Rect red;
    Rect before;
    EXPECT_TRUE(eventually([&] {
      before = std::exchange(red, red_cells());
      return red == before && !red.empty() && condition(red);
    })) << red;
    return red;
  }

  /// The middle of a cell, where (0,0) is the first of `blinker` as it lies in `red`.
  static Point pixel_of(Point at, Rect red) {
    const std::int64_t cell = (red.width + 1) / 3;
    return red.corner() + Point{at.x * cell, at.y * cell} + Size{cell, cell}.center();
  }

  Pattern save_as(const std::string& name) {
    xdotool({"type", "--delay", "1", folder / name});
    xdotool({"key", "Return"});
    EXPECT_TRUE(eventually([&] { return std::filesystem::exists(folder / name); }));
    return open_pattern(TextReader(folder / name));
  }

  static bool is_wide(Rect red) { return red.width > 2 * red.height; }
  static bool is_tall(Rect red) { return red.height > 2 * red.width; }

  std::string blinker = folder.write("%s%n.rle", "x = 3, y = 1, rule = B3/S23:P21,21\n3A!");
};

TEST_F(Window, StepsAndRunsByKeyAndByButton) {
  start({"view", blinker});
  wait_for_red(is_wide);
  xdotool({"key", "space"});
  wait_for_red(is_tall);
  click("Step");
  wait_for_red(is_wide);
  xdotool({"key", "minus", "minus", "minus", "minus", "Return"});
  wait_for_red(is_tall);
  wait_for_red(is_wide);
}

TEST_F(Window, RewindsByKeyAndByTheTimeline) {
  start({"view", folder.write("glider.rle", "x = 3, y = 3, rule = B3/S23:P40,40\nbo$2bo$3o!")});
  const Rect first = wait_for_red([](Rect) { return true; });
  xdotool({"key", "ctrl+g", "8", "Return"});
  wait_for_red([&](Rect red) { return red.x > first.x + first.width / 2; });
  xdotool({"key", "BackSpace", "BackSpace", "BackSpace", "BackSpace"});
  wait_for_red([&](Rect red) { return red.x > first.x && red.x < first.x + first.width / 2; });
  const Rect timeline = place_of("timeline");
  click_at(timeline.corner() + Point{10, timeline.height / 2});
  wait_for_red([&](Rect red) { return red == first; });
}

TEST_F(Window, HoldingEnterDoesNotReplaceAFile) {
  const std::string old = folder.write("old.rle", "old");
  start({"view", blinker});
  wait_for_red(is_wide);
  xdotool({"key", "ctrl+s", "type", old});
  xdotool({"keydown", "Return", "sleep", "1", "keyup", "Return", "sleep", "0.5"});
  EXPECT_EQ(read_file(old), "old");
  xdotool({"key", "Return"});
  EXPECT_TRUE(eventually([&] { return read_file(old) != "old"; }));
}

TEST_F(Window, DrawsPastesChangesTheRuleAndSaves) {
  if (!is_installed("xclip")) GTEST_SKIP() << "needs xclip";
  start({"view", blinker});
  const Rect first = wait_for_red(is_wide);
  xdotool({"key", "F2", "2"});
  click_at(pixel_of({0, 2}, first));
  const Process clipboard(on_desktop(
      {"xclip", "-quiet", "-selection", "clipboard", folder.write("piece.rle", "C$C$D!")}));
  ASSERT_TRUE(eventually([&] {
    return run_program(on_desktop({"xclip", "-o", "-selection", "clipboard"})).status == 0;
  }));
  xdotool({"key", "ctrl+v", "sleep", "0.5", "key", "greater"});
  click_at(pixel_of({1, 4}, first));
  // B6, in the first row of toggles.
  click("6");
  xdotool({"key", "ctrl+s"});
  const OpenedPattern saved = save_as("work.rle");
  EXPECT_EQ(live_text_of(saved.board()), "AAA/.../B../.../DCC");
  EXPECT_EQ(to_string(saved.automaton().rule), "B36/S23");
}

TEST_F(Window, TheRuleTabEditsHenselLetters) {
  start({"view", blinker});
  click("2…");
  click("S2a");
  click("B2k");
  xdotool({"key", "ctrl+s"});
  EXPECT_EQ(to_string(save_as("letters.rle").automaton().rule), "B2k3/S2-a3");
}

TEST_F(Window, ASlowFrameLosesNoInputAndACrashNoEdit) {
  start({"view", blinker});
  const Rect first = wait_for_red(is_wide);
  const auto move_to = [&](Point cell) {
    const Point pixel = pixel_of(cell, first);
    return Arguments{"mousemove", std::to_string(pixel.x), std::to_string(pixel.y)};
  };
  within_one_frame([&] {
    xdotool(Arguments{"key", "d"} + move_to({0, 2}) + Arguments{"mousedown", "1"} +
            move_to({0, 4}) + move_to({2, 4}) + Arguments{"mouseup", "1", "key", "2"} +
            move_to({2, 2}) + Arguments{"click", "1", "key", "3"} + move_to({2, 3}) +
            Arguments{"click", "1"});
  });
  constexpr std::string_view kDrawn = "AAA/.../A.B/A.C/AAA";
  ASSERT_TRUE(eventually([&] {
    const std::vector entries = viewer::LibraryFolder(folder / "golad/library").entries();
    return !entries.empty() && entries[0].card.status.ends_with("3 edits");
  }));
  end(SIGKILL);
  start({});
  click("Resume your board");
  ASSERT_TRUE(shows_title("%s%n.rle"));
  xdotool({"key", "ctrl+s"});
  EXPECT_EQ(live_text_of(save_as("recovered.rle").board()), kDrawn);
}

TEST_F(Window, KeysWorkOnOtherLayouts) {
  if (!is_installed("setxkbmap")) GTEST_SKIP() << "needs setxkbmap";
  start({"view", blinker});
  const Rect first = wait_for_red(is_wide);
  // X's numbers for the keys that have Q, F, ] and the space on a US keyboard.
  for (const char* layout : {"ru", "gr"}) {
    run({"setxkbmap", layout});
    xdotool({"key", "35"});
    wait_for_red([&](Rect red) { return red.width > first.width * 19 / 10; });
    xdotool({"key", "41"});
    wait_for_red([&](Rect red) { return red == first; });
  }
  run({"setxkbmap", "us", "dvorak"});
  xdotool({"key", "ctrl+24", "65"});
  wait_for_red(is_tall);
}

TEST_F(Window, FitsASmallScreenOfManyDotsAndFollowsTheScaleSetting) {
  if (!is_installed("xrdb")) GTEST_SKIP() << "needs xrdb";
  run({"xrdb", "-nocpp", "-merge", folder.write("resources", "Xft.dpi: 144\n")});
  start({"view", blinker});
  const auto run_button_is = [&](std::int64_t width) {
    return eventually([&] {
      return std::abs(bounds_of({112, 96, 240}, place_of("Run").grown(3)).width - width) <= 1;
    });
  };
  // 150% would need 1536 by 960 pixels, and 1280 by 800 hold 125%.
  EXPECT_TRUE(run_button_is(95));
  xdotool({"key", "ctrl+minus", "ctrl+minus"});
  EXPECT_TRUE(run_button_is(57));
  EXPECT_EQ(end(SIGTERM).status, 130);
  EXPECT_TRUE(mentions(read_file(folder / "golad/settings"), "scale-percent 50"));
}

TEST_F(Window, ShowsAChineseNameInASystemFont) {
  if (!is_installed("fc-list")) GTEST_SKIP() << "needs fc-list";
  if (run_program({"fc-list", "-q", ":charset=751f 547d 6e38 620f"}).status == 1)
    GTEST_SKIP() << "needs a Chinese font";
  start({"view", folder.write("named.rle", "#N 生命游戏生命游戏生命游戏\nx = 3, y = 1\n3o!")});
  // In the menu bar, each takes a square of 14 pixels, and a question mark half of that.
  EXPECT_TRUE(eventually([&] {
    const Picture picture = screen();
    Point ink{900, 13};
    while (ink.x < 1279 && picture.at(ink) == picture.at({900, 13})) ++ink.x;
    return std::abs(1266 - 12 * 14 - ink.x) < 14;
  }));
}

TEST_F(Window, ShowsALoneGliderOnAHugeBoard) {
  start({"view", folder.write("lone.rle", "x = 3, y = 3, rule = B3/S23:P20000,20000\nbo$2bo$3o!")});
  wait_for_red([](Rect) { return true; });
  xdotool({"key", "b"});
  const Rect board = place_of("board");
  const Rect middle = Rect::at(board.corner() + board.size().center(), {1, 1}).grown(100);
  EXPECT_TRUE(eventually([&] {
    const Picture picture = screen();
    std::int64_t lit = 0;
    for (Point at = middle.corner(); at.y < middle.bottom(); ++at.y) {
      for (at.x = middle.x; at.x < middle.right(); ++at.x) lit += picture.at(at).red == 255 ? 1 : 0;
    }
    return lit >= 9 && lit < 50;
  }));
}

TEST_F(Window, FollowsAGliderFarOutOnThePlane) {
  start({"view", "--pattern", "glider"});
  const Rect board = place_of("board");
  // The minimap in the corner always has it.
  const auto shows_glider = [&] {
    return !bounds_of(kStandardPalette[index_of(Cell::Red)], board,
                      {{board.right() - 200, board.bottom() - 200, 200, 200}})
                .empty();
  };
  xdotool({"key", "ctrl+g"});
  ASSERT_TRUE(eventually([&] { return shows("Cancel"); }));
  xdotool({"type", "1000000001"});
  xdotool({"key", "Return"});
  ASSERT_TRUE(
      eventually([&] { return !shows("Cancel") && layout().is_settled && !shows_glider(); }));
  xdotool({"key", "a"});
  EXPECT_TRUE(eventually(shows_glider));
}

TEST_F(Window, ShowsABoardThatStaysOnTheGpu) {
  start({"view", blinker, "--backend", "gl"});
  wait_for_red(is_wide);
  xdotool({"key", "space"});
  wait_for_red(is_tall);
}

TEST_F(Window, PansZoomsAtThePointerAndFits) {
  start({"view", blinker});
  const Rect first = wait_for_red(is_wide);
  xdotool({"mousemove", std::to_string(first.x), std::to_string(first.y), "mousedown", "1",
           "mousemove_relative", "--", "100", "-50", "mouseup", "1"});
  const Rect moved = wait_for_red([&](Rect red) { return red == first.moved({100, -50}); });
  for (int notch = 0; notch < 3; ++notch) click_at(moved.corner(), 4);
  const Rect zoomed = wait_for_red([&](Rect red) { return red.width > moved.width * 19 / 10; });
  EXPECT_NEAR(zoomed.x, moved.x, 2);
  EXPECT_NEAR(zoomed.y, moved.y, 2);
  xdotool({"key", "f"});
  wait_for_red([&](Rect red) { return red == first; });
}

TEST_F(Window, AScreenshotShowsARedAndBlueBoard) {
  const Outcome outcome = run_program(
      on_desktop(golad_with({"view", "--random", "--screenshot", folder / "shot.png"})));
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  int width = 0;
  int height = 0;
  const std::unique_ptr<void, void (*)(void*)> bytes(
      stbi_load((folder / "shot.png").c_str(), &width, &height, nullptr, 4), stbi_image_free);
  ASSERT_EQ((Size{width, height}), (Size{1280, 800}));
  const std::span pixels(static_cast<const Color*>(bytes.get()), std::size_t{1280} * 800);
  EXPECT_GT(std::ranges::count(pixels, kRed), 100'000);
  EXPECT_GT(std::ranges::count(pixels, kBlue), 100'000);
}

TEST(NoDisplay, GetsAdvice) {
  const Outcome outcome =
      run_program(Arguments{"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY"} + golad_with({}));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(mentions(outcome.err, "golad run"));
}

}  // namespace
}  // namespace golad
