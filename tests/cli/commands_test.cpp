#include <algorithm>
#include <csignal>
#include <set>

#include "tests/cli/json_of.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {
namespace {

Outcome golad(const Arguments& arguments) { return run_program(golad_with(arguments)); }

void expect_refusal(const Arguments& arguments, int status, std::string_view cause) {
  const Outcome outcome = golad(arguments);
  EXPECT_EQ(outcome.status, status) << outcome.err;
  EXPECT_EQ(outcome.out, "");
  EXPECT_TRUE(mentions(outcome.err, cause));
  EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
}

TEST(Help, EveryCommandHasAnExample) {
  for (const Arguments& command :
       {Arguments{}, {"film"}, {"run"}, {"play"}, {"bench"}, {"verify"}, {"view"}, {"devices"}}) {
    const Outcome outcome = golad(command + Arguments{"--help"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(mentions(outcome.out, "Example"));
  }
  EXPECT_TRUE(golad({"--version"}).out.starts_with("golad 0."));
  EXPECT_EQ(golad({"run", "/?"}).out, golad({"run", "--help"}).out);
}

TEST(Help, AFileWithNoCommandTakesTheOptionsOfView) {
  const TempFolder folder;
  const std::string file = folder.write("a.rle", "x = 3, y = 1\n3o!");
  EXPECT_EQ(golad({file, "--help"}).out, golad({"view", "--help"}).out);
}

TEST(Run, ReportsTheBoardAsJson) {
  const TempFolder folder;
  const std::string file =
      folder.write("a.rle", "#CXRLE Gen=5\nx = 3, y = 1, rule = 23/3:T9,7\nA2B!");
  Json json = json_of({"run", file, "--generations", "1", "--backend", "cpu"});
  EXPECT_EQ(json["checksum"].get<std::string>().size(), 16);
  EXPECT_DOUBLE_EQ(json["cells_per_second"].get<double>() * json["seconds"].get<double>(), 63);
  for (const char* key : {"checksum", "cells_per_second", "seconds", "device"}) json.erase(key);
  EXPECT_EQ(json, Json::parse(R"({"width":9, "height":7, "rule":"B3/S23", "edges":"wrap",
      "colors":2, "generation":6, "backend":"cpu", "skipped_share":0.0, "reached_edge":null,
      "population":{"red":0, "blue":3, "green":0, "yellow":0, "gray":0, "total":3}})"));
}

TEST(Run, ASavedRunGoesOnAsIfUnbroken) {
  const TempFolder folder;
  const Arguments soup{"run", "--random", "--size", "130x67", "--rule", "HighLife",  "--colors",
                       "3",   "--edges",  "wrap",   "--seed", "010",    "--density", "0.4"};
  json_of(soup + Arguments{"-n", "20", "--output", folder / "half.rle"});
  const Json resumed = json_of({"run", folder / "half.rle", "-n", "30", "--threads", "3"});
  const Json straight = json_of(soup + Arguments{"-n", "50", "--backend", "reference"});
  EXPECT_EQ(resumed["generation"], 50);
  EXPECT_EQ(resumed["checksum"], straight["checksum"]);
}

TEST(Run, ReadsAPipe) {
  const Outcome outcome = run_program(
      Arguments{"sh", "-c", R"(echo '3o!' | "$0" run /dev/stdin --json)"} + golad_with({}));
  EXPECT_EQ(Json::parse(outcome.out)["population"]["total"], 3);
}

TEST(Run, WarnsWhenAPatternReachesTheEdgeOfItsMargin) {
  // The glider's front row moves down in generations 1, 5, 9 and so on.
  EXPECT_EQ(golad({"run", "--pattern", "glider", "--edges", "dead", "-n", "1020"}).err, "");
  EXPECT_TRUE(mentions(golad({"run", "--pattern", "glider", "--edges", "dead", "-n", "1021"}).err,
                       "generation 1,021"));
  EXPECT_TRUE(mentions(golad({"run", "--pattern", "glider", "--edges", "dead", "-n", "3000"}).err,
                       "generation 1,021"));
  EXPECT_EQ(golad({"run", "--pattern", "glider", "-n", "3000", "--size", "50x50"}).err, "");
}

TEST(Run, WritesTheRuleFileThatItsPatternNames) {
  const TempFolder folder;
  json_of(
      {"run", "--random", "--size", "9", "-o", folder / "a.rle", "--golly-rule", folder.path()});
  EXPECT_TRUE(mentions(read_file(folder / "a.rle"), "rule = GOLAD2-B3-S23:P9,9"));
  EXPECT_TRUE(mentions(read_file(folder / "GOLAD2-B3-S23.rule"), "@RULE GOLAD2-B3-S23"));
}

TEST(Run, RefusesBadInputInOneLine) {
  const TempFolder folder;
  expect_refusal({"run"}, 2, "nothing to run");
  expect_refusal({"jog"}, 2, "jog");
  expect_refusal({"run", folder / "absent.rle"}, 2, "absent.rle: No such file");
  expect_refusal({"run", folder.path()}, 2, "Is a directory");
  expect_refusal({"run", folder.write("a.rle", "x = 1, y = 1\n?")}, 2, "a.rle:2: unexpected");
  expect_refusal({"run", "--random", "--sides", "5"}, 2, "\"--sides\" was not expected");
  expect_refusal({"run", GOLAD_SAMPLES "/soup-1.checkpoint"}, 2, "--checkpoint");
  expect_refusal({"run", folder.write("cut.rle", "#CXRLE Pos=0,0\nx = 2, y = 3\n2o$o")}, 2,
                 "cut short");
  expect_refusal({"run", folder.write("late.rle", "#CXRLE Gen=9223372036854775807\n3o!"), "-o",
                  folder / "b.rle"},
                 2, "past 2^63");
  expect_refusal({"verify", "--backend", "reference,reference"}, 2, "checked against");
  expect_refusal({"run", "--pattern", "nothing"}, 2, "glider");
  for (const auto& [option, value, cause] : std::initializer_list<std::array<const char*, 3>>{
           {"--size", "0x5", "--size"},
           {"--size", "5x5x5", "--size"},
           {"--size", "9999999x9999999", "too large for memory"},
           {"--generations", "-1", "--generations"},
           {"--density", "nan", "--density"},
           {"--colors", "5", "--colors"},
           {"--threads", "0", "--threads"},
           {"--edges", "klein", "dead, wrap"},
           {"--backend", "fast", "cpu"},
           {"--rule", "B2z/S", "Hensel"},
           {"--checkpoint", "--json", "a file's name"},
           {"--output", "a.txt", ".rle"}}) {
    expect_refusal({"run", "--random", option, value}, 2, cause);
  }
}

TEST(Run, LearnsThatItCannotWriteBeforeItSteps) {
  const TempFolder folder;
  expect_refusal({"run", "--random", "-n", "999999999999", "-o", folder / "absent/a.rle"}, 1,
                 "cannot write");
}

TEST(Run, AWriteThatRunsOutOfRoomLeavesTheOldFile) {
  const TempFolder folder;
  const std::string path = folder.write("a.rle", "old");
  const Outcome outcome = run_program(Arguments{"sh", "-c", R"(ulimit -f 8; exec "$0" "$@")"} +
                                      golad_with({"run", "--random", "-n", "0", "-o", path}));
  EXPECT_EQ(outcome.status, 1) << outcome.err;
  EXPECT_EQ(read_file(path), "old");
  EXPECT_EQ(folder.file_count(), 1);
}

TEST(Run, CtrlCReportsHowFarItCameAndLeavesTheOldFile) {
  const TempFolder folder;
  const std::string path = folder.write("a.rle", "old");
  Process run(golad_with({"run", "--random", "-n", "999999999999", "-o", path, "--json"}));
  ASSERT_TRUE(eventually([&] { return bool{mentions(run.err(), "stepping")}; }));
  run.signal(SIGINT);
  const Outcome outcome = run.wait();
  EXPECT_EQ(outcome.status, 130);
  EXPECT_GT(Json::parse(outcome.out)["generation"], 0);
  EXPECT_EQ(read_file(path), "old");
  EXPECT_EQ(folder.file_count(), 1);
}

TEST(Play, ScriptedMovesGiveJsonAndAGameThatGoesOn) {
  const TempFolder folder;
  const std::string start = folder.write("start.rle", "x = 6, y = 3\n2A2.2B$2A2.2B!");
  const Json json = json_of({"play", start, "--preset", "ios", "--moves", "pass; kill 4,0; pass;",
                             "--output", folder / "a.golad"});
  EXPECT_EQ(json["result"], "ongoing");
  EXPECT_EQ(json["to_move"], "blue");
  EXPECT_EQ(json["turns"], 3);
  EXPECT_EQ(json["banked"], Json::parse(R"({"red":2, "blue":0})"));
  EXPECT_EQ(json["population"]["total"], 8);
  const Json end = json_of({"play", folder / "a.golad", "--moves", "pass; kill 4,0 + kill 5,0",
                            "-o", folder / "end.rle"});
  EXPECT_EQ(end["result"], "red");
  EXPECT_EQ(text_of(open_text(read_file(folder / "end.rle")).board()), "AA..../AA..../......");

  expect_refusal({"play", start, "--moves", "pass; kill 2,2"}, 2, "turn 2");
  expect_refusal({"play", start, "--moves", "pass; pass; fly"}, 2, "turn 3");
  expect_refusal({"play", start, "--moves", "pass", "-o", folder / "a.txt"}, 2, "square");
  expect_refusal({"play", folder / "a.golad", "--size", "9", "--json"}, 2, "settings of its own");
  expect_refusal({"run", folder / "a.golad"}, 2, "golad play");
}

TEST(Play, OptionsOverrideThePreset) {
  const Json json =
      json_of({"play", "--players", "3", "--preset", "web", "--size", "40x30", "--passing", "bank",
               "--actions-per-turn", "5", "--round-limit", "1", "--moves", "pass; pass; pass"});
  EXPECT_EQ(json["width"], 40);
  EXPECT_EQ(json["banked"]["green"], 5);
  EXPECT_EQ(json["result"], "draw");
}

TEST(Play, InTheTerminalAMistakeCostsNothing) {
  const TempFolder folder;
  const std::string start = folder.write("start.rle", "x = 8, y = 3\n2A$2A2.3B!");
  const std::string typed = folder.write("typed", "kill 9,9\npass\nundo\ntry kill 0,0\nkill 4,1\n");
  const Outcome outcome = run_program(Arguments{"sh", "-c", R"(exec "$@" < "$0")", typed} +
                                      golad_with({"play", start, "-o", folder / "a.golad"}));
  EXPECT_TRUE(mentions(outcome.out, "1   A  A  .  . -B  B -B  ."));
  EXPECT_TRUE(mentions(outcome.out, "Cell 9,9 is off the board."));
  EXPECT_TRUE(mentions(outcome.out, "Red wins."));
  EXPECT_TRUE(mentions(read_file(folder / "a.golad"), "!\nturn kill 4,1\nend "));
}

TEST(Bench, EveryBackendGivesTheChecksumOfRun) {
  const Arguments board{"--random", "--size", "200x100", "--generations",
                        "9",        "--rule", "QuadLife"};
  const Json run = json_of(Arguments{"run"} + board);
  const Json results = json_of(Arguments{"bench"} + board);
  ASSERT_GE(results.size(), 3);
  EXPECT_EQ(results[0]["backend"], "reference");
  EXPECT_EQ(results[1]["speedup"], 1.0);
  for (const Json& result : results) {
    EXPECT_EQ(result["checksum"], run["checksum"]);
    EXPECT_EQ(result["generation"], 9);
    EXPECT_EQ(result["agrees"], true);
    EXPECT_NE(result["device"], "");
  }
}

TEST(Backends, OneThatIsAskedForRunsOrFails) {
  EXPECT_EQ(json_of({"run", "--pattern", "glider", "--backend", "gl"})["backend"], "gl");
  const Arguments hide_gpus{"env", "CUDA_VISIBLE_DEVICES="};
  const Outcome run = run_program(hide_gpus + golad_with({"run", "--random", "--backend", "cuda"}));
  EXPECT_EQ(run.status, 1);
  EXPECT_TRUE(mentions(run.err, "CUDA"));
  const Outcome bench = run_program(hide_gpus + golad_with({"bench", "--size", "9", "-n", "1"}));
  EXPECT_TRUE(mentions(bench.out, "cuda       not run: "));
}

TEST(Verify, ChecksEveryAvailableBackend) {
  const Json verdicts = json_of({"verify", "--trials", "3", "--seed", "4"});
  ASSERT_GE(verdicts.size(), 2);
  for (const Json& verdict : verdicts) {
    EXPECT_EQ(verdict["agrees"], true);
    EXPECT_EQ(verdict["passed"], 3);
  }
  EXPECT_EQ(json_of({"verify", "--backend", "cpu", "--trial", "77"})[0]["passed"], 1);
}

TEST(Bench, SweepsSizesAsCsv) {
  const Outcome outcome =
      golad({"bench", "--size", "256x256", "--sweep", "--backend", "cpu", "--csv"});
  EXPECT_TRUE(outcome.out.starts_with("width,height,"));
  EXPECT_EQ(std::ranges::count(outcome.out, '\n'), 4);
  EXPECT_TRUE(mentions(outcome.out, "\n128,128,B3/S23,2,dead,"));
}

TEST(Bench, MeasuresEveryCombination) {
  const TempFolder folder;
  const Json results = json_of({"bench",
                                "--backend",
                                "cpu",
                                "--size",
                                "64",
                                "--colors",
                                "1,4",
                                "--threads",
                                "1,2",
                                "--rule",
                                "Life",
                                "--rule",
                                "B36/S23:T64,64",
                                "-o",
                                folder / "r.html",
                                "-o",
                                folder / "r.json",
                                "-o",
                                folder / "r.svg",
                                "-o",
                                folder / "r.csv"});
  std::set<std::string> combinations;
  for (const Json& result : results) {
    combinations.insert(Json{result["rule"], result["colors"], result["threads"]}.dump());
    EXPECT_LE(result["slowest_cells_per_second"], result["median_cells_per_second"]);
    EXPECT_LE(result["median_cells_per_second"], result["cells_per_second"]);
    EXPECT_EQ(result["edges"], result["rule"] == "B3/S23" ? "dead" : "wrap");
  }
  EXPECT_EQ(results.size(), 8);
  EXPECT_EQ(combinations.size(), 8);
  EXPECT_EQ(Json::parse(read_file(folder / "r.json")), results);
  EXPECT_EQ(std::ranges::count(read_file(folder / "r.csv"), '\n'), 9);
  const std::string chart = read_file(folder / "r.svg");
  EXPECT_TRUE(mentions(chart, "B36/S23, 4 colors, wrapping edges"));
  EXPECT_TRUE(mentions(read_file(folder / "r.html"), chart));
}

TEST(Bench, AndVerifyFailForABackendOfThePage) {
  for (const char* command : {"bench", "verify"}) {
    const Outcome outcome = run_program(golad_with({command, "--backend", "cpu,webgpu"}));
    EXPECT_EQ(outcome.status, 1) << command;
    EXPECT_TRUE(mentions(outcome.err, "in a browser"));
  }
}

TEST(Bench, ShowsSeveralPeoplesResultsTogether) {
  const TempFolder folder;
  const std::string theirs = GOLAD_SAMPLES "/bench-1.json";
  const std::string mine = GOLAD_SAMPLES "/bench-2.json";
  const Arguments show{"bench", "--show", mine, "--show", theirs};
  const Json rows = json_of(show + Arguments{"--output", folder / "both.html"});
  ASSERT_EQ(rows.size(), 8);
  EXPECT_EQ(rows[7]["seconds"], Json::parse(read_file(theirs))[3]["seconds"]);
  for (const char* line :
       {">bench-1: OpenGL in software, 128x128", ">bench-2: CPU, 2 threads, 64x64"})
    EXPECT_TRUE(mentions(read_file(folder / "both.html"), line));
  expect_refusal(show + Arguments{"--sweep"}, 2, "--show measures nothing");
  expect_refusal({"bench", "--show", folder / "none.json"}, 2, "none.json");
}

TEST(Bench, RefusesBeforeItMeasures) {
  expect_refusal({"bench", "-o", "report.pdf"}, 2, ".html, .svg, .csv or .json");
  expect_refusal({"bench", "-o", "/no/such/report.html"}, 1, "cannot write");
  expect_refusal({"bench", "--colors", "2,3", "--rule", "QuadLife"}, 2, "QuadLife");
  expect_refusal({"bench", "--colors", "1,5"}, 2, "from 1 to 4");
  expect_refusal({"bench", "--threads", ","}, 2, "--threads");
  expect_refusal({"bench", "--size", "16,384"}, 2, "write 16384");
}

TEST(Bench, TunesOpenGlOnceAndKeepsThePlan) {
  const TempFolder cache;
  const auto tuning = [&] {
    const Outcome outcome = run_program(
        Arguments{"env", "XDG_CACHE_HOME=" + cache.path()} +
        golad_with({"bench", "--backend", "gl", "--size", "1024", "--colors", "1", "--json"}));
    return Json::parse(outcome.out)[0]["tuning"];
  };
  const Json first = tuning();
  const std::string plans = read_file(cache / "golad/gpu-plans.txt");
  EXPECT_TRUE(mentions(plans, "\tlife-1\t10\t"));
  EXPECT_EQ(tuning(), first);
  EXPECT_EQ(read_file(cache / "golad/gpu-plans.txt"), plans);
}

TEST(Backends, EachListedDeviceCanBeNamed) {
  const Json devices = json_of({"devices"});
  ASSERT_FALSE(devices.empty());
  for (const Json& device : devices) {
    if (!device["problem"].is_null()) continue;
    const Arguments run{"run", "--pattern", "glider", "--device"};
    EXPECT_EQ(
        json_of(run + Arguments{device["number"].dump(), "--backend", device["backend"]})["device"],
        device["device"]);
    EXPECT_EQ(json_of(run + Arguments{device["device"]})["device"], device["device"]);
  }
  for (const char* command : {"run", "bench"}) {
    expect_refusal({command, "--random", "--device", "abacus"}, 1, "golad devices");
  }
  expect_refusal({"run", "--random", "--device", "0", "--backend", "cpu"}, 2, "--device");
}

TEST(Bench, SaysWhyABackendSatOut) {
  EXPECT_TRUE(mentions(golad({"bench", "--size", "4096x4096", "-n", "1300"}).out,
                       "reference  not run: too slow"));
}

}  // namespace
}  // namespace golad
