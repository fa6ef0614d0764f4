#include "core/game/record.h"
#include "core/game/strikes/targets.h"
#include "tests/viewer/desktop.h"

namespace golad {
namespace {

class GameWindow : public Desktop {
 protected:
  void click_cell(Point cell, std::int64_t side = 6) const {
    const Rect cells = place_of("cells");
    click_at(cells.corner() + Point{(2 * cell.x + 1) * cells.width / (2 * side),
                                    (2 * cell.y + 1) * cells.height / (2 * side)});
  }

  /// Of the only game in the library.
  [[nodiscard]] std::string autosave() const {
    std::error_code absent;
    for (const auto& file : std::filesystem::directory_iterator(folder / "golad/library", absent)) {
      if (file.path().extension() == ".entry") return read_file(file);
    }
    return "";
  }

  void play_turn(const std::vector<Point>& cells, const std::string& title_after) {
    for (const Point cell : cells) click_cell(cell);
    // A pass is made with the same button.
    if (!cells.empty()) end_turn_ = place_of("End turn");
    click_at(end_turn_.corner() + end_turn_.size().center());
    EXPECT_TRUE(shows_title(title_after)) << title_after;
  }

 private:
  Rect end_turn_;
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
  ASSERT_TRUE(eventually([&] {
    return bool{mentions(autosave(), "turn birth 5,0 0,4 2,5\nturn kill 0,0\nturn pass\n")};
  }));

  end(SIGKILL);
  start({});
  click("Resume your game");
  EXPECT_TRUE(shows_title("Blue to move"));
  play_turn({}, "Red to move");
  play_turn({{4, 4}, {5, 4}}, "Red wins");
  EXPECT_TRUE(eventually([&] {
    return bounds_of(kStandardPalette[index_of(Cell::Blue)], place_of("game board")).empty();
  }));
  xdotool({"key", "ctrl+z"});
  EXPECT_TRUE(shows_title("Analysis"));
}

TEST_F(GameWindow, TheStartScreenLeadsToAGameAgainstTheAi) {
  start({});
  click("Play the AI");
  click("Play");
  ASSERT_TRUE(shows_title("Red to move"));
  click("Pass and bank");
  EXPECT_TRUE(eventually([&] { return bool{mentions(autosave(), "\nturn pass")}; }));
  // The start is random, and now and then the pass loses at once.
  EXPECT_TRUE(eventually([&] {
    const std::string text = autosave();
    return text.find("\nturn ") != text.rfind("\nturn ") || mentions(text, "stage finished");
  })) << autosave();
}

TEST_F(GameWindow, ConquestIsWonBySeedsPlantedFromAfar) {
  start({"view", folder.write("start.golad",
                              "GOLAD game 4\nsize 256x256\nrule B35/S234\nstart homelands\n"
                              "passing free\nactions-per-turn 5\ngenerations-per-turn 20\n"
                              "round-limit 1\nlimit-result population\nfinal-generations 60\n"
                              "komi 0/300\nend\n")});
  EXPECT_TRUE(shows_title("Red to move"));
  click_cell({128, 128}, 256);
  click("End turn");
  EXPECT_TRUE(shows_title("Blue to move"));
  xdotool({"key", "Return"});
  EXPECT_TRUE(shows_title("Red wins"));
  const Rect middle = Rect::at(place_of("cells").center(), {}).grown(100);
  EXPECT_TRUE(eventually(
      [&] { return bounds_of(kStandardPalette[index_of(Cell::Red)], middle).width > 80; }));
}

TEST_F(GameWindow, AStrikeIsShownAtThePointerAndMadeByAClick) {
  const std::string game =
      "GOLAD game 4\nsize 128x128\nseed 1\nactions-per-turn 12\ngenerations-per-turn 4\nend\n";
  start({"view", folder.write("start.golad", game)});
  click("–1");
  const Point mark = place_of("Crosshair 1").center();
  xdotool({"mousemove", std::to_string(mark.x + 3), std::to_string(mark.y)});
  ASSERT_TRUE(eventually([&] { return shows("Strike outcome"); }));
  xdotool({"click", "--repeat", "2", "--delay", "40", "1", "key", "Return"});
  EXPECT_TRUE(shows_title("Blue to move"));
  EXPECT_EQ(end(SIGTERM).status, 130);

  Game same(read_record({"start", game}).settings);
  const StrikeField field(same);
  const Strike strike = find_strike(field, hinted_strikes(field).at(0).place,
                                    usual_strike_actions(same.settings()) - 1);
  EXPECT_EQ(read_record({"entry", autosave()}).turns.at(0).actions, strike.actions);
}

TEST_F(GameWindow, EscapeClosesAMenuAndEnterAnswersAQuestion) {
  start({"view", folder.write("start.golad", "GOLAD game 1\nsize 12x12\nseed 1\nend\n")});
  EXPECT_TRUE(shows_title("Red to move"));
  // More… is next to Resign, whose click would only close the menu if that were still open.
  const Rect resign = place_of("Resign");
  click_at({resign.right() + resign.width / 2, resign.y + resign.height / 2});
  ASSERT_TRUE(eventually([&] { return shows("Size of text"); }));
  xdotool({"key", "Escape"});
  click("Resign");
  xdotool({"key", "Return"});
  EXPECT_TRUE(shows_title("Blue wins"));
}

TEST_F(GameWindow, ADoubleClickOrEnterEndsOneTurn) {
  start({"view", folder.write("start.golad", "GOLAD game 1\nsize 16x16\nseed 1\nend\n")});
  const Point button = place_of("Pass and bank").center();
  within_one_frame([&] {
    xdotool({"mousemove", std::to_string(button.x), std::to_string(button.y), "click", "--repeat",
             "2", "--delay", "1", "1"});
  });
  EXPECT_TRUE(shows_title("Blue to move"));
  within_one_frame([&] { xdotool({"key", "Return", "Return"}); });
  EXPECT_TRUE(shows_title("Red to move"));
  EXPECT_EQ(end(SIGTERM).status, 130);
  EXPECT_EQ(read_record({"entry", autosave()}).turns.size(), 2);
}

TEST_F(GameWindow, TheListOfKeysTakesTheNextEnter) {
  start({"view", folder.write("start.golad", "GOLAD game 1\nsize 12x12\nseed 1\nend\n")});
  EXPECT_TRUE(shows_title("Red to move"));
  const auto shows_close_button = [&] { return shows("Close"); };
  EXPECT_FALSE(shows_close_button());
  xdotool({"key", "F1"});
  ASSERT_TRUE(eventually(shows_close_button));
  xdotool({"key", "Return"});
  ASSERT_TRUE(eventually([&] { return !shows_close_button(); }));
  // Had that passed, this would be blue's pass.
  pause_between_presses();
  xdotool({"key", "Return"});
  EXPECT_TRUE(shows_title("Blue to move"));
}

}  // namespace
}  // namespace golad
