#include "tests/core/film/decoding.h"
#include "tests/viewer/with_app.h"

namespace golad::viewer {
namespace {

class ViewerFilms : public WithApp {
 protected:
  void open_game_of_two_turns() {
    app->open_text("game",
                   "GOLAD game 1\nsize 8\nrepetition off\npattern\nx = 8, y = 8\n"
                   "2A$2A4$5.2B$5.2B!\nturn pass\nturn pass\nend\n");
    settle();
  }

  void ask_for_file(CommandId command) {
    app->run(command);
    ask_to_save_film(*app, std::get<FilmDialog>(app->dialog()));
  }

  /// Of 10,000 large frames, which would take minutes.
  void begin_long_film() {
    app->open_text("game", "GOLAD game 1\nsize 512\ngenerations-per-turn 9999\nturn pass\nend\n");
    settle();
    app->film_choices = {.pixels = Size{2000, 2000}, .length = FilmChoices::Length::EveryNth};
    folder.write("old.gif", "old");
    ask_for_file(CommandId::FilmGame);
    begin_with_file("old.gif");
    ASSERT_TRUE(eventually([&] {
      app->update();
      return app->filmer().task().status().has_value();
    }));
  }
};

TEST_F(ViewerFilms, ShowAnUnfinishedGameAsTheChoicesSay) {
  open_game_of_two_turns();
  app->film_choices = {FilmFormat::Gif, Size{480, 480}, FilmChoices::Length::Seconds, 4};
  ask_for_file(CommandId::FilmGame);
  EXPECT_EQ(std::get<FileDialog>(app->dialog()).name, "game.gif");
  choose_file("ours.gif");
  EXPECT_EQ(app->inbox().message(), "Saved " + folder / "ours.gif");
  const DecodedGif gif = decoded_gif(read_file(folder / "ours.gif"));
  ASSERT_EQ(gif.milliseconds, (std::vector{600, 600, 600, 600, 1600}));
  EXPECT_EQ(gif.frames[0].size, (Size{480, 480}));
}

TEST_F(ViewerFilms, RefuseTooManyFramesBeforeAskingForAFileAndAnUnknownEndingAfter) {
  open_game_of_two_turns();
  app->film_choices = {.length = FilmChoices::Length::Seconds, .seconds = 600};
  EXPECT_TRUE(mentions(complaint([&] { ask_for_file(CommandId::FilmGame); }), "10,000 frames"));
  app->film_choices = {};
  ask_for_file(CommandId::FilmGame);
  choose_file("ours.avi");
  EXPECT_TRUE(mentions(app->inbox().message(), "must end in .gif"));
}

TEST_F(ViewerFilms, LetTheGameGoOnAndCanBeCancelled) {
  begin_long_film();
  app->game_model().thread().act([](TurnEditor& /*editor*/) {});
  ASSERT_TRUE(eventually([&] { return app->game_model().thread().settled(); }));
  EXPECT_TRUE(app->filmer().task().status());
  app->filmer().task().cancel();
  settle();
  EXPECT_FALSE(app->inbox().error());
  EXPECT_TRUE(mentions(app->inbox().message(), "The film was cancelled"));
  EXPECT_EQ(read_file(folder / "old.gif"), "old");
  EXPECT_TRUE(app->state_of(CommandId::FilmGame).is_enabled);
}

TEST_F(ViewerFilms, AreMadeOneAtATimeAndAskedAboutBeforeQuitting) {
  begin_long_film();
  EXPECT_FALSE(app->is_asking());
  EXPECT_FALSE(app->state_of(CommandId::FilmGame).is_enabled);
  EXPECT_FALSE(app->state_of(CommandId::ExportClip).is_enabled);
  app->ask_to_quit();
  ASSERT_FALSE(app->quits());
  const ConfirmDialog question = std::get<ConfirmDialog>(app->dialog());
  question.answers.at(0).act();
  EXPECT_TRUE(app->quits());
}

TEST_F(ViewerFilms, OfTheSandboxCoverItUntilTheyEnd) {
  app->open_text("glider", "x = 3, y = 3\nbo$2bo$3o!");
  settle();
  app->film_choices = {.pixels = Size{2000, 2000}, .length = FilmChoices::Length::EveryNth};
  ask_to_save_film(*app, {Clip{Generation(0), Generation(9999), {}}, {FilmFormat::Gif}});
  begin_with_file("long.gif");
  EXPECT_TRUE(app->is_asking());
  EXPECT_EQ(app->filmer().sandbox_label(), "Saving long.gif");
  ASSERT_TRUE(eventually([&] { return app->sandbox().thread().progress().has_value(); }));
  app->sandbox().thread().cancel();
  settle();
  EXPECT_FALSE(app->is_asking());
  EXPECT_TRUE(mentions(app->inbox().message(), "The film was cancelled"));
  EXPECT_FALSE(std::filesystem::exists(folder / "long.gif"));
}

TEST_F(ViewerFilms, AreCancelledWhenTheViewerCloses) {
  begin_long_film();
  app.reset();
  EXPECT_EQ(read_file(folder / "old.gif"), "old");
}

TEST(FilmDialogs, SayWhyTheyOfferOnlyGif) {
  const FilmDialog with_gif{{}, {FilmFormat::Gif}};
  EXPECT_TRUE(mentions(with_gif.note_on_formats(), "ffmpeg"));
  const FilmDialog with_all{{}, {FilmFormat::Mp4, FilmFormat::WebM, FilmFormat::Gif}};
  EXPECT_EQ(with_all.note_on_formats(), "");
}

}  // namespace
}  // namespace golad::viewer
