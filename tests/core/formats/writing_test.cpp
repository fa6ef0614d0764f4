#include <stb_image.h>

#include <algorithm>

#include "core/base/random.h"
#include "core/formats/save.h"
#include "core/io/text.h"
#include "core/picture/picture.h"
#include "core/platform/atomic_file.h"
#include "core/stepping/stepper_trial.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {
namespace {

namespace fs = std::filesystem;

void expect_same(const Pattern& actual, const Pattern& expected) {
  EXPECT_EQ(actual.board(), expected.board());
  EXPECT_EQ(actual.board().colors(), expected.board().colors());
  EXPECT_EQ(actual.automaton(), expected.automaton());
  EXPECT_EQ(actual.generation().number(), expected.generation().number());
}

TEST(Writing, EveryFormatReopensToTheSameWorld) {
  const TempFolder folder;
  Random random(1);
  for (int trial = 0; trial < 60; ++trial) {
    const Size size{random.between(1, 140), random.between(1, 20)};
    const int colors = 1 + trial % kMaxColors;
    const double density = std::array{0.0, 0.01, 1.0}[trial % 3];
    const Pattern world{trial < 24 ? make_soup(size, colors, {density, 1})
                                   : make_soup_with_gray(size, colors, trial),
                        {trial % 8 == 3 ? kQuadLife : life_like(trial, 0x104),
                         trial % 5 == 0 ? Edges::Wrap : Edges::Dead},
                        Generation(random.bits() >> 2)};
    for (const char* name : {"a.rle", "a.RLE.gz", "a.cells"}) {
      SCOPED_TRACE(name);
      save_pattern(folder / name, world);
      expect_same(open_pattern(TextReader(folder / name)), world);
    }
  }
}

TEST(Writing, RleStatesTheWholeBoardInShortLines) {
  const TempFolder folder;
  save_pattern(folder / "a.rle",
               Pattern{board_of("...../.AA../...../...../A...A", 1), {}, Generation(3)});
  EXPECT_EQ(read_file(folder / "a.rle"),
            "#CXRLE Pos=-2,-2 Gen=3\nx = 5, y = 5, rule = B3/S23:P5,5\n$b2o3$o3bo!\n");
  save_pattern(folder / "a.rle", Pattern{make_soup({300, 300}, 2, {}), {}});
  const std::string text = read_file(folder / "a.rle");
  for (const std::string_view line : split(text, "\n")) EXPECT_LE(line.size(), 70);
}

TEST(Writing, WhatEarlierReleasesSavedStillOpens) {
  const Pattern saved{board_of("....../.AB.../..CE../....D.", 4),
                      {parse_rule("HighLife").rule, Edges::Wrap},
                      Generation(12)};
  for (const char* name : {"board-v1.rle", "board-v1.cells"}) {
    expect_same(open_pattern(TextReader(fs::path(GOLAD_SAMPLES) / name)), saved);
  }
}

TEST(Writing, PngShowsEachCellInItsColor) {
  const TempFolder folder;
  const Board board = board_of(".AB/CDE", 4);
  save_pattern(folder / "a.png", Pattern{board, {}});
  int width = 0;
  int height = 0;
  const std::unique_ptr<void, void (*)(void*)> pixels(
      stbi_load((folder / "a.png").c_str(), &width, &height, nullptr, 4), stbi_image_free);
  ASSERT_EQ((Size{width, height}), (Size{96, 64}));
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      ASSERT_EQ(static_cast<const Color*>(pixels.get())[y * width + x],
                kStandardPalette[index_of(board.at({x / 32, y / 32}))]);
    }
  }
}

TEST(Picture, ALoneCellShowsAtAnyZoom) {
  Board board({1000, 600}, 2);
  board.set({999, 300}, Cell::Blue);
  const Color dead = kStandardPalette[index_of(Cell::Dead)];
  for (std::int64_t block = 2; block <= 512; block *= 2) {
    const Picture picture = draw_board(board, block, kStandardPalette);
    EXPECT_EQ(std::ranges::count(picture.pixels, dead), std::ssize(picture.pixels) - 1);
    EXPECT_GT(picture.at({999 / block, 300 / block}).blue, dead.blue + 60) << block;
  }
}

TEST(Picture, MixesTheColorsOfABlock) {
  const Palette palette{{{0, 0, 0}, {200, 0, 0}, {0, 0, 200}}};
  EXPECT_EQ(draw_board(board_of("AA/AB"), 2, palette).at({}), (Color{150, 0, 50}));
}

TEST(AtomicFile, AFailedWriteLeavesTheOldFileAndNoOther) {
  const TempFolder folder;
  const std::string path = folder.write("a.rle", "old");
  const auto fail_midway = [](const Sink& sink) {
    sink(std::string(1 << 20, 'x'));
    throw Failure("stop");
  };
  EXPECT_THROW(write_file(path, fail_midway), Failure);
  EXPECT_EQ(read_file(path), "old");
  EXPECT_EQ(folder.file_count(), 1);
}

TEST(AtomicFile, KeepsLinksAndPermissions) {
  const TempFolder folder;
  const std::string path = folder.write("a.rle", "old");
  const fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(path, own);
  fs::create_symlink(path, folder / "link.rle");
  write_file(folder / "link.rle", [](const Sink& sink) { sink("new"); });
  EXPECT_EQ(read_file(path), "new");
  EXPECT_EQ(fs::status(path).permissions(), own);
}

TEST(AtomicFile, FollowsALinkToAFileThatIsNotThereYet) {
  const TempFolder folder;
  fs::create_symlink("a.rle", folder / "link.rle");
  write_file(folder / "link.rle", [](const Sink& sink) { sink("new"); });
  EXPECT_EQ(read_file(folder / "a.rle"), "new");
  fs::create_symlink("loop.rle", folder / "loop.rle");
  EXPECT_THROW(check_writable(folder / "loop.rle"), Failure);
  EXPECT_THROW(check_writable(""), Failure);
  EXPECT_THROW(check_writable("/dev/stdout"), Failure);
}

TEST(AtomicFile, ClearsAwayOldDraftsButNothingElse) {
  const TempFolder folder;
  const auto made_long_ago = [&](const std::string& name) {
    const std::string path = folder.write(name, "left");
    fs::last_write_time(path, fs::file_time_type::clock::now() - std::chrono::hours(2));
    return path;
  };
  const std::string stale = made_long_ago(".golad-00000001-0123abcd.tmp");
  const std::string no_draft = made_long_ago(".golad-my-notes.tmp");
  const std::string of_another_machine = folder.write(".golad-00000000-0123abcd.tmp", "growing");
  write_file(folder / "a.rle", [&](const Sink& sink) {
    // Another program saves here meanwhile, and must leave our draft alone.
    run_program(golad_with({"run", "--pattern", "glider", "-o", folder / "b.rle"}));
    sink("new");
  });
  EXPECT_EQ(read_file(folder / "a.rle"), "new");
  EXPECT_FALSE(fs::exists(stale));
  EXPECT_TRUE(fs::exists(no_draft));
  EXPECT_TRUE(fs::exists(of_another_machine));
  EXPECT_EQ(folder.file_count(), 4);
}

}  // namespace
}  // namespace golad
