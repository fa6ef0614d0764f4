#include "tests/support/games.h"
#include "tests/viewer/with_app.h"

namespace golad::viewer {
namespace {

TEST(TurnAnimation, ShowsScenesInTimeAndWaitsForOneThatIsLate) {
  double now = 0;
  TurnAnimation animation([&] { return now; });
  const auto first = std::make_shared<const Scene>();
  const auto second = std::make_shared<const Scene>();
  EXPECT_FALSE(animation.showing());
  animation.add(first, 1);
  EXPECT_EQ(animation.showing().value().progress, 0);
  now = 5;
  EXPECT_EQ(animation.showing().value().scene, first);
  animation.add(second, 1);
  animation.end();
  now = 5.5;
  EXPECT_EQ(animation.showing().value().scene, second);
  EXPECT_EQ(animation.showing().value().progress, 0.5);
  now = 6;
  EXPECT_FALSE(animation.showing());

  animation.add(first, 1);
  animation.skip();
  animation.add(second, 1);
  EXPECT_FALSE(animation.showing());
}

class ConquestTest : public WithApp {
 protected:
  void start(const Settings& settings) {
    app->start_game(settings);
    settle();
  }

  void click(Point cell) {
    model().click(cell);
    settle();
  }

  GameModel& model() { return app->game_model(); }
  const GameSnapshot& game() { return model().game(); }
};

TEST_F(ConquestTest, AClickPlantsASeedMovesItOrTakesItBack) {
  Settings settings = conquest_on(512);
  const std::int64_t seed = growth_in(settings)->seed_cells;
  settings.actions_per_turn = 2 * seed;
  start(settings);
  const double share = game().summary->shares[0];
  click({256, 256});
  EXPECT_GT(game().summary->shares[0], share);
  click({20, 20});
  click({490, 20});
  ASSERT_EQ(game().staged.size(), 2 * seed);
  EXPECT_NEAR(game().staged.front().target.x, 256, 3);
  EXPECT_NEAR(game().staged.back().target.x, 490, 3);
  click({257, 256});
  EXPECT_EQ(game().staged.size(), seed);
  model().thread().act(&TurnEditor::undo);
  settle();
  EXPECT_TRUE(game().staged.empty());
}

TEST_F(ConquestTest, PointingShowsTheCostAndTheGain) {
  start(conquest_on(512));
  wait_until([&] {
    model().hover(Point{256, 256}, 0);
    return model().tools().cost().has_value();
  });
  EXPECT_EQ(model().tools().cost(), game().growth->seed_cells);
  EXPECT_GT(model().tools().gain().value().change.ours, 0.02);
}

TEST_F(ConquestTest, ThePreviewIsWhatTheTurnBecomes) {
  start(conquest_on(512));
  click({256, 256});
  model().camera().look_at({256, 256, 1, 1}, 16);
  model().previews = true;
  settle();
  const Board preview = game().scene->cells;
  EXPECT_GT(count_population(preview)[Cell::Red], 5);
  model().session().end_turn();
  settle();
  EXPECT_FALSE(model().previews);
  EXPECT_EQ(game().scene->cells, preview);
}

TEST_F(ConquestTest, TheOthersLastTurnsAreVisitedAndReplayed) {
  Settings settings = conquest_on(512, 3);
  settings.ai = {std::nullopt, Level::Greedy, Level::Greedy};
  start(settings);
  model().session().end_turn();
  wait_until([&] { return game().played == 3; });
  ASSERT_GE(model().recent_places(), 2);
  for (const RecentTurn& turn : std::vector(game().recent)) {
    for (const Rect place : turn.places) {
      model().visit_last_turn();
      EXPECT_TRUE(model().camera().cells_in_sight().contains(place));
      EXPECT_GT(model().camera().zoom(), 2);
    }
  }
  click({256, 256});
  const GameSnapshot before = game();
  model().replay_last_turns();
  wait_until([&] { return !model().animation(); });
  EXPECT_EQ(game().standing, before.standing);
  EXPECT_EQ(game().staged, before.staged);
  EXPECT_EQ(game().turns.size(), 3);
}

TEST_F(ConquestTest, APastedPatternBecomesAStamp) {
  start(conquest_on(512));
  app->paste("#N Bar\nx = 7, y = 1\n7o!");
  settle();
  EXPECT_EQ(model().tools().stamp()->name, "Bar");
  click({256, 256});
  EXPECT_EQ(game().staged.size(), 7);
}

}  // namespace
}  // namespace golad::viewer
