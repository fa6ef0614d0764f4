// `golad film`, with the real ffmpeg and with stand-ins that fail.

#include <fmt/core.h>

#include <csignal>

#include "core/board/grid_of.h"
#include "core/board/palette.h"
#include "tests/cli/json_of.h"
#include "tests/support/boards.h"

namespace golad {
namespace {

class FilmCommand : public testing::Test {
 protected:
  /// The program, to which "ffmpeg" is a shell script with this text.
  [[nodiscard]] Arguments with_ffmpeg(const std::string& script) const {
    std::filesystem::permissions(
        programs.write("ffmpeg", "#!/bin/sh\nPATH=/usr/bin:/bin\n" + script),
        std::filesystem::perms::owner_all);
    return Arguments{"env", "PATH=" + programs.path()} + soup_film;
  }

  void expect_old_film_alone(const Outcome& outcome, int status, const std::string& cause) const {
    EXPECT_EQ(outcome.status, status);
    EXPECT_TRUE(mentions(outcome.err, cause));
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(read_file(old_film), "old");
    EXPECT_EQ(folder.file_count(), 1);
  }

  TempFolder folder;
  TempFolder programs;
  const std::string old_film = folder.write("film.mp4", "old");
  const Arguments soup_film = golad_with({"film", "--random", "--size", "64", "--pixels", "256",
                                          "-n", "30", "--backend", "cpu", "-o", old_film});
};

class FilmCommandWithFfmpeg : public FilmCommand {
 protected:
  void SetUp() override {
    if (!is_installed("ffmpeg")) GTEST_SKIP() << "needs ffmpeg";
  }

  static Json probe(const std::string& file) {
    return Json::parse(run_program({"ffprobe", "-v", "error", "-count_frames", "-show_streams",
                                    "-show_format", "-of", "json", "file:" + file})
                           .out);
  }
};

TEST_F(FilmCommandWithFfmpeg, MakesVideosWhoseFramesAreTheReferencesBoards) {
  const Board start = make_soup({16, 16}, 4, {});
  for (const auto& [name, codec] : {std::pair("soup.mp4", "h264"), std::pair("soup.webm", "vp9")}) {
    const std::string file = folder / name;
    const Json report =
        json_of({"film",     "--random", "--size",    "16",  "--colors",  "4",   "-n",     "14",
                 "--skip",   "2",        "--every",   "3",   "--rate",    "10",  "--hold", "0.5",
                 "--pixels", "128",      "--caption", "off", "--backend", "cpu", "-o",     file});
    EXPECT_EQ(report, (Json{{"format", name + 5},
                            {"width", 128},
                            {"height", 128},
                            {"frames", 10},
                            {"rate", 10},
                            {"seconds", 1.0},
                            {"bytes", read_file(file).size()}}));
    const Json found = probe(file);
    const Json video = found["streams"][0];
    EXPECT_EQ(video["codec_name"], codec);
    EXPECT_EQ(video["pix_fmt"], "yuv420p");
    EXPECT_EQ(video["r_frame_rate"], "10/1");
    EXPECT_EQ(found["format"]["duration"], "1.000000");

    const std::string rgb = run_program({"ffmpeg", "-v", "error", "-i", file, "-f", "rawvideo",
                                         "-pix_fmt", "rgb24", "-"})
                                .out;
    ASSERT_EQ(rgb.size(), std::size_t{10} * 128 * 128 * 3);
    int worst = 0;
    for (std::int64_t frame = 0; frame < 10; ++frame) {
      const Board board = stepped(start, {}, std::min<std::int64_t>(2 + 3 * frame, 14));
      for_each_point(board.bounds(), [&](Point cell) {
        const Color color = kStandardPalette[index_of(board.at(cell))];
        std::int64_t at = 3 * ((frame * 128 + 8 * cell.y + 3) * 128 + 8 * cell.x + 3);
        for (const int part : {color.red, color.green, color.blue})
          worst = std::max(worst, std::abs(static_cast<unsigned char>(rgb[at++]) - part));
      });
    }
    // Any two colors of the palette differ by over twice as much.
    EXPECT_LT(worst, 50) << name;
  }
  const std::string mp4 = read_file(folder / "soup.mp4");
  EXPECT_LT(mp4.find("moov"), mp4.find("mdat"));
}

TEST_F(FilmCommandWithFfmpeg, GivesAGameEvenSidesAndTakesNoNameForAProtocol) {
  const std::string game = programs.write(
      "game.golad",
      "GOLAD game 1\nsize 641x9\npattern\nx = 641, y = 9\n2A$2A3$3.3B!\nturn kill 4,4\nend\n");
  std::filesystem::create_directory(folder / "pipe:1");
  const std::string name = "pipe:1/-y $(x) %d.mp4";
  const Outcome outcome = run_program(Arguments{"env", "-C", folder.path()} +
                                      golad_with({"film", game, "--seconds", "1", "-o", name}));
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const Json video = probe(folder / name)["streams"][0];
  EXPECT_EQ(video["width"], 642);
  EXPECT_EQ(video["height"].get<int>() % 2, 0);
  EXPECT_EQ(video["nb_read_frames"], "30");
}

TEST_F(FilmCommandWithFfmpeg, KeepsTheOldFileWhenTheNewOneDoesNotFit) {
  expect_old_film_alone(
      run_program(Arguments{"sh", "-c", "ulimit -f 8; exec \"$@\"", "sh"} + soup_film), 1,
      "File too large");
}

TEST_F(FilmCommand, SaysInOneLineThatFfmpegIsMissingOrHasFailed) {
  const auto expect_failure = [&](const Arguments& command, const std::string& cause) {
    const Outcome outcome = run_program(command);
    expect_old_film_alone(outcome, 1, cause);
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
  };
  expect_failure(Arguments{"env", "PATH=" + programs.path()} + soup_film,
                 "needs the program ffmpeg");
  expect_failure(with_ffmpeg("printf 'Unknown encoder\\nmore\\n' >&2; exit 1"), "Unknown encoder");
  expect_failure(with_ffmpeg("exit 0"), "before the last frame");
  expect_failure(with_ffmpeg("cat >/dev/null"), "no file");
  expect_failure(with_ffmpeg("for last; do :; done; cat >\"${last#file:}\"; kill -9 $$"),
                 "no reason");
  expect_failure(with_ffmpeg("yes trouble | head -c 2000000 >&2; exit 1"), "trouble");
}

TEST_F(FilmCommand, EndsAnFfmpegThatHangsWhenItIsInterrupted) {
  const std::string id_file = programs / "id";
  for (const std::string reading : {"", "cat >/dev/null; "}) {
    Process film(with_ffmpeg(
        fmt::format("{0}echo $$ >{1}.new; mv {1}.new {1}; exec sleep 100", reading, id_file)));
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(id_file); }));
    film.signal(SIGINT);
    expect_old_film_alone(film.wait(), 130, "no file was changed");
    EXPECT_FALSE(std::filesystem::exists("/proc/" + std::to_string(std::stoi(read_file(id_file)))));
    std::filesystem::remove(id_file);
  }
}

TEST_F(FilmCommand, RefusesWhatItCannotMake) {
  const auto refusal = [&](const Arguments& arguments) {
    const Outcome outcome = run_program(golad_with(Arguments{"film"} + arguments));
    EXPECT_EQ(outcome.status, 2) << outcome.err;
    return outcome.err;
  };
  const Arguments glider{"--pattern", "glider", "-o", folder / "new.gif"};
  EXPECT_TRUE(mentions(refusal({"--pattern", "glider"}), "--output film.mp4"));
  EXPECT_TRUE(mentions(refusal({"--pattern", "glider", "-o", folder / "x.avi"}), ".mp4 or .webm"));
  EXPECT_TRUE(mentions(refusal(glider + Arguments{"--every", "1", "-n", "1e9"}), "at most 10,000"));
  EXPECT_TRUE(mentions(refusal(glider + Arguments{"--seconds", "nan"}), "from 0.1 to 600"));
  EXPECT_TRUE(mentions(refusal(glider + Arguments{"--pixels", "1e6"}), "3840x2160"));
  const std::string game = GOLAD_SAMPLES "/game-v1-ios.golad";
  EXPECT_TRUE(mentions(refusal({game, "-n", "5", "-o", folder / "new.gif"}), "is a game"));
  EXPECT_EQ(folder.file_count(), 1);
}

TEST_F(FilmCommand, MakesWhatRunDoesIfItLeavesOutTheCaptionAndTheGrid) {
  const Arguments acorn{"--pattern", "acorn", "-n", "20"};
  json_of(Arguments{"run", "--gif-skip", "3", "--gif-every", "4", "--gif-rate", "7", "-o",
                    folder / "run.gif"} +
          acorn);
  const Json report =
      json_of(Arguments{"film", "--skip", "3", "--every", "4", "--rate", "7", "--caption", "off",
                        "--grid", "off", "-o", folder / "film.gif"} +
              acorn);
  EXPECT_EQ(report["frames"], 5);
  EXPECT_TRUE(read_file(folder / "run.gif") == read_file(folder / "film.gif"));
}

}  // namespace
}  // namespace golad
