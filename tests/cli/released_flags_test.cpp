// Commands may gain flags, but none goes, and none starts or stops taking a value.

#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "tests/support/released.h"

namespace golad {
namespace {

/// From lines such as "  -o,--output FILE   Save it", spelled as in released-flags.txt.
std::set<std::string> flags_in_help(const std::string& help) {
  std::set<std::string> flags;
  std::istringstream lines(help);
  for (std::string line; std::getline(lines, line);) {
    if (line.find_first_not_of(' ') != 2) continue;
    std::istringstream words(line.substr(0, line.find("  ", 2)));
    std::string names;
    std::string next;
    words >> names >> next;
    // "Excludes:" and "Needs:" are not the names of values.
    const bool takes_value = names.starts_with('-') && !next.empty() && !next.ends_with(':');
    std::istringstream list(names);
    for (std::string name; std::getline(list, name, ',');) {
      flags.insert(takes_value ? name + '=' : name);
    }
  }
  return flags;
}

TEST(ReleasedFlags, EveryCommandStillHasThem) {
  for (const Promise& promise : read_promises("released-flags.txt")) {
    const Outcome help = run_program(promise.command() + Arguments{"--help"});
    EXPECT_EQ(help.status, 0) << promise.subject << ": " << help.err;
    // An unknown command gets the help of the one above it.
    EXPECT_NE(help.out.find("Usage: " + promise.subject + " ["), std::string::npos)
        << promise.subject << " is gone";
    const std::set<std::string> flags = flags_in_help(help.out);
    for (const std::string& flag : promise.items) {
      EXPECT_TRUE(flags.contains(flag)) << promise.subject << " has lost " << flag;
    }
  }
}

TEST(ReleasedFlags, ThoseThatHelpLeavesOutStillWork) {
  EXPECT_TRUE(run_program(golad_with({"--manual-page"})).out.starts_with(".TH GOLAD 1"));
  EXPECT_EQ(run_program(golad_with({"--complete", "verif"})).out, "verify\n");
}

}  // namespace
}  // namespace golad
