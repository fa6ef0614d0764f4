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

TEST(CutFiles, OfOurOtherFormatsAreRefusedOrWhole) {
  for (const char* name : {"/evaluation-v1.weights", "/evaluation-v2.weights"})
    expect_each_cut_refused_or_whole(read_file(std::string(GOLAD_SAMPLES) + name),
                                     ai::read_weights);
  expect_each_cut_refused_or_whole(read_file(GOLAD_SAMPLES "/study-v2.study"), study::read_journal);
  expect_each_cut_refused_or_whole(
      read_file(GOLAD_SAMPLES "/game-v1-pattern.golad"),
      [](TextReader cut) { return read_record(std::move(cut)).turns; });
}

TEST(CutFiles, OfOtherProgramsOpenWithAWarningIfTheyMayBeWhole) {
  const std::string mcell = "#MCell 4.20\n#GAME Life\n#RULE 23/3\n";
  for (const std::string& text : std::vector<std::string>{
           "x = 3, y = 3\nbo$2bo$", "x = 3, y = 3\nbo$2bo$3o\n", "bo$2bo$2o", "x = 3, y = 1\n",
           "[M2]\n#R B3/S23\n", mcell, mcell + "#L .A$..A$AA",
           mcell + "#L " + std::string(70, 'A') + '\n'}) {
    const OpenedPattern world = open_text(text);
    ASSERT_EQ(world.warnings.size(), 1) << text;
    EXPECT_TRUE(mentions(world.warnings[0], "test: it may be cut short"));
  }
  EXPECT_TRUE(open_text(mcell + "#L .A$..A$AAA\n").warnings.empty());
}

TEST(CutFiles, OfOtherProgramsAndEarlierReleasesAreRefusedIfTheyCannotBeWhole) {
  for (const char* text :
       {"#CXRLE Pos=-1,-1 Gen=4\nx = 3, y = 3\nbo$2bo$2o", "[M2] (golly 3.3)\n",
        "[M2]\n*$\n**$\n4 1 0 0 0\n", "[M2] (GOLAD)\n#R B3/S23\n*$\n4 1 0 0 0\n",
        "[M2]\n#FRAMES 2 0 2^0\n*$\n#FRAME 0 1\n", "!GOLAD 1 rule=B3/S23:P2,2\nOO\nO"})
    EXPECT_TRUE(mentions(complaint([&] { return open_text(text); }), "cut short")) << text;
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
