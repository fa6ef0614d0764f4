// Input past the limits of docs/limits.md, and saves that go wrong.

#include <fmt/core.h>

#include <csignal>

#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {
namespace {

class Limits : public testing::Test {
 protected:
  static void expect_refusal(const Arguments& arguments, std::string_view cause) {
    const Outcome outcome = run_program(golad_with(arguments));
    EXPECT_EQ(outcome.status, 2) << outcome.err;
    EXPECT_TRUE(mentions(outcome.err, cause));
  }

  /// A file of what a line of the shell prints.
  std::string made_by(const std::string& command) {
    EXPECT_EQ(run_program({"sh", "-c", command + R"( > "$0")", folder / "made"}).status, 0);
    return folder / "made";
  }

  TempFolder folder;
};

TEST_F(Limits, PatternsPastThemAreRefused) {
  std::string deep = "[M2]\n*$\n";
  for (int level = 4; level <= 63; ++level)
    deep += fmt::format("{0} {1} {1} {1} {1}\n", level, level - 3);
  for (const auto& [text, cause] : std::initializer_list<std::array<std::string, 2>>{
           {"99999999999999999999o!", "longer than any board"},
           {"o999999999$99999999999o!", "at most 1e10"},
           {"x = 3, y = 1, rule = B3/S23:T999999999\n3o!", "too large for memory"},
           {"#Life 1.06\n0 0\n9999999999999999999 0\n", "between -2^60 and 2^60"},
           {"#Life 1.06\n0 0\n1 1" + std::string(5000, ' ') + "7\n", "over 4,096 characters"},
           {deep, "from 1 to 62"}}) {
    expect_refusal({"run", folder.write("pattern", text)}, cause);
  }
  const std::string vast = folder.write("vast", deep.substr(0, deep.find("\n41 ")));
  expect_refusal({"run", vast, "--edges", "dead"}, "too large for memory");
  expect_refusal({"run", vast, "--edges", "none", "--backend", "cpu"}, "hashlife needs no board");
}

TEST_F(Limits, ABombIsRefusedButOurOwnEmptiestFileIsNot) {
  expect_refusal({"run", made_by("head -c 30000000 /dev/zero | tr '\\0' ' ' | gzip")},
                 "unpacks to");
  const std::string empty = folder / "empty.cells.gz";
  ASSERT_EQ(run_program(golad_with({"run", "--pattern", "glider", "--size", "5000", "-n", "0", "-o",
                                    empty}))
                .status,
            0);
  EXPECT_TRUE(
      mentions(run_program(golad_with({"run", empty, "-n", "0", "--json"})).out, R"("total":5)"));
}

TEST_F(Limits, EndlessListsAreRefused) {
  expect_refusal({"run", made_by("(echo '[M2]'; yes '*$' | head -n 20000001)")},
                 "20,000,000 nodes");
}

TEST_F(Limits, AGameStopsAtTheLastTurnThatItsRecordCanOpenWith) {
  if (kIsSanitized) GTEST_SKIP() << "a sanitizer needs more memory";
  const auto in_little_memory = [](const Arguments& arguments) {
    return run_program(Arguments{"sh", "-c", R"(ulimit -d 40000; exec "$0" "$@")"} +
                       golad_with(arguments + Arguments{"--threads", "1", "--json"}));
  };
  const auto record = [&](const std::string& turns) {
    return made_by(
        "(printf 'GOLAD game 1\\nsize 5x2\\npattern\\nx = 5, y = 2\\n2A.2B$2A.2B!\\n'; "
        "yes turn pass | head -n " +
        turns + "; echo end)");
  };
  const std::string saved = folder / "saved.golad";
  ASSERT_EQ(in_little_memory({"play", record("39999"), "--moves", "pass", "-o", saved}).status, 0);
  const Outcome one_more = in_little_memory({"play", saved, "--moves", "pass", "-o", saved});
  EXPECT_EQ(one_more.status, 2);
  EXPECT_TRUE(mentions(one_more.err, "at most 40,000 turns"));
  EXPECT_TRUE(mentions(in_little_memory({"play", saved}).out, R"("turns":40000,)"));
  EXPECT_TRUE(mentions(in_little_memory({"play", record("40001")}).err, "at most 40,000 turns"));
}

class Saving : public testing::Test {
 protected:
  /// Signals a run while it is replacing the old file.
  Outcome signal_during_save(int signal) {
    Process run(golad_with({"run", "--random", "--size", "16384", "-n", "0", "-o", path}));
    EXPECT_TRUE(eventually([&] { return size_of_draft() > 0; }));
    run.signal(signal);
    return run.wait();
  }

  [[nodiscard]] std::uintmax_t size_of_draft() const {
    for (const auto& file : std::filesystem::directory_iterator(folder.path())) {
      std::error_code gone;
      const std::uintmax_t size = file.file_size(gone);
      if (file.path() != path && !gone) return size;
    }
    return 0;
  }

  TempFolder folder;
  const std::string path = folder.write("a.rle", "old");
};

TEST_F(Saving, CtrlCLeavesOnlyTheOldFile) {
  EXPECT_EQ(signal_during_save(SIGINT).status, 130);
  EXPECT_EQ(read_file(path), "old");
  EXPECT_EQ(folder.file_count(), 1);
}

TEST_F(Saving, AKillLeavesTheOldFileAndADraftThatTheNextSaveClears) {
  EXPECT_EQ(signal_during_save(SIGKILL).status, 128 + SIGKILL);
  EXPECT_EQ(read_file(path), "old");
  EXPECT_EQ(folder.file_count(), 2);
  run_program(golad_with({"run", "--pattern", "glider", "-o", path}));
  EXPECT_EQ(folder.file_count(), 1);
}

TEST_F(Saving, AClosedPipeDoesNotLoseTheResult) {
  // The reader has gone before the run has anything to say.
  run_program(Arguments{"sh", "-c", R"((sleep 0.2; exec "$0" "$@") 2>&1 | true)"} +
              golad_with({"run", "--pattern", "glider", "-n", "2000", "-o", path}));
  EXPECT_TRUE(mentions(read_file(path), "Gen=2000"));
  EXPECT_EQ(folder.file_count(), 1);
}

}  // namespace
}  // namespace golad
