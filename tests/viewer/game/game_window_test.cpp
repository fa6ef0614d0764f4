#include "tests/viewer/desktop.h"

namespace golad {
namespace {

class GameWindow : public Desktop {
 protected:
  /// The middle of a cell of a fitted 6x6 board.
  static Point pixel_of(Point cell) { return {95 + 125 * cell.x + 62, 25 + 125 * cell.y + 62}; }

  /// A click before its first button is drawn would be lost.
  void wait_for_start_screen() const {
    EXPECT_TRUE(eventually([&] {
      return !bounds_of({112, 96, 240}, {500, 250, 280, 100}).empty();
    }));
  }

  void play_turn(const std::vector<Point>& cells, const std::string& title_after) {
    for (const Point cell : cells) click(pixel_of(cell));
    click({1110, 253});
    EXPECT_TRUE(shows_title(title_after)) << title_after;
  }
};

TEST_F(GameWindow, AWholeGameIsWonByClicksAndSurvivesACrash) {
  start(
      {"view",
       folder.write("start.golad",
                    "GOLAD game 1\nsize 6x6\npattern\nx = 6, y = 6\n2A$2A3$A3.2B$2.A.2B!\nend\n")});
  EXPECT_TRUE(shows_title("Red to move"));
  // Red's two stray cells pay for a birth, which dies at once.
  play_turn({{5, 0}, {0, 4}, {2, 5}}, "Blue to move");
  play_turn({{0, 0}}, "Red to move");
  play_turn({}, "Blue to move");
  const std::string autosave = folder / "golad/autosave.golad";
  ASSERT_TRUE(eventually([&] {
    return bool{
        mentions(read_file(autosave), "turn birth 5,0 0,4 2,5\nturn kill 0,0\nturn pass\n")};
  }));

  end(SIGKILL);
  start({});
  wait_for_start_screen();
  click({640, 280});
  EXPECT_TRUE(shows_title("Blue to move"));
  play_turn({}, "Red to move");
  play_turn({{4, 4}, {5, 4}}, "Red wins");
  EXPECT_TRUE(eventually([&] {
    return bounds_of(kStandardPalette[index_of(Cell::Blue)], {0, 0, 940, 800}).empty();
  }));
  xdotool({"key", "ctrl+z"});
  EXPECT_TRUE(shows_title("Red to move"));
}

TEST_F(GameWindow, TheStartScreenLeadsToAGameAgainstTheAi) {
  start({});
  wait_for_start_screen();
  click({640, 300});
  EXPECT_TRUE(shows_title("Red to move"));
  xdotool({"key", "Return"});
  EXPECT_TRUE(eventually([&] {
    const std::string record = read_file(folder / "golad/autosave.golad");
    return record.find("\nturn ") != record.rfind("\nturn ");
  })) << read_file(folder / "golad/autosave.golad");
  EXPECT_TRUE(shows_title("Red to move"));
}

TEST_F(GameWindow, EscapeClosesAMenuAndEnterAnswersAQuestion) {
  start({"view", folder.write("start.golad", "GOLAD game 1\nsize 12x12\nseed 1\nend\n")});
  EXPECT_TRUE(shows_title("Red to move"));
  // More…, and then Resign, whose click would only close the menu if that were still open.
  click({1215, 775});
  xdotool({"key", "Escape"});
  click({1110, 775});
  xdotool({"key", "Return"});
  EXPECT_TRUE(shows_title("Blue wins"));
}

TEST_F(GameWindow, TheListOfKeysTakesTheNextEnter) {
  start({"view", folder.write("start.golad", "GOLAD game 1\nsize 12x12\nseed 1\nend\n")});
  EXPECT_TRUE(shows_title("Red to move"));
  const auto shows_close_button = [&] {
    return !bounds_of({112, 96, 240}, {0, 0, 900, 800}).empty();
  };
  EXPECT_FALSE(shows_close_button());
  xdotool({"key", "F1"});
  ASSERT_TRUE(eventually(shows_close_button));
  xdotool({"key", "Return"});
  ASSERT_TRUE(eventually([&] { return !shows_close_button(); }));
  // Had that passed, this would be blue's pass.
  xdotool({"key", "Return"});
  EXPECT_TRUE(shows_title("Blue to move"));
}

}  // namespace
}  // namespace golad
