// What the commands say of the files that they open, and what they keep when a save goes wrong.

#include <csignal>

#include "core/game/record.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {
namespace {

class CommandFiles : public testing::Test {
 protected:
  /// Runs a line of the shell in the folder, where "$@" is the program with `arguments`.
  [[nodiscard]] Arguments shell(const std::string& line, const Arguments& arguments) const {
    return Arguments{"sh", "-c", R"(cd "$0"; )" + line, folder.path()} + golad_with(arguments);
  }

  [[nodiscard]] Outcome run(const Arguments& arguments) const {
    return run_program(shell(R"(exec "$@")", arguments));
  }

  /// No file can grow past `blocks` of 512 bytes. The output goes through a pipe, which can.
  [[nodiscard]] std::string on_full_disk(int blocks, const Arguments& arguments) const {
    return run_program(shell("(ulimit -f " + std::to_string(blocks) +
                                 R"(; "$@"; echo "status $?") 2>&1 | cat)",
                             arguments))
        .out;
  }

  [[nodiscard]] std::size_t turns_in(const std::string& name) const {
    return std::filesystem::exists(folder / name)
               ? read_record(TextReader(folder / name)).turns.size()
               : 0;
  }

  TempFolder folder;
};

TEST_F(CommandFiles, EachTellsAReadersWarningOnce) {
  folder.write("a.rle", "x = 4, y = 2\n2A$2.2B!\nx = 1, y = 1\no!");
  for (const Arguments& command : {Arguments{"run", "a.rle", "-n", "0"},
                                   {"play", "a.rle"},
                                   {"solve", "golad", "a.rle", "--no-cache"},
                                   {"bench", "a.rle", "-n", "1", "--backend", "cpu"}}) {
    const Outcome outcome = run(command + Arguments{"--json"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_TRUE(mentions(outcome.err, "golad: warning: a.rle: it holds several patterns"));
    EXPECT_EQ(outcome.err.find("several"), outcome.err.rfind("several"));
  }
}

TEST_F(CommandFiles, ACreditSurvivesRunsAndGames) {
  folder.write("a.rle", "#N Two blocks\n#O Ann\n#C Wow!\nx = 5, y = 2\n2A.2B$2A.2B!");
  EXPECT_EQ(run({"run", "a.rle", "-n", "1", "-o", "b.cells"}).err, "");
  EXPECT_EQ(run({"play", "b.cells", "--moves", "pass", "-o", "c.golad"}).status, 0);
  EXPECT_EQ(run({"play", "c.golad", "--json", "-o", "d.rle"}).status, 0);
  EXPECT_TRUE(mentions(read_file(folder / "d.rle"), "\n#N Two blocks\n#O Ann\n#C Wow!\nx = "));
}

TEST_F(CommandFiles, MovesAreReadAsWindowsSavesThem) {
  using namespace std::string_literals;
  for (const std::string& moves :
       {"\xef\xbb\xbfpass\r\npass"s, "\xff\xfep\0a\0s\0s\0\r\0\n\0p\0a\0s\0s\0"s}) {
    folder.write("input", moves);
    std::filesystem::remove(folder / "a.golad");
    run_program(shell(R"(exec "$@" < input)", {"play", "--seed", "1", "-o", "a.golad"}));
    EXPECT_EQ(turns_in("a.golad"), 2);
  }
}

TEST_F(CommandFiles, AFileAloneGoesToTheViewer) {
  folder.write("a.rle", "x = 1, y = 1\n?!");
  EXPECT_EQ(run({"a.rle"}).err, run({"view", "a.rle"}).err);
  EXPECT_TRUE(mentions(run({"a.rle"}).err, "a.rle:2"));
}

TEST_F(CommandFiles, ATerminalShowsTheCredit) {
  if (!is_installed("script")) GTEST_SKIP() << "script is not installed";
  folder.write("a.rle", "#N Blinker\n#O John Conway\n3o!");
  const Outcome outcome =
      run_program(shell(R"(script -qc "'$1' run a.rle" /dev/null < /dev/null)", {}));
  EXPECT_TRUE(mentions(outcome.out, "Blinker, by John Conway"));
}

TEST_F(CommandFiles, AFailedCheckpointCostsNeitherTheOutputNorTheReport) {
  // The checkpoint has a line for each band of rows, and the RLE only the glider.
  const std::string failed =
      on_full_disk(1, {"run", "--pattern", "glider", "--size", "30000", "-n", "8", "--checkpoint",
                       "a.checkpoint", "--checkpoint-every", "0", "-o", "a.rle", "--json"});
  EXPECT_TRUE(mentions(failed, "cannot write a.checkpoint"));
  EXPECT_TRUE(mentions(failed, R"("generation":8,)"));
  EXPECT_TRUE(mentions(failed, "status 1"));
  EXPECT_TRUE(mentions(read_file(folder / "a.rle"), "Gen=8"));
  EXPECT_EQ(folder.file_count(), 1);
}

TEST_F(CommandFiles, AFailedSaveStillLeavesTheReport) {
  for (const auto& [command, report] : std::initializer_list<std::pair<Arguments, const char*>>{
           {{"run", "--pattern", "glider", "-o", "a.rle"}, "population  5"},
           {{"train", "--rounds", "1", "--games", "1", "--nodes", "50", "-o", "a"}, "\nbias "},
           {{"study", "--games", "2", "--level", "greedy", "--resume", "a", "--csv", "b"}, "10x10"},
           {{"play", "--moves", "pass", "--json", "-o", "a.golad"}, R"("turns":1,)"},
           {{"solve", "nim", "1,2", "--no-cache", "--graph", "a.dot", "--json"}, R"("game":)"}}) {
    const std::string out = on_full_disk(0, command);
    EXPECT_TRUE(mentions(out, report));
    EXPECT_TRUE(mentions(out, "cannot write a"));
    EXPECT_TRUE(mentions(out, "status 1"));
  }
  EXPECT_EQ(folder.file_count(), 0);
}

TEST_F(CommandFiles, AStudyWritesEveryFileThatItCan) {
  const std::string out = on_full_disk(1, {"study", "--games", "2", "--level", "greedy", "--plot",
                                           "a.svg", "--csv", "a.csv", "--resume", "a.study"});
  EXPECT_TRUE(mentions(out, "cannot write a.svg"));
  EXPECT_TRUE(mentions(out, "10x10"));
  EXPECT_EQ(folder.file_count(), 2);
}

TEST_F(CommandFiles, AKilledTerminalHasSavedEveryTurn) {
  // The input stays open, as a person's does.
  Process game(shell(R"(mkfifo in; exec 3<> in; printf 'pass\npass\npass\n' >&3; exec "$@" <&3)",
                     {"play", "--seed", "1", "-o", "a.golad"}));
  ASSERT_TRUE(eventually([&] { return game.out().find("Turn 4") != std::string::npos; }));
  EXPECT_TRUE(eventually([&] { return turns_in("a.golad") == 3; }));
  game.signal(SIGKILL);
  EXPECT_EQ(game.wait().status, 128 + SIGKILL);
  EXPECT_EQ(turns_in("a.golad"), 3);
}

TEST_F(CommandFiles, AScriptedGameIsSavedWhileTheAiPlays) {
  const Process game(
      shell(R"(exec "$@")", {"play", "--preset", "riddles", "--seats", "greedy,master", "--nodes",
                             "1000000000000", "--json", "-o", "a.golad"}));
  EXPECT_TRUE(eventually([&] { return turns_in("a.golad") == 1; }));
}

TEST_F(CommandFiles, ANameCannotSteerTheTerminal) {
  const std::string name = "a\033[2J\u009b\u202e";
  const std::string shown = R"(a\x1b[2J\x9b\u202e)";
  EXPECT_TRUE(mentions(run({"run", name}).err, shown + ": No such file"));
  folder.write("input", "save " + name + ".golad\nsave " + name + "/b.golad\n");
  const std::string out = run_program(shell(R"(exec "$@" < input)", {"play"})).out;
  EXPECT_TRUE(mentions(out, "Saved " + shown + ".golad."));
  EXPECT_TRUE(mentions(out, "Cannot write " + shown + "/b.golad"));
}

}  // namespace
}  // namespace golad
