#include "core/stepping/reference_stepper.h"
#include "tests/support/boards.h"
#include "tests/support/stepper_checks.h"

namespace golad {
namespace {

std::string next(std::string_view rows, const char* rule, int colors) {
  return text_of(stepped(board_of(rows, colors), {parse_rule(rule).rule}, 1));
}

TEST(Reference, TheMostFrequentColorWinsABirth) {
  EXPECT_EQ(next(".../ABB/...", "Life", 2), ".B./.B./.B.");
  EXPECT_EQ(next("ABC/C.D/...", "B5/S", 4), ".../.C./...");
}

TEST(Reference, GrayCountsButDoesNotVote) {
  EXPECT_EQ(next(".../EEA/...", "Life", 2), ".A./.E./.A.");
  EXPECT_EQ(next(".../AEB/...", "Life", 2), ".E./.E./.E.");
  EXPECT_EQ(next(".../EEE/...", "Life", 2), ".E./.E./.E.");
}

TEST(Reference, QuadLifeGivesTheFourthColor) {
  EXPECT_EQ(next(".../ACD/...", "Life", 4), ".E./.C./.E.");
  EXPECT_EQ(next(".../ACD/...", "QuadLife", 4), ".B./.C./.B.");
  EXPECT_EQ(next(".../ACE/...", "QuadLife", 4), ".E./.C./.E.");
}

TEST(Reference, OneColorHasNoGray) {
  EXPECT_EQ(next("../..", "B0/S", 1), "AA/AA");
  EXPECT_EQ(next("../..", "B0/S", 2), "EE/EE");
}

TEST(Reference, OnTheSmallestTorusACellIsAllItsOwnNeighbors) {
  EXPECT_EQ(text_of(stepped(board_of("B"), {parse_rule("B/S8").rule, Edges::Wrap}, 1)), "B");
  EXPECT_EQ(text_of(stepped(board_of("B"), {parse_rule("B/S8").rule, Edges::Dead}, 1)), ".");
}

TEST(Reference, MatchesTheRecordedBoards) { check_recorded_boards(*make_reference_stepper()); }

}  // namespace
}  // namespace golad
