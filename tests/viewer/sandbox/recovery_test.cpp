#include "tests/viewer/with_app.h"

namespace golad::viewer {
namespace {

namespace fs = std::filesystem;

class Recovering : public WithApp {
 protected:
  Recovering() {
    app->open_text("mine.cells", "!Name: Mine\n!Author: Me\n.....\n.....\nOOO..\n");
    settle();
  }

  SandboxModel& sandbox() { return app->sandbox(); }
  void draw_at(Point cell) { sandbox().editor().apply(edits::stroke(cell, cell, 1, Cell::Blue)); }

  std::vector<fs::path> kept_files() const {
    std::vector<fs::path> files;
    std::error_code gone;
    for (fs::recursive_directory_iterator entry(folder / "unsaved", gone), end;
         !gone && entry != end; entry.increment(gone)) {
      if (entry->path().extension() == ".rle") files.push_back(entry->path());
    }
    return files;
  }

  void wait_for_files(std::size_t count) {
    wait_until([&] { return kept_files().size() == count; });
  }

  void recover() {
    ASSERT_TRUE(app->ask_to_recover());
    answer("Recover");
  }
};

TEST_F(Recovering, TheLastEditIsKeptEvenFromTheFutureAndStaysUnsaved) {
  sandbox().thread().step(4);
  draw_at({9, 9});
  sandbox().thread().step(-3);
  restart();
  for (int run = 0; run < 2; ++run) {
    recover();
    EXPECT_EQ(app->screen(), Screen::Sandbox);
    EXPECT_EQ(sandbox().board().title, "mine.rle");
    EXPECT_EQ(sandbox().board().generation, Generation(4));
    EXPECT_EQ(sandbox().board().population[Cell::Blue], 1);
    EXPECT_EQ(sandbox().about().notes, (Notes{"Mine", "Me", {}}));
    EXPECT_TRUE(sandbox().has_unsaved_work());
    restart();
  }
  EXPECT_EQ(kept_files().size(), 1);
}

TEST_F(Recovering, WhatWasDrawnIsOnDiskWithNoHelpFromTheEndAndNotWhatItBecame) {
  draw_at({9, 9});
  wait_for_files(1);
  EXPECT_EQ(open_pattern(TextReader(kept_files()[0])).population()[Cell::Blue], 1);
  sandbox().thread().step(5);
  settle();
  restart();
  recover();
  EXPECT_EQ(sandbox().board().generation, Generation(0));
}

TEST_F(Recovering, AnEditTooNewToBeAskedAboutOutlivesQuitting) {
  draw_at({9, 9});
  app->ask_to_quit();
  ASSERT_TRUE(app->quits());
  restart();
  recover();
  EXPECT_EQ(sandbox().board().population[Cell::Blue], 1);
}

TEST_F(Recovering, ABoardOfSeveralSlicesIsKeptWhole) {
  app->open_text("large", "x = 1, y = 1, rule = B3/S23:P5000,4000\no!");
  settle();
  sandbox().editor().apply(edits::stroke({0, 0}, {0, 3999}, 1, Cell::Red));
  wait_for_files(1);
  EXPECT_EQ(count_population(open_pattern(TextReader(kept_files()[0])).board()).total(), 4001);
}

TEST_F(Recovering, ABoardIsNotOfferedWhileItsViewerRuns) {
  draw_at({9, 9});
  wait_for_files(1);
  EXPECT_EQ(AutosaveFolder::find_abandoned(folder / "unsaved"), nullptr);
  app.reset();
  EXPECT_NE(AutosaveFolder::find_abandoned(folder / "unsaved"), nullptr);
}

TEST_F(Recovering, NothingIsLeftOfEditsThatWereSavedUndoneOrGivenUp) {
  const std::vector<std::function<void()>> endings{
      [&] { sandbox().editor().undo(); }, [&] { sandbox().save(folder / "saved.rle", [] {}); },
      [&] { sandbox().open_empty(); },
      [&] {
        app->ask_to_quit();
        answer("Discard");
      }};
  for (const auto& end : endings) {
    draw_at({9, 9});
    wait_for_files(1);
    end();
    wait_for_files(0);
  }
  restart();
  EXPECT_TRUE(fs::is_empty(folder / "unsaved"));
}

TEST_F(Recovering, EachBoardStaysUntilItIsDiscardedEvenIfItIsDamaged) {
  for (const char* name : {"unsaved/old", "unsaved/new"}) fs::create_directories(folder / name);
  fs::copy(GOLAD_SAMPLES "/board-v1.rle", folder / "unsaved/old/sample.rle");
  fs::last_write_time(folder / "unsaved/old/sample.rle",
                      fs::file_time_type::clock::now() - std::chrono::hours(1));
  folder.write("unsaved/new/damaged.rle", "x = 3, y = 3\n3z!");
  recover();
  EXPECT_TRUE(mentions(app->inbox().message(), "damaged.rle"));
  restart();
  ASSERT_TRUE(app->ask_to_recover());
  answer("Discard");
  answer("Recover");
  EXPECT_EQ(sandbox().board().population,
            count_population(open_pattern(TextReader(GOLAD_SAMPLES "/board-v1.rle")).board()));
  EXPECT_EQ(kept_files().size(), 1);
}

TEST_F(Recovering, AFolderThatCannotBeWrittenIsReportedAndEditingGoesOn) {
  folder.write("unsaved", "a file");
  draw_at({9, 9});
  wait_until([&] { return app->inbox().error() != nullptr; });
  EXPECT_TRUE(mentions(app->inbox().message(), "a crash would lose your edits"));
  draw_at({9, 10});
  settle();
  EXPECT_EQ(sandbox().board().population[Cell::Blue], 2);
  EXPECT_FALSE(app->ask_to_recover());
}

}  // namespace
}  // namespace golad::viewer
