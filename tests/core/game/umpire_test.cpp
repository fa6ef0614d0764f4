#include "core/game/umpire.h"

#include <gtest/gtest.h>

#include "tests/support/games.h"

namespace golad {
namespace {

/// Three blocks, ten seconds each, and time that passes only when a test says so.
class UmpireTest : public testing::Test {
 protected:
  UmpireTest() { follow(); }

  static Settings three_blocks(std::int64_t clock_seconds) {
    Settings settings = settings_on("AA..BB..CC/AA..BB..CC");
    settings.clock_seconds = clock_seconds;
    return settings;
  }

  void follow() { umpire.follow(status_of(game)); }

  void take_turns(std::string_view turns) {
    play(game, turns);
    follow();
  }

  void go_to(std::size_t played) {
    game.go_to(played);
    follow();
  }

  void seat_ai(int player) {
    game.set_ai(player, Level::Greedy);
    follow();
  }

  double now = 100;
  Game game{three_blocks(10)};
  Umpire umpire{[this] { return now; }};
};

TEST_F(UmpireTest, OnlyThePlayerToMoveIsCharged) {
  now += 1.5;
  EXPECT_EQ(umpire.milliseconds_left(0), 8500);
  EXPECT_EQ(umpire.milliseconds_left(1), 10'000);
  ASSERT_FALSE(game.play(umpire.timed({})));
  follow();
  now += 2;
  EXPECT_EQ(umpire.milliseconds_left(0), 8500);
  EXPECT_EQ(umpire.milliseconds_left(1), 8000);
}

TEST_F(UmpireTest, AStoppedClockGoesOnFromWhereItWas) {
  now += 1;
  umpire.stop_clock(true);
  now += 60;
  EXPECT_FALSE(umpire.is_clock_running());
  EXPECT_FALSE(umpire.call_time());
  umpire.stop_clock(false);
  now += 2;
  EXPECT_EQ(umpire.milliseconds_spent(), 3000);
}

TEST_F(UmpireTest, TimeIsCalledOnceForEachPlayerWhoRunsOut) {
  for (const int player : {0, 1}) {
    now += 9.5;
    EXPECT_FALSE(umpire.call_time());
    now += 3;
    EXPECT_EQ(umpire.milliseconds_left(player), 0);
    const Turn timeout = umpire.call_time().value();
    EXPECT_EQ(timeout, (Turn{Turn::Kind::Timeout, {}, {}, 10'000}));
    EXPECT_FALSE(umpire.call_time());
    ASSERT_FALSE(game.play(timeout));
    follow();
  }
  EXPECT_EQ(game.standing().result, (Result{Cell::Green, Result::Reason::Time}));
  now += 60;
  EXPECT_FALSE(umpire.call_time());
}

TEST_F(UmpireTest, ATurnThatComesTooLateIsATimeout) {
  Turn kill = parse_turn("kill 0,0");
  now += 10;
  kill.milliseconds = 10'000;
  EXPECT_EQ(umpire.timed(parse_turn("kill 0,0")), kill);
  now += 0.25;
  EXPECT_EQ(umpire.timed(kill), (Turn{Turn::Kind::Timeout, {}, {}, 10'250}));
}

TEST_F(UmpireTest, AGameWithoutAClockIsNotTimed) {
  umpire.begin_turn(Game(three_blocks(0)));
  now += 60;
  EXPECT_FALSE(umpire.call_time());
  EXPECT_EQ(umpire.timed({}), Turn{});
}

TEST_F(UmpireTest, LookingBackIsFreeAndGivesNoTimeBack) {
  take_turns("pass; pass");
  now += 4;
  for (const std::size_t played : {1, 0}) {
    go_to(played);
    now += 60;
    EXPECT_EQ(umpire.milliseconds_spent(), 0);
  }
  go_to(2);
  EXPECT_EQ(umpire.milliseconds_spent(), 4000);
}

TEST_F(UmpireTest, AnEarlierTurnIsTimedFromItsFirstAction) {
  take_turns("pass");
  now += 4;
  go_to(0);
  now += 60;
  ASSERT_FALSE(game.stage(Action::kill({0, 0})));
  follow();
  now += 1;
  EXPECT_EQ(umpire.milliseconds_spent(), 1000);
  ASSERT_FALSE(game.end_turn(umpire.milliseconds_spent()));
  follow();
  umpire.restart_clock();
  EXPECT_EQ(umpire.milliseconds_left(0), 9000);
  EXPECT_EQ(umpire.milliseconds_left(1), 10'000);
}

TEST_F(UmpireTest, AWholeTurnIsTimedFromItsBeginningEvenInAnEarlierPosition) {
  take_turns("pass");
  now += 4;
  game.go_to(0);
  umpire.begin_turn(game);
  now += 1;
  EXPECT_EQ(umpire.timed({}).milliseconds, 1000);
}

TEST_F(UmpireTest, TheAiIsDueOnItsTurnUnlessLaterOnesAreUndone) {
  seat_ai(1);
  EXPECT_FALSE(umpire.is_ai_due() || Umpire::is_ai_to_move(game));
  take_turns("pass");
  EXPECT_TRUE(umpire.is_ai_due() && Umpire::is_ai_to_move(game));
  take_turns("pass");
  go_to(1);
  EXPECT_EQ(umpire.ai_to_move(), Level::Greedy);
  EXPECT_FALSE(umpire.is_ai_due());
  game.forget_undone_turns();
  follow();
  EXPECT_TRUE(umpire.is_ai_due());
  take_turns("draw");
  EXPECT_FALSE(umpire.ai_to_move());
}

TEST_F(UmpireTest, PausingTheAiStopsItsClockAndNoOther) {
  seat_ai(1);
  umpire.pause_ai(true);
  EXPECT_TRUE(umpire.is_clock_running());
  take_turns("pass");
  now += 60;
  EXPECT_FALSE(umpire.is_ai_due());
  umpire.pause_ai(false);
  now += 1;
  EXPECT_TRUE(umpire.is_ai_due());
  EXPECT_EQ(umpire.milliseconds_spent(), 1000);
}

TEST_F(UmpireTest, UndoAndRedoStopAtAPersonsTurnAndAtEitherEnd) {
  seat_ai(0);
  seat_ai(2);
  take_turns("pass; pass; pass; pass; pass");
  EXPECT_FALSE(Umpire::played_after_redo(game));
  for (const std::size_t played : {4, 1, 0}) {
    EXPECT_EQ(Umpire::played_after_undo(game), played);
    go_to(played);
  }
  EXPECT_FALSE(Umpire::played_after_undo(game));
  for (const std::size_t played : {1, 4, 5}) {
    EXPECT_EQ(Umpire::played_after_redo(game), played);
    go_to(played);
  }
}

TEST_F(UmpireTest, AGameBetweenAisIsSteppedThroughATurnAtATime) {
  for (const int player : {0, 1, 2}) seat_ai(player);
  take_turns("pass; pass; pass; pass");
  go_to(2);
  EXPECT_EQ(Umpire::played_after_undo(game), 1);
  EXPECT_EQ(Umpire::played_after_redo(game), 3);
}

}  // namespace
}  // namespace golad
