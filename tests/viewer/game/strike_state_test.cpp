#include <gtest/gtest.h>

#include "core/game/gestures/gestures.h"
#include "core/game/gestures/places.h"
#include "core/game/setup/presets.h"
#include "tests/support/games.h"
#include "tests/viewer/with_app.h"

namespace golad::viewer {
namespace {

class StrikeTest : public WithApp {
 protected:
  static constexpr Point kPlace{60, 50};
  static constexpr Point kOtherPlace{190, 200};

  static Settings soup() {
    Settings settings = preset("grand");
    settings.size = {256, 256};
    settings.density = 0.2;
    settings.clock_seconds = settings.bonus_seconds = 0;
    return settings;
  }

  void start(const Settings& settings = soup()) {
    app->start_game(settings);
    settle();
  }

  void point_at(Point cell) {
    model().hover(cell, 0);
    settle();
  }

  void click(Point cell, Pointer by = Pointer::Mouse) {
    model().click(cell, by);
    settle();
  }

  /// What the terminal stages for these gestures in the first turn.
  std::vector<Action> typed(const std::string& gestures) {
    Game same(game().settings);
    return parse_gestures(same, gestures).actions;
  }

  GameModel& model() { return app->game_model(); }
  StrikeTool& tool() { return model().strikes(); }
  const GameSnapshot& game() { return model().game(); }
};

TEST_F(StrikeTest, AClickStagesWhatWasShownAndASecondTakesItBack) {
  start();
  model().set_strike_amount(5);
  app->press_key("+");
  point_at(kPlace);
  ASSERT_NE(tool().aim(), std::nullopt);
  const StrikePreview shown = tool().preview().value();
  EXPECT_EQ(shown.strike.actions, typed("strike " + to_string(shown.strike.place) + " 6"));
  EXPECT_TRUE(mentions(model().prompt(), "theirs for"));

  // The hand trembles.
  model().hover(kPlace + Point{1, 1}, 0);
  EXPECT_TRUE(tool().preview().value().is_final());
  click(kPlace + Point{-1, 0});
  EXPECT_EQ(game().staged, shown.strike.actions);
  point_at(kPlace);
  EXPECT_TRUE(tool().would_take_back());
  click(kPlace);
  EXPECT_TRUE(game().staged.empty());
}

TEST_F(StrikeTest, ClicksAndEnterWithoutAPauseWaitForTheirSearches) {
  start();
  // Close up, no mark draws the aim away.
  model().camera().look_at({100, 100, 1, 1}, 100);
  model().set_strike_amount(8);
  model().click(kPlace);
  model().click(kOtherPlace);
  app->press_key("Enter");
  settle();
  ASSERT_EQ(game().played, 1);
  EXPECT_EQ(game().recent.at(0).actions, typed("strike 60,50 8 + strike 190,200 8"));
  EXPECT_TRUE(mentions(game().turns[0].second, "in 2 places"));
}

TEST_F(StrikeTest, NothingOfASearchOutlastsItsPosition) {
  start();
  model().click(kPlace);
  app->press_key("Ctrl-Z");
  settle();
  EXPECT_TRUE(game().staged.empty());

  // The click is for red's turn, which has ended by the time that it arrives.
  model().hover(kPlace, 0);
  app->press_key("Enter");
  model().click(kPlace);
  settle();
  EXPECT_EQ(game().played, 1);
  EXPECT_TRUE(game().staged.empty());

  model().hover(kPlace, 0);
  start(conquest_on(256));
  EXPECT_FALSE(tool().aim() || tool().preview());

  model().tools().brush = Brush::Strike;
  settle();
  model().hover(kPlace, 0);
  restart();
  EXPECT_EQ(app->inbox().error(), nullptr);
}

TEST_F(StrikeTest, AFingerAimsWithOneTapAndStrikesWithTheNext) {
  start();
  click(kOtherPlace, Pointer::Finger);
  click(kPlace, Pointer::Finger);
  model().hover(std::nullopt, 0, Pointer::Finger);
  EXPECT_TRUE(game().staged.empty());
  const Strike shown = tool().preview().value().strike;
  click(kPlace + Point{2, 2}, Pointer::Finger);
  EXPECT_EQ(game().staged, shown.actions);
  EXPECT_FALSE(app->state_of(CommandId::CommitStrike).is_enabled);
}

TEST_F(StrikeTest, EndingTheTurnSaysFirstThatATappedStrikeIsNotMade) {
  start();
  click(kPlace, Pointer::Finger);
  app->press_key("Enter");
  settle();
  EXPECT_EQ(game().played, 0);
  EXPECT_TRUE(mentions(game().complaint, "only aimed"));
  app->press_key("Enter");
  settle();
  EXPECT_EQ(game().played, 1);
}

TEST_F(StrikeTest, ASeventhStrikeIsRefused) {
  start();
  model().camera().look_at({100, 100, 1, 1}, 100);
  model().set_strike_amount(1);
  for (std::int64_t at = 0; at < 7; ++at) click({30 + 64 * (at % 4), 40 + 100 * (at / 4)});
  EXPECT_EQ(game().strikes.size(), 6);
  EXPECT_TRUE(mentions(game().complaint, "at most 6 strikes"));
}

TEST_F(StrikeTest, TheKeysGoThroughTheMarksAndAPointerSnapsToOne) {
  start();
  const std::vector marks = tool().survey().marks;
  ASSERT_GE(marks.size(), 2);
  EXPECT_NE(tool().survey().contact, nullptr);
  point_at(marks[1] + Point{2, -2});
  EXPECT_EQ(tool().aim(), marks[1]);
  model().hover(std::nullopt, 0);

  app->press_key("N");
  app->press_key("Space");
  settle();
  ASSERT_EQ(game().strikes.size(), 1);
  EXPECT_EQ(game().strikes[0].place, marks[0]);
  EXPECT_EQ(std::ranges::count(tool().survey().marks, marks[0]), 0);
}

TEST_F(StrikeTest, FromAfarMarksThatOverlapAreOne) {
  start();
  model().camera().set_area({}, {8, 8});
  const std::vector marks = tool().survey().marks;
  ASSERT_GE(marks.size(), 2);
  click(marks[0], Pointer::Finger);
  click(marks[1], Pointer::Finger);
  EXPECT_EQ(game().strikes.at(0).place, marks[0]);
}

TEST_F(StrikeTest, EachStrikeIsStillOneGestureAfterARestart) {
  start();
  model().camera().look_at({100, 100, 1, 1}, 100);
  click(kPlace);
  const std::vector first = game().staged;
  // Their discs overlap, so their places alone would not tell them apart.
  click(kPlace + Point{kStrikeRadius + 4, 0});
  ASSERT_EQ(game().strikes.size(), 2);
  restart();
  resume();
  ASSERT_EQ(game().strikes.size(), 2);
  app->run(CommandId::UndoTurn);
  settle();
  EXPECT_EQ(game().staged, first);
}

TEST_F(StrikeTest, AHintIsTakenAsAGestureForEachStrike) {
  Settings settings = soup();
  settings.actions_per_turn = 12;
  start(settings);
  model().set_strike_amount(2);
  click(kPlace);
  model().hint();
  wait_until([&] { return model().marked_turn() != nullptr; });
  const std::vector advised = model().ai_threads().hint_strikes;
  ASSERT_FALSE(advised.empty());
  model().hint();
  settle();
  ASSERT_EQ(game().strikes.size(), advised.size() + 1);
  EXPECT_EQ(game().strikes.back().actions, advised.back().actions);
}

TEST_F(StrikeTest, WithASeedInHandAMarkShowsTheLandThatAStrikeTakes) {
  start(conquest_on(512));
  ASSERT_TRUE(model().tools().holds_seed());
  point_at(tool().survey().marks.at(0));
  const double share = game().summary->shares[0];
  const double gain = tool().preview().value().land.value().change.ours;
  EXPECT_GT(gain, 0);
  EXPECT_TRUE(mentions(model().prompt(), "A good seed"));
  click(tool().aim().value());
  EXPECT_DOUBLE_EQ(game().summary->shares[0], share + gain);
}

TEST_F(StrikeTest, ItWorksAtTheCornerOfAnyBoardUnderAnyRule) {
  for (const char* rule : {"B3/S23", "B2/S34H", "B2-a/S12"}) {
    for (const Edges edges : {Edges::Dead, Edges::Wrap}) {
      Settings settings = soup();
      settings.size = {70, 20};
      settings.automaton = {parse_rule_alone(rule), edges};
      start(settings);
      point_at({0, 0});
      const Strike shown = tool().preview().value().strike;
      click({0, 0});
      EXPECT_FALSE(game().staged.empty()) << rule;
      EXPECT_EQ(game().staged, shown.actions) << rule;
    }
  }
}

}  // namespace

}  // namespace golad::viewer
