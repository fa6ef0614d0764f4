#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {
namespace {

TEST(Threads, FewerAreUsedWhereTheirStacksWouldNotFit) {
  if (kIsSanitized) GTEST_SKIP() << "a sanitizer reserves more addresses than that";
  const Arguments soup{"run", "--random", "--size", "8192", "-n", "64", "--backend", "cpu"};
  const Outcome limited =
      run_program(Arguments{"sh", "-c", R"(ulimit -v 4000000; exec "$@")", "-"} +
                  golad_with(soup + Arguments{"--threads", "512"}));
  EXPECT_EQ(limited.status, 0) << limited.err;
  EXPECT_TRUE(mentions(limited.out, ", 13 threads)"));
  const std::string free = run_program(golad_with(soup)).out;
  EXPECT_TRUE(mentions(limited.out, free.substr(0, free.find("backend"))));
}

}  // namespace
}  // namespace golad
