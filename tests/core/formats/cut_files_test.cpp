// Files that a full disk or a broken download has cut short.

#include "core/ai/evaluation/weights.h"
#include "core/game/record.h"
#include "core/study/journal.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {
namespace {

template <class Read>
void expect_each_cut_refused_or_whole(const std::string& text, Read read) {
  const auto whole = read(TextReader("whole", text));
  for (std::size_t length = 0; length < text.size(); ++length) {
    try {
      EXPECT_TRUE(read(TextReader("cut", text.substr(0, length))) == whole)
          << text.substr(0, length);
    } catch (const BadInput& refusal) {
      EXPECT_TRUE(mentions(refusal.what(), "cut:"));
    }
  }
}

TEST(CutFiles, OfOurPatternsAreRefusedOrWhole) {
  for (int trial = 0; trial < 12; ++trial) {
    const World world{.board = make_soup({1 + trial * 3, 1 + trial % 4}, 1 + trial % 3,
                                         {trial % 5 / 4.0, static_cast<std::uint64_t>(trial)}),
                      .automaton = {kLife, trial % 2 == 0 ? Edges::Wrap : Edges::Dead},
                      .notes = trial < 6 ? Notes{} : Notes{"Soup", "Me", {"Hot!"}}};
    for (const auto write : {write_rle, write_plaintext}) {
      std::string text;
      write(
          pattern_of(world), [&](std::string_view bytes) { text += bytes; }, ignore_progress);
      expect_each_cut_refused_or_whole(
          text, [](TextReader cut) { return open_pattern(std::move(cut)).board; });
    }
  }
}

TEST(CutFiles, OfOurOtherFormatsAreRefusedOrWhole) {
  for (const char* name : {"/evaluation-v1.weights", "/evaluation-v2.weights"})
    expect_each_cut_refused_or_whole(read_file(std::string(GOLAD_SAMPLES) + name),
                                     ai::read_weights);
  expect_each_cut_refused_or_whole(read_file(GOLAD_SAMPLES "/study-v2.study"), study::read_journal);
  expect_each_cut_refused_or_whole(
      read_file(GOLAD_SAMPLES "/game-v1-pattern.golad"),
      [](TextReader cut) { return read_record(std::move(cut)).turns; });
}

TEST(CutFiles, OfOtherProgramsOpenWithAWarning) {
  for (const char* text : {"x = 3, y = 3\nbo$2bo$", "x = 3, y = 3, rule = B3/S23:T3,3\nbo$2bo",
                           "x = 3, y = 1\n", "[M2]\n*$\n**$\n4 1 0 0 0\n"}) {
    const World world = open_text(text);
    ASSERT_EQ(world.warnings.size(), 1) << text;
    EXPECT_TRUE(mentions(world.warnings[0], "test: it looks cut short"));
  }
  EXPECT_TRUE(open_text("#CXRLE Pos=-1,-1 Gen=4\nx = 3, y = 3\nbo$2bo$3o").warnings.empty());
}

TEST(WeightsFile, BothVersionsHoldTheSameAndTheSecondIsWritten) {
  const std::string first = read_file(GOLAD_SAMPLES "/evaluation-v1.weights");
  std::string written;
  write_weights(ai::read_weights({"first", first}),
                [&](std::string_view bytes) { written += bytes; });
  EXPECT_EQ(written, read_file(GOLAD_SAMPLES "/evaluation-v2.weights"));
  EXPECT_EQ(ai::read_weights({"edited", first.substr(0, first.find("bias")) + "bias 1\n"}).bias, 1);
}

}  // namespace
}  // namespace golad
