#include <numeric>

#include "core/board/grid_of.h"
#include "core/film/game_film.h"
#include "core/film/schedule.h"
#include "core/picture/shrink.h"
#include "tests/core/film/decoding.h"
#include "tests/support/games.h"

namespace golad {
namespace {

/// Whether the middle of each cell, of this side in pixels, has the cell's color.
testing::AssertionResult shows_cells(const Picture& frame, const Board& board, std::int64_t side,
                                     Point corner = {}) {
  int wrong = 0;
  for_each_point(board.bounds(), [&](Point cell) {
    const Point middle = corner + Point{cell.x * side + side / 2, cell.y * side + side / 2};
    if (frame.at(middle) != kStandardPalette[index_of(board.at(cell))]) ++wrong;
  });
  return testing::AssertionResult(wrong == 0) << wrong << " cells differ";
}

std::vector<Color> rows_from(const Picture& frame, std::int64_t top) {
  return {frame.pixels.begin() + top * frame.size.width, frame.pixels.end()};
}

class GameFilms : public testing::Test {
 protected:
  DecodedGif film_of(const Game& game, const FilmOptions& options) {
    report = save_film(folder / "game.gif", record_of(game), cpu_loader(), options);
    EXPECT_EQ(report.bytes, read_file(folder / "game.gif").size());
    return decoded_gif(read_file(folder / "game.gif"));
  }

  /// Two blocks, which stay as they are while the players pass.
  static Game still_game(std::string_view turns) {
    Settings settings = settings_on("AA......../AA......../........../........BB/........BB");
    settings.repetition_draws = false;
    Game game(settings);
    play(game, turns);
    return game;
  }

  TempFolder folder;
  FilmReport report;
};

TEST_F(GameFilms, ShowEachTurnsActionsAndThenItsGenerationsAsTheReferenceStepsThem) {
  Random random(3);
  for (int trial = 0; trial < 12; ++trial) {
    Settings settings = preset("ios");
    settings.seed = trial;
    settings.generations_per_turn = 1 + trial % 3;
    settings.players = trial % 2 == 0 ? 2 : 4;
    Game game(settings);
    std::vector boards{board_in(game)};
    for (int turn = 0; turn < 3 && !game.standing().result; ++turn) {
      stage_at_random(game, random);
      boards.push_back(board_in(game));
      for (int generation = 0; generation < settings.generations_per_turn; ++generation)
        boards.push_back(stepped(boards.back(), settings.automaton, 1));
      ASSERT_FALSE(game.end_turn());
    }
    const DecodedGif gif = film_of(game, {});
    ASSERT_EQ(gif.frames.size(), boards.size());
    for (std::size_t step = 0; step < boards.size(); ++step) {
      EXPECT_TRUE(shows_cells(gif.frames[step], boards[step], 32)) << trial << ' ' << step;
      EXPECT_EQ(gif.milliseconds[step], step + 1 < boards.size() ? 400 : 3400);
    }
  }
}

TEST_F(GameFilms, FollowASwap) {
  Settings settings = settings_on("AA.../AA.../...../...BB/...BB");
  settings.swap_rule = true;
  Game game(settings);
  play(game, "pass; swap");
  EXPECT_TRUE(shows_cells(film_of(game, {.caption = false}).frames.back(), board_in(game), 32));
}

TEST_F(GameFilms, ShowAGenerationAsItWasBeforeASwap) {
  Settings settings = preset("ios");
  settings.swap_rule = true;
  Game game(settings);
  play(game, "pass");
  const Board unswapped = board_in(game);
  play(game, "swap; pass");
  const Picture frame = film_of(game, plain_film()).frames.at(1);
  EXPECT_TRUE(shows_cells(frame, unswapped, frame.size.width / unswapped.width()));
}

TEST_F(GameFilms, TakeEveryNthGenerationAndEndWithTheFinalOnes) {
  Settings settings = preset("ios");
  settings.generations_per_turn = 5;
  settings.round_limit = 1;
  settings.limit_result = LimitResult::Population;
  settings.final_generations = 4;
  settings.size = {20, 20};
  Game game(settings);
  const Board start = board_in(game);
  play(game, "pass; pass");
  ASSERT_EQ(game.standing().generation, 14);
  const DecodedGif gif = film_of(game, {.every = 5, .held_seconds = 1, .frames_per_second = 10});
  ASSERT_EQ(gif.milliseconds, (std::vector{100, 100, 100, 1100}));
  for (int frame = 0; frame < 4; ++frame) {
    EXPECT_TRUE(shows_cells(gif.frames[frame],
                            stepped(start, settings.automaton, std::min(5 * frame, 14)), 32));
  }
}

TEST_F(GameFilms, HaveCaptionsThatDifferWhereTheBoardDoesNot) {
  const DecodedGif gif = film_of(still_game("pass; pass; pass; resign"), {});
  ASSERT_EQ(gif.frames.size(), 8);
  constexpr std::int64_t kBelowBoard = std::int64_t{5} * 32;
  for (std::size_t frame = 1; frame < gif.frames.size(); ++frame) {
    const std::vector<Color>& first = gif.frames[0].pixels;
    EXPECT_TRUE(std::equal(first.begin(), first.begin() + kBelowBoard * 320,
                           gif.frames[frame].pixels.begin()));
    for (std::size_t earlier = 0; earlier < frame; ++earlier) {
      EXPECT_FALSE(rows_from(gif.frames[frame], kBelowBoard) ==
                   rows_from(gif.frames[earlier], kBelowBoard));
    }
  }
}

TEST_F(GameFilms, TellTheTurnInTheirCaptions) {
  // A pass changes no cell, so the first two frames differ only in the turn.
  for (const bool caption : {false, true}) {
    const DecodedGif gif = film_of(still_game("pass; resign"), {.caption = caption});
    ASSERT_EQ(gif.frames.size(), 4);
    EXPECT_EQ(gif.frames[0].pixels != gif.frames[1].pixels, caption);
  }
}

TEST_F(GameFilms, OfTwoFramesHoldNoThird) {
  film_of(still_game("pass; pass"), {.seconds = 2, .frames_per_second = 1});
  EXPECT_EQ(report.seconds, 2);
}

TEST_F(GameFilms, LastAsLongAsAskedAndHaveTheSizeAndGridThatWereAskedFor) {
  const Game game = still_game("pass; pass");
  FilmOptions options{.pixels = Size{200, 300}, .caption = false, .seconds = 2.5};
  const DecodedGif gif = film_of(game, options);
  EXPECT_EQ(std::reduce(gif.milliseconds.begin(), gif.milliseconds.end()), 2500);
  EXPECT_EQ(report.seconds, 2.5);
  ASSERT_EQ(gif.frames[0].size, (Size{200, 300}));
  EXPECT_TRUE(shows_cells(gif.frames[0], board_in(game), 20, {0, 100}));
  const Point between_red_cells{19, 110};
  const Color red = kStandardPalette[index_of(Cell::Red)];
  EXPECT_FALSE(gif.frames[0].at(between_red_cells) == red);
  options.grid = false;
  EXPECT_TRUE(film_of(game, options).frames[0].at(between_red_cells) == red);
}

TEST_F(GameFilms, LeaveTheOldFileAloneIfTheyAreStoppedOrATurnIsIllegal) {
  const std::string file = folder.write("old.gif", "old");
  Record record = record_of(still_game("pass; pass"));
  double done = 0;
  const WorkContext context =
      WorkContext([&](double share) { done = share; }).stopped_when([&] { return done > 0.5; });
  EXPECT_THROW(save_film(file, record, cpu_loader(), {}, context), Interrupted);
  record.turns.push_back(parse_turn("kill 5,2"));
  EXPECT_TRUE(mentions(complaint([&] { save_film(file, record, cpu_loader(), {}); }), "turn 3"));
  EXPECT_EQ(read_file(file), "old");
  EXPECT_EQ(folder.file_count(), 1);
}

TEST(RunFilms, FrameAllThatAShipReachesOnThePlane) {
  const Board glider = board_of(".A./..A/AAA", 1);
  Timeline timeline{Universe(Pattern(glider, {kLife, Edges::None}))};
  const DecodedGif gif = decoded_gif(gif_of(timeline, {{}, Generation(12)}, plain_film(2)));
  Board reach({10, 10}, 1);
  reach.paste({2, 2}, glider);
  ASSERT_EQ(gif.frames.size(), 7);
  ASSERT_EQ(gif.frames[0].size, (Size{320, 320}));
  for (std::size_t frame = 0; frame < 7; ++frame)
    EXPECT_TRUE(shows_cells(gif.frames[frame], stepped(reach, {}, 2 * frame), 32));
}

TEST(RunFilms, FillAFrameThatNoWholeScaleFits) {
  for (const Size cells : {Size{300, 150}, Size{140, 70}, Size{1, 900}, Size{3000, 1}}) {
    Board board(cells, 1);
    for_each_point(board.bounds(), [&](Point at) { board.set(at, Cell::Red); });
    Timeline timeline{Universe(Pattern(board, {}))};
    FilmOptions options = plain_film();
    options.pixels = Size{200, 200};
    const Picture frame = decoded_picture(gif_of(timeline, {{}, {}, board.bounds()}, options));
    ASSERT_EQ(frame.size, (Size{200, 200}));
    Rect lit;
    for_each_point(Rect::of(frame.size), [&](Point at) {
      if (frame.at(at).red > 100) lit = hull(lit, Rect::at(at, {1, 1}));
    });
    EXPECT_GE(std::max(lit.width, lit.height), 170) << cells;
    if (cells.width == 2 * cells.height) {
      EXPECT_EQ(lit, (Rect{0, 50, 200, 100}));
    }
  }
}

TEST(ShrunkPictures, HaveTheMeanOfWhatEachPixelCovers) {
  const Picture row{{3, 1}, {{0, 30, 255}, {90, 30, 255}, {240, 30, 255}}};
  EXPECT_TRUE(shrunk(row, {2, 1}).pixels == (std::vector<Color>{{30, 30, 255}, {190, 30, 255}}));
  EXPECT_TRUE(shrunk({{1, 3}, row.pixels}, {1, 1}).pixels == (std::vector<Color>{{110, 30, 255}}));
}

TEST(FilmSchedules, SpreadAnyNumberOfStepsEvenlyOverTheLength) {
  for (const std::uint64_t steps :
       {0ULL, 1ULL, 7ULL, 508ULL, 509ULL, 510ULL, 1857ULL, 1ULL << 62}) {
    const std::vector shots = schedule_shots(steps, {.seconds = 20}, FilmFormat::Mp4, {0.4, 3});
    EXPECT_EQ(shots.front().step, 0);
    EXPECT_EQ(shots.back().step, steps);
    EXPECT_GT(shots.back().frames, 90);
    int frames = shots.back().frames;
    for (std::size_t shot = 0; shot + 1 < shots.size(); ++shot) {
      frames += shots[shot].frames;
      EXPECT_LE(shots[shot + 1].step - shots[shot].step - steps / 509, 1) << steps;
    }
    EXPECT_EQ(frames, 600);
  }
  EXPECT_EQ(schedule_shots(100, {}, FilmFormat::Gif, {}).size(), 101);
  EXPECT_EQ(schedule_shots(100'000, {}, FilmFormat::Gif, {}).size(), 400);
}

TEST(FilmLimits, AreNamedInTheRefusal) {
  const auto refusal = [](const FilmOptions& options, FilmFormat format = FilmFormat::Mp4) {
    return complaint([&] { check_film(options, format); });
  };
  EXPECT_TRUE(mentions(refusal({.pixels = Size{4096, 200}}), "to 3840x2160"));
  EXPECT_TRUE(mentions(refusal({.pixels = Size{2200, 2200}}), "to 3840x2160"));
  EXPECT_TRUE(mentions(refusal({.pixels = Size{100, 200}}), "from 128x128"));
  EXPECT_TRUE(mentions(refusal({.pixels = Size{201, 200}}), "even"));
  EXPECT_TRUE(mentions(refusal({.seconds = 400}), "333 seconds"));
  EXPECT_TRUE(mentions(refusal({.seconds = 4, .held_seconds = 4}), "must be less"));
  EXPECT_TRUE(mentions(refusal({.frames_per_second = 60}, FilmFormat::Gif), "at most 50"));
  EXPECT_TRUE(mentions(refusal({.seconds = 0.1, .frames_per_second = 1}), "at least 2 frames"));
  EXPECT_TRUE(mentions(refusal({.seconds = 4, .held_seconds = 3.99}), "at least 2 frames"));
  check_film({.seconds = 0.1}, FilmFormat::Gif);
  check_film({.pixels = Size{2160, 3840}, .frames_per_second = 60}, FilmFormat::WebM);
}

}  // namespace
}  // namespace golad
