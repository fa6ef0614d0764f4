// The product as it is once installed, away from the checkout and the build.

#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {
namespace {

class Installed : public testing::Test {
 protected:
  void SetUp() override { succeed({"cmake", "--install", GOLAD_BUILD, "--prefix", prefix.path()}); }

  /// Gives what it printed.
  static std::string succeed(const Arguments& command) {
    const Outcome outcome = run_program(command);
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    return outcome.out;
  }

  /// What bash would offer at the end of the line, between spaces.
  [[nodiscard]] std::string offers(const Arguments& words) const {
    constexpr const char* kScript = R"(source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _golad "$1" "${@: -1}"; printf %s "${COMPREPLY[*]}")";
    return succeed(Arguments{"bash", "-c", kScript,
                             prefix / "share/bash-completion/completions/golad",
                             prefix / "bin/golad"} +
                   words);
  }

  TempFolder prefix;
};

TEST_F(Installed, TheExampleFindsTheLibraryAndStepsABoard) {
  const std::string sanitizers = GOLAD_SANITIZE;
  const TempFolder build;
  succeed({"cmake", "-G", "Ninja", "-S", prefix / "share/doc/golad/examples/step", "-B",
           build.path(), "-DCMAKE_PREFIX_PATH=" + prefix.path(),
           std::string("-DCMAKE_CXX_COMPILER=" GOLAD_COMPILER),
           "-DCMAKE_CXX_FLAGS=" + (sanitizers.empty() ? "" : "-fsanitize=" + sanitizers)});
  succeed({"cmake", "--build", build.path()});
  // The R-pentomino is known to settle then with 116 cells, six gliders among them.
  EXPECT_EQ(succeed({build / "step"}), "116 cells in generation 1103\n");
}

TEST_F(Installed, TheProgramRunsAndHasAManualPage) {
  EXPECT_TRUE(mentions(succeed({prefix / "bin/golad", "run", "--pattern", "glider", "--json"}),
                       R"("total":5)"));
  const std::string page = succeed({"gzip", "-dc", prefix / "share/man/man1/golad.1.gz"});
  EXPECT_TRUE(mentions(page, R"(.SS "golad solve twelve\-janggi")"));
  EXPECT_TRUE(mentions(page, R"(\fB\-n\fR, \fB\-\-generations\fR \fIN\fR)"));
}

TEST_F(Installed, BashCompletesCommandsOptionsAndValues) {
  EXPECT_EQ(offers({"b"}), "bench bot");
  EXPECT_EQ(offers({"solve", "t"}), "thirty-one twelve-janggi");
  EXPECT_EQ(offers({"run", "a.rle", "--gen"}), "--generations");
  EXPECT_EQ(offers({"run", "--edges", ""}), "dead wrap none");
  EXPECT_EQ(offers({"run", "--backend", "=", "c"}), "cpu cuda");
  EXPECT_EQ(offers({"play", "--seats", "human,e"}), "human,expert");
  EXPECT_EQ(offers({"run", "--json", ""}), "");
}

}  // namespace
}  // namespace golad
