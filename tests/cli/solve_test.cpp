#include <algorithm>

#include "tests/cli/json_of.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {
namespace {

/// Runs `golad solve` with a cache of its own.
class Solve : public testing::Test {
 protected:
  [[nodiscard]] Outcome run(const Arguments& arguments, const std::string& input = "") const {
    return run_program(Arguments{"sh", "-c", R"(exec env "$@" <"$0")",
                                 folder_.write("input", input),
                                 "XDG_CACHE_HOME=" + folder_.path()} +
                       golad_with(Arguments{"solve"} + arguments));
  }

  [[nodiscard]] Json json(const Arguments& arguments) const {
    const Outcome outcome = run(arguments + Arguments{"--json"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return Json::parse(outcome.out);
  }

  [[nodiscard]] std::filesystem::path only_cached_file() const {
    return std::filesystem::directory_iterator(folder_ / "golad")->path();
  }

  TempFolder folder_;
};

TEST_F(Solve, EveryGameHasAnExample) {
  for (const char* game : {"thirty-one", "nim", "golad", "dobutsu", "twelve-janggi"}) {
    EXPECT_TRUE(mentions(run({game, "--help"}).out, std::string("  golad solve ") + game));
  }
}

TEST_F(Solve, ThirtyOneHasAStrategyInWordsAndAGraph) {
  const Outcome outcome = run({"thirty-one", "--graph", folder_ / "counts.dot", "--check"});
  EXPECT_TRUE(mentions(outcome.out, "stop at 2, 6, 10, … 30."));
  const std::string dot = read_file(folder_ / "counts.dot");
  EXPECT_TRUE(mentions(dot, R"(30 [label="30\nloss in 1 ply")"));
  EXPECT_TRUE(mentions(dot, "  0 -> 1\n  0 -> 2 [color=black"));

  const Json drawn = json({"thirty-one", "--pass"});
  EXPECT_EQ(drawn["value"], "draw");
  EXPECT_TRUE(drawn["plies"].is_null());
  EXPECT_EQ(json({"thirty-one", "--moves", "1 2 3"})["best"], Json::array({"stop at 6"}));
}

TEST_F(Solve, NimNamesTheHeapsAsTheyWereGiven) {
  const Json answer = json({"nim", "5", "3", "4"});
  EXPECT_EQ(answer["value"], "win");
  EXPECT_EQ(answer["best"], Json::array({"take 2 from heap 2"}));
  EXPECT_EQ(answer["line"].size(), answer["plies"]);
  EXPECT_EQ(answer["positions"], 48);
  EXPECT_EQ(json({"nim", "1,1,1", "--misere"})["value"], "loss");
  EXPECT_EQ(json({"nim", "0"})["plies"], 0);
}

TEST_F(Solve, CountsTheMirroredStartsByEitherMethod) {
  for (const char* method : {"table", "search"}) {
    EXPECT_EQ(json({"golad", "--size", "3x3", "--method", method}),
              Json::parse(R"({"starts":80, "first_wins":56, "draws":24, "second_wins":0})"));
    EXPECT_EQ(json({"golad", "--size", "4x3", "--preset", "web", "--method", method, "--check"}),
              Json::parse(R"({"starts":728, "first_wins":442, "draws":286, "second_wins":0})"));
  }
}

TEST_F(Solve, ItsBestLineWinsInPlay) {
  const std::string start = folder_.write("start.rle", "x = 5, y = 4\n.3A$2B.2B$2A.2A$.3B!\n");
  const Json answer = json({"golad", start, "--preset", "web"});
  ASSERT_EQ(answer["value"], "loss");
  EXPECT_EQ(json({"golad", "--position", answer["position"]})["moves"], answer["moves"]);

  std::string moves;
  for (const std::string move : answer["line"]) moves += move + ';';
  const Arguments play = golad_with({"play", start, "--preset", "web", "--json", "--moves"});
  const Json end = Json::parse(run_program(play + Arguments{moves}).out);
  EXPECT_EQ(end["result"], "blue");
  EXPECT_EQ(end["turns"], answer["plies"]);

  run_program(play + Arguments{answer["line"][0], "--output", folder_ / "game.golad"});
  EXPECT_EQ(json({"golad", folder_ / "game.golad"})["plies"], answer["plies"].get<int>() - 1);
}

TEST_F(Solve, CountsOnlyWhatTheStartLeadsTo) {
  const Json answer = json({"dobutsu", "--position", ".l./.../.C./.L. second"});
  const Json& table = answer["table"];
  int sum = 0;
  for (const char* kind : {"final", "wins", "losses", "draws"}) sum += table[kind].get<int>();
  EXPECT_EQ(answer["positions"], sum);
  // Blundering the lion leads to moves that the table lacks.
  EXPECT_EQ(json({"dobutsu", "--position", answer["position"], "--moves", "b1b2"})["positions"],
            sum);
}

TEST_F(Solve, AnswersForPositionsThatNoTableHolds) {
  // The solver never looks past a lion that can be taken, and here the player declines to.
  const Json answer = json({"dobutsu", "--position", ".l./.C./.../.L. c", "--check"});
  EXPECT_EQ(answer["best"], Json::array({"Cb2xb1+"}));
  EXPECT_EQ(answer["moves"].size(), 6);
  EXPECT_EQ(json({"dobutsu", "--position", ".l./.C./.../.L. c", "--moves", "b2-b1"})["plies"], 0);
}

TEST_F(Solve, ADamagedCacheIsReportedAndRebuilt) {
  for (const char* method : {"table", "search"}) {
    std::filesystem::remove_all(folder_ / "golad");
    const Arguments query{"golad", "--size", "3x3", "--method", method, "--threads", "1"};
    const std::string answer = run(query).out;
    const std::filesystem::path file = only_cached_file();
    const std::string whole = read_file(file);
    const auto written = last_write_time(file);
    EXPECT_EQ(run(query).out, answer);
    EXPECT_EQ(last_write_time(file), written);

    std::string damaged = whole;
    damaged[whole.size() - 20] ^= 4;
    folder_.write("golad/" + file.filename().string(), damaged);
    EXPECT_FALSE(mentions(run(query + Arguments{"--no-cache"}).err, "damaged"));
    const Outcome rebuilt = run(query);
    EXPECT_EQ(rebuilt.out, answer);
    EXPECT_TRUE(mentions(rebuilt.err, "damaged"));
    EXPECT_EQ(read_file(file), whole);
  }
}

TEST_F(Solve, ACacheThatCannotBeWrittenCostsNoAnswer) {
  folder_.write("golad", "a file where the folder should be");
  const Outcome outcome = run({"nim", "1", "2"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(mentions(outcome.out, "wins in 3 plies"));
  EXPECT_TRUE(mentions(outcome.err, "not cached"));
}

TEST_F(Solve, ThePerfectPlayerPunishesAMistake) {
  const Outcome nim = run({"nim", "1", "2", "--play"}, "3 1\nhint\nTake 1 from heap 1\r\n");
  EXPECT_TRUE(mentions(nim.out, "\"3 1\" is not a legal move"));
  EXPECT_TRUE(mentions(nim.out, "win in 3 plies      take 1 from heap 2"));
  EXPECT_TRUE(nim.out.ends_with("The second player has won.\n"));

  EXPECT_TRUE(run({"thirty-one", "--target", "6", "--play-second"}, "2\nundo\n4\n6\n")
                  .out.ends_with("The first player has won.\n"));
  EXPECT_TRUE(run({"golad", "--position", "aa. / ... / .bb", "--play"}, "birth 1,1 1,0 0,0\n")
                  .out.ends_with("Blue (B) has won.\n"));
  EXPECT_TRUE(
      run({"twelve-janggi", "--position", ".k./.../.P./.K.", "--play"}, "b4a3\nundo\nquit\n")
          .out.find("The second player plays: K") != std::string::npos);
  EXPECT_TRUE(mentions(run({"thirty-one", "--target", "1", "--pass", "--play"}, "pass\npass\n").out,
                       "three times"));
}

TEST_F(Solve, RefusesWithOneLineThatNamesTheCause) {
  const std::vector<std::pair<Arguments, std::string>> refusals{
      {{}, "name a game"},
      {{"nim"}, "1 to 16 heaps"},
      {{"nim", "1000", "1000", "1000"}, "too large"},
      {{"nim", "20", "20", "20", "--graph", folder_ / "nim.dot"}, "500 positions"},
      {{"thirty-one", "--target", "0"}, "--target"},
      {{"thirty-one", "--moves", "2; 9"}, "move 2: \"9\" is not a legal move"},
      {{"thirty-one", "--moves", "9 9 2"}, "not a legal move"},
      {{"thirty-one", "--memory", "lots"}, "such as 500M"},
      {{"golad"}, "--size"},
      {{"golad", "--size", "1x1"}, "no start"},
      {{"golad", "--size", "100000x100000"}, "30 cells"},
      {{"golad", "--size", "4x4", "--preset", "ios"}, "bank"},
      {{"golad", "--size", "4x4", "--colors", "3"}, "two players"},
      {{"golad", "--position", "AA/B"}, "as long as the first row"},
      {{"golad", "--position", "AA/.."}, "no blue cells"},
      {{"golad", "--size", "5x4", "--method", "table", "--memory", "4M"}, "memory limit of 4 MiB"},
      {{"golad", "--size", "5x4", "--memory", "3 MiB"}, "memory limit of 3 MiB"},
      {{"golad", "--size", "6x5", "--memory", "500mb"}, "needs at least 657 MiB"},
      {{"twelve-janggi", "--memory", "0.5g"}, "memory limit of 512 MiB"},
      {{"dobutsu", "--position", "gle"}, "four ranks"}};
  for (const auto& [arguments, cause] : refusals) {
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, 2) << cause;
    EXPECT_EQ(outcome.out, "");
    // A slow machine may have shown progress first.
    const std::size_t last_line = outcome.err.rfind('\n', outcome.err.size() - 2) + 1;
    EXPECT_TRUE(mentions(outcome.err.substr(last_line), cause));
  }
}

}  // namespace
}  // namespace golad
