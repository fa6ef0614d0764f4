#include <gtest/gtest.h>

#include <algorithm>

#include "tests/cli/json_of.h"
#include "tests/cli/with_input.h"

namespace golad {
namespace {

/// A win in two turns.
const Arguments kSecondPuzzle{"puzzle", "--number", "2"};

TEST(PuzzleCommand, TheRecordAndTheSolutionPlayToAWin) {
  const Json puzzle = json_of(kSecondPuzzle);
  std::string moves;
  for (const Json& turn : puzzle["solution"]) moves += turn.get<std::string>() + ';';
  const TempFolder folder;
  const std::string file = folder.write("puzzle.golad", puzzle["record"]);
  EXPECT_EQ(json_of({"play", file, "--moves", moves})["result"], "red");
}

TEST(PuzzleCommand, ChoosesByDateAndTheme) {
  const auto on = [](const std::string& date) { return json_of({"puzzle", "--date", date}); };
  EXPECT_NE(on("2028-02-28")["number"], on("2028-02-29")["number"]);
  const Json themes = json_of({"puzzle", "--theme", "rescue"})["themes"];
  EXPECT_EQ(std::count(themes.begin(), themes.end(), "rescue"), 1);
  // At any moment, these two zones have different dates.
  const auto today_in = [](const std::string& zone) {
    return run_program(Arguments{"env", "TZ=" + zone} + golad_with({"puzzle", "--json"})).out;
  };
  EXPECT_NE(today_in("WWW12"), today_in("EEE-14"));
}

TEST(PuzzleCommand, JudgesMoves) {
  const Json solution = json_of(kSecondPuzzle)["solution"];
  const auto after = [](const std::string& moves) {
    return json_of(kSecondPuzzle + Arguments{"--moves", moves});
  };
  const std::string first = solution[0];
  EXPECT_EQ(after(first)["verdict"], "right");
  const Json solved = after(first + ';' + solution[2].get<std::string>());
  EXPECT_EQ(solved["verdict"], "solved");
  EXPECT_EQ(solved["played"], solution);
  const Json wrong = after("pass;" + first);
  EXPECT_EQ(wrong["verdict"], "wrong");
  EXPECT_FALSE(wrong["answer"].empty());
}

TEST(PuzzleCommand, KeepsTheSolutionBackAndTakesBackAWrongTurn) {
  const std::vector<std::string> solution = json_of(kSecondPuzzle)["solution"];
  const std::string tried = with_input("pass\nkill 9,9\n", kSecondPuzzle).out;
  EXPECT_NE(tried.find("taken back"), std::string::npos) << tried;
  EXPECT_NE(tried.find("off the board"), std::string::npos) << tried;
  EXPECT_EQ(with_input("", kSecondPuzzle).out.find(solution[0]), std::string::npos);
  const std::string solved =
      with_input("pass\n" + solution[0] + "\nhint\n" + solution[2] + '\n', kSecondPuzzle).out;
  EXPECT_NE(solved.find("Solved."), std::string::npos) << solved;
}

TEST(PuzzleCommand, MinesAFileThatItOpens) {
  const TempFolder folder;
  const std::string file = folder / "my.puzzles";
  const Json mined = json_of({"puzzle", "--mine", "2", "--seed", "5", "--output", file});
  ASSERT_EQ(mined.size(), 2);
  EXPECT_EQ(json_of({"puzzle", "--file", file, "--list"}), mined);
  EXPECT_NE(mined[1], json_of(kSecondPuzzle));
}

TEST(PuzzleCommand, RefusesBadInput) {
  for (const Arguments& wrong : {Arguments{"--number", "0"},
                                 {"--number", "1e6"},
                                 {"--date", "2027-02-29"},
                                 {"--theme", "fork"},
                                 {"--number", "2", "--moves", "kill 9,9"},
                                 {"--number", "2", "--list"},
                                 {"--output", "unasked.puzzles"},
                                 {"--file", GOLAD_SAMPLES "/board-v1.rle"}}) {
    const Outcome outcome = run_program(golad_with(Arguments{"puzzle", "--json"} + wrong));
    EXPECT_EQ(outcome.status, 2) << wrong[1];
    EXPECT_EQ(outcome.out, "");
  }
}

}  // namespace
}  // namespace golad
