#include <future>

#include "tests/viewer/sandbox/with_sandbox.h"

namespace golad::viewer {
namespace {

class Tabs : public WithSandbox {
 protected:
  std::vector<std::string> ids() {
    std::vector<std::string> all;
    for (const TabLabel& tab : board().tabs) all.push_back(tab.id);
    return all;
  }
};

TEST_F(Tabs, EachHasItsOwnTimelineViewAndSelection) {
  open("bo$2bo$3o!");
  press("Ctrl-A Ctrl-C Space Space");
  sandbox().camera().look_at({40, 40, 1, 1}, 7);
  sandbox().editor().apply(edits::stroke({9, 9}, {9, 9}, 1, Cell::Red));
  press("Ctrl-Z");
  const std::optional selection = editor().selection();

  press("O");
  ASSERT_EQ(board().tabs.size(), 2);
  EXPECT_EQ(board().population.total(), 0);
  app->paste(app->inbox().to_clipboard.value());
  settle();
  editor().put_down({1, 1});
  EXPECT_EQ(states_in({0, 0, 3, 3}), ".1./..1/111");
  sandbox().toggle(Playback::Forward);

  press("}");
  EXPECT_EQ(sandbox().thread().playback(), Playback::Paused);
  EXPECT_EQ(board().generation, Generation(2));
  EXPECT_EQ(board().next_redo, "drawing");
  EXPECT_EQ(sandbox().camera().zoom(), 7);
  EXPECT_EQ(editor().selection(), selection);
  EXPECT_EQ(editor().tool, Tool::Move);
  press("{");
  EXPECT_EQ(board().next_undo, "paste");
  EXPECT_EQ(editor().tool, Tool::Draw);
}

TEST_F(Tabs, AnAnswerAboutOneDoesNotMoveTheNext) {
  open("b2o$2o$bo!");
  press("F8");
  ASSERT_EQ(board().generation, Generation(1103));
  sandbox().thread().go_to({});
  settle();

  app->press_key("F8");
  ASSERT_TRUE(eventually([&] { return sandbox().thread().settled(); }));
  // The answer is delivered while the new tab waits to open.
  std::promise<void> may_open;
  sandbox().thread().act(
      [wait = may_open.get_future().share()](Timeline& /*timeline*/) { wait.get(); });
  sandbox().open_empty(false, Placing::NewTab);
  app->update();
  may_open.set_value();
  settle();
  ASSERT_EQ(board().tabs.size(), 2);
  EXPECT_EQ(board().generation, Generation(0));
}

TEST_F(Tabs, AnEntryGoesToItsTabAndAClosedOneStaysInTheLibrary) {
  open("3o!");
  press("O");
  drag(Tool::Draw, {0, 0}, {4, 0});
  const std::vector both = ids();
  app->resume_board(both[0]);
  settle();
  EXPECT_EQ(ids(), both);
  EXPECT_EQ(board().id(), both[0]);

  press("} W W");
  EXPECT_EQ(ids(), std::vector{both[0]});
  app->resume_board(both[1], Placing::NewTab);
  settle();
  EXPECT_EQ(ids(), both);
  EXPECT_EQ(board().population.total(), 5);
}

TEST_F(Tabs, TheyComeBackInTheNextRunHoweverMuchIsOpenedMeanwhile) {
  open("3o!");
  open("4o!", Placing::NewTab);
  open("5o!", Placing::NewTab);
  press("{");
  const std::vector all = ids();
  restart();
  for (int count = 0; count < 22; ++count) open("o!");
  EXPECT_EQ(board().tabs.size(), 1);

  restart();
  app->run(CommandId::EnterSandbox);
  settle();
  EXPECT_EQ(ids(), all);
  EXPECT_EQ(board().population.total(), 4);
  press("}");
  EXPECT_EQ(board().population.total(), 5);
  reopen();
  EXPECT_EQ(ids(), all);
}

TEST_F(Tabs, TheSampleStillOpens) {
  app.reset();
  std::filesystem::copy(GOLAD_SAMPLES "/tabs-1.txt", folder / "tabs");
  restart();
  EXPECT_EQ(app->profile().tabs(),
            (SavedTabs{{"0123456789abcdef", "fedcba9876543210"}, "fedcba9876543210"}));
}

TEST_F(Tabs, ThereAreTwelveAtMost) {
  open("3o!");
  for (std::size_t count = 0; count < SandboxTabs::kMost; ++count) press("O");
  EXPECT_EQ(board().tabs.size(), 12);
  EXPECT_TRUE(mentions(app->inbox().message(), "at most 12 tabs"));
}

TEST_F(Tabs, ThoseOutOfSightLongestAreLeftToTheLibraryWhenMemoryIsShort) {
  // Each board takes 9 MiB.
  const std::string large = "x = 3, y = 1, rule = B3/S23:P6144,6144\n3o!";
  app->preferences().rewind_mebibytes = 16;
  open(large);
  drag(Tool::Draw, {0, 0}, {1, 0});
  open(large, Placing::NewTab);
  EXPECT_NE(board().tabs[0].board_number, 0);
  open("o!", Placing::NewTab);
  EXPECT_EQ(board().tabs[0].board_number, 0);
  EXPECT_NE(board().tabs[1].board_number, 0);
  press("}");
  EXPECT_EQ(board().population.total(), 5);
  EXPECT_EQ(board().tabs.size(), 3);
}

TEST_F(Tabs, EditsOutOfSightThatTheLibraryCannotKeepAreAskedAbout) {
  std::filesystem::remove_all(folder / "library");
  static_cast<void>(folder.write("library", "a file in the way"));
  app->open_text("first", "3o!");
  settle();
  drag(Tool::Draw, {9, 9}, {9, 9});
  press("O");
  app->close_tab(board().tabs[0].id);
  ASSERT_TRUE(app->is_asking());
  app->ask_to_quit();
  ASSERT_FALSE(app->quits());
  answer("Show it");
  EXPECT_EQ(board().population.total(), 4);
}

}  // namespace

}  // namespace golad::viewer
