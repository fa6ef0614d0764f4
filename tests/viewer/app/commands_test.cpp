#include "tests/viewer/with_app.h"

namespace golad::viewer {
namespace {

using CommandTable = WithApp;

TEST_F(CommandTable, HasARowForEachId) {
  for (int id = 0; id < static_cast<int>(CommandId::Count); ++id)
    EXPECT_NE(app->state_of(static_cast<CommandId>(id)).name, "") << id;
}

TEST_F(CommandTable, EnterAndTheMainButtonFollowTheKindOfSession) {
  using enum CommandId;
  const auto press_enter = [&] {
    app->press_key("Enter");
    settle();
  };
  app->run(Tutorial);
  settle();
  EXPECT_EQ(app->state_of(EndTurn).label, "Pass and bank");
  EXPECT_FALSE(app->state_of(Resign).is_offered || app->state_of(HostGame).is_offered);
  press_enter();
  EXPECT_EQ(app->state_of(FinishLesson).label, "Next lesson");
  EXPECT_FALSE(app->state_of(Rematch).is_offered);
  press_enter();
  EXPECT_FALSE(app->game_model().game().standing.result);

  app->run(TwoPlayers);
  settle();
  EXPECT_FALSE(app->state_of(RestartLesson).is_offered);
  app->run(Resign);
  answer("Resign");
  press_enter();
  EXPECT_TRUE(app->state_of(Rematch).is_offered);
  EXPECT_EQ(app->game_model().game().complaint, "");
}

}  // namespace
}  // namespace golad::viewer
