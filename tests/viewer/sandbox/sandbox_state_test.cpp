#include <future>

#include "core/base/random.h"
#include "core/board/checksum.h"
#include "tests/viewer/with_app.h"
#include "viewer/app/state/files.h"
#include "viewer/ui/state/scaling.h"

namespace golad::viewer {
namespace {

Camera camera_on(Size board) {
  Camera camera;
  camera.set_area({0, 50}, {800, 600});
  camera.set_board(Rect::of(board));
  camera.fit(Rect::of(board));
  return camera;
}

TEST(Camera, ZoomKeepsTheCellUnderThePointer) {
  Camera camera = camera_on({1000, 1000});
  const Vec pointer{301.4, 122.7};
  const Point cell = camera.cell_at(pointer);
  for (int notch = 0; notch < 40; ++notch) {
    camera.begin_glide(pointer, 1.25);
    camera.glide(1);
    EXPECT_EQ(camera.cell_at(pointer), cell);
  }
  EXPECT_EQ(camera.zoom(), Camera::kLargestCell);
}

TEST(Camera, AFittedBoardIsAllInViewAtNoMoreTexelsThanPixels) {
  for (const Size size : {Size{1, 1}, {10, 10}, {4000, 30}, {65536, 65536}}) {
    const Viewport view = camera_on(size).view();
    EXPECT_EQ(view.region, Rect::of(size));
    EXPECT_LE(size.width / view.block, 800);
  }
}

TEST(Camera, TheBoardCannotBeDraggedOutOfSight) {
  Camera camera = camera_on({100, 100});
  camera.pan({1e9, -1e9});
  EXPECT_GT(camera.pixel_of({0, 100}).y, 50);
  EXPECT_LT(camera.pixel_of({0, 100}).x, 800);
}

TEST(Camera, TellsCellsApartHoweverFarOffTheyAre) {
  constexpr std::int64_t kFar = std::int64_t{1} << 60;
  Camera camera = camera_on({kFar, kFar});
  const Point cell{kFar - 1001, kFar - 77};
  camera.look_at(Rect::at(cell, {1, 1}), 10);
  EXPECT_EQ(camera.cell_at(camera.area_center()), cell);
  camera.pan({-30, 10});
  camera.glide_at_center(2);
  camera.glide(1);
  EXPECT_EQ(camera.cell_at(camera.area_center()), (cell + Point{3, -1}));
  EXPECT_EQ(camera.pixel_of(cell + Point{1, 0}).x - camera.pixel_of(cell).x, 20);
}

TEST(Camera, AGlideEndsExactlyWhereAJumpWould) {
  Camera jumping = camera_on({1000, 1000});
  Camera gliding = jumping;
  jumping.begin_glide({10, 70}, 4);
  jumping.glide(1);
  gliding.begin_glide({10, 70}, 2);
  gliding.begin_glide({10, 70}, 2);
  int frames = 0;
  while (gliding.glide(0.3)) ++frames;
  EXPECT_GT(frames, 3);
  EXPECT_EQ(gliding.zoom(), jumping.zoom());
  EXPECT_EQ(gliding.cells_in_sight(), jumping.cells_in_sight());
}

TEST(Scaling, TheWindowFitsTheScreenAndTheLayoutTheWindow) {
  for (const Size screen : {Size{960, 540}, {1366, 700}, {1920, 1043}, {3840, 2160}}) {
    for (const double wanted : {0.5, 1.0, 1.25, 2.0, 6.0}) {
      const Size window = enlarged_within(kUsualWindow, wanted, screen);
      EXPECT_TRUE(Rect::of(screen).contains(Rect::of(window))) << window;
      const double scale = layout_for(window, 1, wanted).scale;
      EXPECT_LE(scale * kSmallestLayout.width, window.width);
      EXPECT_LE(scale * kSmallestLayout.height, window.height);
    }
  }
  EXPECT_EQ(layout_for(enlarged_within(kUsualWindow, 2, {3840, 2160}), 2, 1).scale, 2);
  EXPECT_EQ(layout_for(enlarged_within(kUsualWindow, 2, {1920, 1043}), 2, 1).scale, 1.625);
}

TEST(Scaling, PhonesGetTheirOwnLayoutAtFullSizeAndLaptopsDoNot) {
  using enum WindowLayout::Form;
  EXPECT_EQ(layout_for({1170, 2532}, 3, 1), (WindowLayout{3, Upright}));
  EXPECT_EQ(layout_for({2532, 1020}, 3, 1), (WindowLayout{3, Low}));
  EXPECT_EQ(layout_for({1640, 2360}, 2, 1), (WindowLayout{2, Upright}));
  EXPECT_EQ(layout_for({2360, 1500}, 2, 1), (WindowLayout{2, Roomy}));
  EXPECT_EQ(layout_for({768, 480}, 1, 3), (WindowLayout{0.75, Roomy}));
  EXPECT_EQ(layout_for({360, 560}, 1, 1.25), (WindowLayout{1, Upright, 1.25}));
  EXPECT_EQ(layout_for({560, 360}, 1, 1), (WindowLayout{1, Low}));
  EXPECT_EQ(layout_for({320, 568}, 1, 1), (WindowLayout{0.875, Upright}));
}

TEST(Scaling, TheKeysGoToTheNextSizeAndStopAtTheLast) {
  const auto after = [](int percent, int direction) {
    Preferences preferences{.scale_percent = percent};
    preferences.step_scale(direction);
    return preferences.scale_percent;
  };
  EXPECT_EQ(after(100, 1), 125);
  EXPECT_EQ(after(100, -1), 75);
  EXPECT_EQ(after(110, -1), 100);
  EXPECT_EQ(after(250, 0), 100);
  EXPECT_EQ(after(300, 1), 300);
  EXPECT_EQ(after(50, -1), 50);
}

class SandboxTest : public WithApp {
 protected:
  SandboxTest() { open(start); }

  SandboxModel& sandbox() { return app->sandbox(); }
  SandboxThread& thread() { return sandbox().thread(); }
  Editor& editor() { return sandbox().editor(); }

  void open(const Board& board) {
    sandbox().open({"board", [=](const WorkContext&) { return Pattern{board, {}}; }, {}});
    settle();
    sandbox().camera().fit(board.bounds());
    settle();
  }

  void run_until(Playback motion, const std::function<bool(std::uint64_t)>& condition) {
    app->preferences().speed_level = Preferences::kFullSpeed - 2;
    thread().set_playback(motion);
    ASSERT_TRUE(eventually([&] {
      app->update();
      return condition(sandbox().board().generation.number());
    }));
  }

  void expect_shown(const Board& board) {
    settle();
    EXPECT_EQ(sandbox().board().population, count_population(board));
    EXPECT_EQ(sandbox().board().frame->picture.pixels,
              draw_board(board, 1, kStandardPalette).pixels);
  }

  void stroke(Tool tool, Point from, Point to) {
    editor().tool = tool;
    editor().press(from);
    editor().drag(to);
    editor().release();
  }

  const Board start = make_soup({90, 70}, 2, {});
};

TEST_F(SandboxTest, EveryStepCountsInItsOrder) {
  for (int press = 0; press < 7; ++press) thread().step(1);
  thread().step(-2);
  editor().apply(edits::clear({0, 0, 40, 70}));
  thread().step(3);
  Board expected = stepped(start, {}, 5);
  expected.paste({}, Board({40, 70}, 2));
  expect_shown(stepped(expected, {}, 3));
  EXPECT_EQ(sandbox().board().generation, Generation(8));
}

TEST_F(SandboxTest, ItRunsBothWaysAndStopsAtTheStart) {
  run_until(Playback::Forward, [](std::uint64_t generation) { return generation > 50; });
  thread().set_playback(Playback::Paused);
  settle();
  expect_shown(stepped(start, {}, sandbox().board().generation.number()));
  run_until(Playback::Backward, [](std::uint64_t generation) { return generation == 0; });
  expect_shown(start);
  EXPECT_EQ(thread().playback(), Playback::Paused);
}

TEST_F(SandboxTest, AFarGoalShowsProgressAndCanBeCancelled) {
  thread().go_to(Timeline::kLastGeneration);
  ASSERT_TRUE(eventually([&] { return thread().progress().has_value(); }));
  thread().cancel();
  settle();
  EXPECT_GT(sandbox().board().last, Generation(5));
  thread().go_to(Generation(5));
  expect_shown(stepped(start, {}, 5));
}

TEST_F(SandboxTest, NothingWaitsForTheSimulation) {
  std::promise<void> release;
  thread().act([&](Timeline&) { release.get_future().wait(); });
  thread().step(1);
  stroke(Tool::Erase, {-9, -9}, {-5, -5});
  app->update();
  EXPECT_EQ(sandbox().board().generation, Generation(0));
  release.set_value();
  expect_shown(stepped(start, {}, 1));
}

TEST_F(SandboxTest, InputWaitsForAPasteButNotForEver) {
  std::promise<void> release;
  thread().act([&](Timeline&) { release.get_future().wait(); });
  app->paste("3o!");
  input_seconds = 0.09;
  EXPECT_TRUE(app->inbox().holds_input());
  input_seconds = 0.11;
  EXPECT_FALSE(app->inbox().holds_input());

  app->paste("4o!");
  EXPECT_TRUE(app->inbox().holds_input());
  release.set_value();
  settle();
  EXPECT_FALSE(app->inbox().holds_input());
  EXPECT_EQ(editor().held().value().size, (Size{4, 1}));
}

TEST_F(SandboxTest, BadInputLeavesTheBoardAndSaysWhy) {
  const auto expect_refusal = [&](std::string_view cause) {
    expect_shown(start);
    EXPECT_TRUE(mentions(app->inbox().message(), cause));
    EXPECT_FALSE(editor().held() || sandbox().is_edited());
    app->inbox().dismiss();
  };
  app->open_text("bad", "3z!");
  expect_refusal("unexpected");
  app->open_file(folder / "absent.rle");
  expect_refusal("absent.rle");
  app->paste("x = 1, y = 1, rule = B2z/S\no!");
  expect_refusal("Hensel");
  app->paste("91o!");
  expect_refusal("do not fit");
  app->paste("");
  expect_refusal("The clipboard holds no text");
  app->open_clipboard("<!DOCTYPE html>\n<html></html>");
  expect_refusal("web page");
  sandbox().set_rule(parse_rule("B36/S23:T1000000000"));
  expect_refusal("too large");
}

TEST_F(SandboxTest, APatternOpensPausedAndCloseUp) {
  thread().set_playback(Playback::Forward);
  sandbox().open_pattern(built_in_pattern("glider-gun"));
  settle();
  EXPECT_EQ(sandbox().board().population.total(), 36);
  EXPECT_GT(sandbox().camera().zoom(), 8);
}

TEST_F(SandboxTest, NotesAndWarningsShowOnOpenAndOnPasteAndNotesAreSaved) {
  const std::string text = "#N Glider\n#O Guy\n#C a\tb\033\nx = 3, y = 3\nbo$2bo$3o";
  app->paste(text);
  settle();
  editor().transform(Transform::TurnRight);
  settle();
  const About held = editor().held().value().about;
  EXPECT_EQ(held.credit(), "Glider  ·  Guy");
  ASSERT_EQ(held.warnings.size(), 1);
  EXPECT_TRUE(sandbox().about().empty());

  app->open_clipboard(text);
  settle();
  EXPECT_EQ(sandbox().about().notes, (Notes{"Glider", "Guy", {"a b\\x1b"}}));
  EXPECT_EQ(sandbox().about().warnings, held.warnings);
  EXPECT_TRUE(mentions(app->inbox().message(), "cut short"));
  thread().step(3);
  ask_to_save_board(*app);
  choose_file("saved.cells");
  EXPECT_EQ(open_pattern(TextReader(folder / "saved.cells")).notes(), open_text(text).notes());

  sandbox().open_empty();
  settle();
  EXPECT_TRUE(sandbox().about().empty());
}

TEST_F(SandboxTest, AStrokeIsOneUndoAndThePencilErasesItsOwnColor) {
  open(board_of("..../....", 1));
  editor().set_ink(Cell::Blue);
  stroke(Tool::Draw, {0, 0}, {3, 0});
  expect_shown(board_of("BBBB/...."));
  stroke(Tool::Draw, {1, 0}, {2, 0});
  expect_shown(board_of("B..B/...."));
  editor().undo();
  expect_shown(board_of("BBBB/...."));
  editor().undo();
  expect_shown(board_of("..../...."));
  editor().redo();
  expect_shown(board_of("BBBB/...."));
}

TEST_F(SandboxTest, WhatIsCutCanBeTurnedAndPasted) {
  open(board_of("AAB../...../....."));
  stroke(Tool::Select, {-4, -4}, {2, 0});
  editor().copy(true);
  expect_shown(board_of("...../...../....."));
  EXPECT_EQ(app->inbox().to_clipboard, "x = 3, y = 1, rule = GOLAD2-B3-S23\n2AB!\n");
  app->paste(app->inbox().to_clipboard.value());
  settle();
  editor().transform(Transform::TurnRight);
  // Pushed back onto the board, and not clipped.
  editor().press({0, 0});
  editor().drag({9, 9});
  editor().release();
  expect_shown(board_of("....A/....A/....B"));
  EXPECT_FALSE(editor().held());
}

TEST_F(SandboxTest, ATurnedSelectionTakesNoNeighborsAlongAndComesBack) {
  Random random(3);
  const Board soup = make_soup({14, 11}, 4, {});
  for (int trial = 0; trial < 16; ++trial) {
    open(soup);
    // Most lie at an edge.
    const Rect home = intersection({random.between(-3, 12), random.between(-3, 9),
                                    random.between(4, 11), random.between(4, 8)},
                                   soup.bounds());
    editor().select(home);
    Board lifted = soup.copy(home);
    Board below = soup;
    below.paste(home.corner(), Board(home.size(), 4));
    std::vector<Transform> way_back;
    for (int press = 0; press < 6; ++press) {
      const auto transform = static_cast<Transform>(random.between(0, 3));
      // Four of any come to nothing.
      way_back.insert(way_back.begin(), 3, transform);
      editor().transform(transform);
      lifted = transformed(lifted, transform);
    }
    const Rect place = editor().selection().value();
    Board covered = below.copy(place);
    overlay(covered, lifted);
    below.paste(place.corner(), covered);
    expect_shown(below);
    for (const Transform transform : way_back) editor().transform(transform);
    expect_shown(soup);
    ASSERT_EQ(editor().selection(), home);
  }
}

TEST_F(SandboxTest, ATurnAfterAnotherChangeStartsFromWhatIsOnTheBoard) {
  open(board_of(".B./AAA/..."));
  editor().select({0, 1, 3, 1});
  editor().transform(Transform::TurnRight);
  stroke(Tool::Erase, {1, 2}, {1, 2});
  editor().transform(Transform::TurnLeft);
  expect_shown(board_of(".../AA./..."));
  editor().undo();
  expect_shown(board_of(".A./.A./..."));
  EXPECT_FALSE(editor().selection());
}

TEST_F(SandboxTest, TheGraphsPeakIsThatOfEveryGeneration) {
  app->open_text("copperhead",
                 "x = 8, y = 12, rule = "
                 "B3/S23:P30,200\nb2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!");
  settle();
  CellCount peak;
  thread().go_to(Generation(4000));
  settle();
  thread().act([&](Timeline& timeline) {
    for (const DatedPopulation& count : timeline.populations())
      peak = std::max(peak, count.population.total());
  });
  settle();
  const auto total = [](const DatedPopulation& count) { return count.population.total(); };
  EXPECT_LT(sandbox().board().populations.size(), 4000);
  EXPECT_EQ(total(std::ranges::max(sandbox().board().populations, {}, total)), peak);
}

TEST_F(SandboxTest, EditsThatTheLibraryCannotKeepAreAskedAboutUntilTheyAreSaved) {
  std::filesystem::remove_all(folder / "library");
  static_cast<void>(folder.write("library", "a file in the way"));
  open(start);
  EXPECT_TRUE(mentions(app->inbox().message(), "cannot keep your work"));
  editor().apply(edits::clear({0, 0, 9, 9}));
  thread().step(4);
  settle();
  app->ask_to_quit();
  ASSERT_FALSE(app->quits());
  answer("Save…");
  choose_file("no-such-folder/work.rle");
  ASSERT_FALSE(app->quits());
  app->ask_to_quit();
  answer("Save…");
  choose_file("work.rle");
  EXPECT_TRUE(app->quits());
  const OpenedPattern saved = open_pattern(TextReader(folder / "work.rle"));
  EXPECT_EQ(saved.generation().number(), 4);
  expect_shown(saved.board());
  restart();
  EXPECT_EQ(app->profile().recent_files(), std::vector<std::filesystem::path>{folder / "work.rle"});
}

TEST_F(SandboxTest, AFileFromBeforeAnEditDoesNotCountAsSavingIt) {
  thread().step(4);
  editor().apply(edits::clear({0, 0, 9, 9}));
  for (const int generations : {-1, 1}) {
    thread().step(generations);
    settle();
    ask_to_save_board(*app);
    choose_file("work 1.5.rle");
    EXPECT_EQ(app->sandbox().is_edited(), generations < 0);
  }
  ask_to_save_board(*app);
  EXPECT_EQ(std::get<FileDialog>(app->dialog()).name, "work 1.5.rle");
}

TEST_F(SandboxTest, ExportsLeaveTheBoardWhereItIs) {
  open(board_of("...../...../.ABA./...../....."));
  thread().go_to(Generation(3));
  settle();
  ask_to_export_populations(*app);
  choose_file("counts.csv");
  EXPECT_EQ(read_file(folder / "counts.csv"),
            "generation,red,blue,green,yellow,gray,total\n"
            "0,2,1,0,0,0,3\n1,2,1,0,0,0,3\n2,2,1,0,0,0,3\n3,2,1,0,0,0,3\n");
  ask_for_film_of_sandbox(*app);
  ask_to_save_film(*app, std::get<FilmDialog>(app->dialog()));
  choose_file("blinker.gif");
  EXPECT_TRUE(read_file(folder / "blinker.gif").starts_with("GIF89a"));
  EXPECT_EQ(sandbox().board().generation, Generation(3));
  EXPECT_EQ(sandbox().board().fate.value().period, 2);
}

TEST_F(SandboxTest, TheBackendChangesOnTheRunWithNothingLost) {
  run_until(Playback::Forward, [](std::uint64_t generation) { return generation > 5; });
  thread().switch_backend(Backend::Reference);
  run_until(Playback::Forward,
            [&](std::uint64_t) { return sandbox().board().backend == Backend::Reference; });
  thread().go_to(Generation(60));
  expect_shown(stepped(start, {}, 60));
  thread().switch_backend(Backend::Gl);
  thread().go_to(Generation(3));
  expect_shown(stepped(start, {}, 3));
  EXPECT_TRUE(mentions(app->inbox().message(), "no OpenGL here"));
}

TEST_F(SandboxTest, ARaceGivesTheReferenceChecksumOrAReason) {
  sandbox().race();
  settle();
  const Comparison race = sandbox().race_result().value();
  EXPECT_EQ(race.absences.at(Backend::Gl), "no OpenGL here");
  EXPECT_EQ(race.measurements.size() + race.absences.size(), kRealBackends.size());
  for (const Measurement& one : race.measurements) {
    EXPECT_EQ(std::stoull(one.checksum, nullptr, 16), checksum(stepped(start, {}, 64)));
    EXPECT_GT(one.cells_per_second(), 0);
  }
}

using Profiles = WithApp;

TEST_F(Profiles, PreferencesLastFromRunToRun) {
  const Preferences changed{
      false, true, false, false, false, true,          Preferences::kFullSpeed,
      7,     64,   9,     12,    false, Level::Master, 175};
  app->preferences() = changed;
  settle();
  restart();
  EXPECT_EQ(app->preferences(), changed);
}

TEST_F(Profiles, TheSamplesStillOpen) {
  app.reset();
  std::filesystem::remove(folder / "settings");
  std::filesystem::copy(GOLAD_SAMPLES "/settings-1.txt", folder / "settings");
  std::filesystem::copy(GOLAD_SAMPLES "/recent-1.txt", folder / "recent");
  restart();
  EXPECT_EQ(app->preferences(), (Preferences{false, true, false, false, false, true, 8, 30, 256, 4,
                                             25, false, Level::Expert}));
  EXPECT_EQ(app->profile().recent_files().at(1), "/patterns/a b.rle");
  Preferences second;
  read_preferences(TextReader(GOLAD_SAMPLES "/settings-2.txt"), second);
  app->preferences().scale_percent = 150;
  EXPECT_EQ(second, app->preferences());
}

TEST_F(Profiles, ADamagedFileIsReportedAndLeftAlone) {
  app.reset();
  const std::string text = "GOLAD settings 1\r\nGrid = OFF # mine\r\nspeed 7\r\n";
  folder.write("settings", text);
  restart();
  EXPECT_TRUE(mentions(app->inbox().message(), "settings:3"));
  EXPECT_FALSE(app->preferences().grid);
  app.reset();
  EXPECT_EQ(read_file(folder / "settings"), text);
}

}  // namespace
}  // namespace golad::viewer
