#include "core/base/random.h"
#include "core/formats/save.h"
#include "core/io/text.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {
namespace {

TEST(PatternNotes, AreReadFromEveryFormat) {
  const Notes notes{"Blinker", "John Conway", {"The smallest.", "", "  ooo"}};
  for (const char* text : {
           "#CXRLE Gen=1\n#N Blinker\n#O John Conway\n#P 1 1\n#C The smallest.\n#C\nx = 3, y = 1\n"
           "3o!\n#c   ooo",
           "!Name: Blinker\r\n!Author:John Conway\r\n!\r\n!The smallest.\r\n!\r\n!   ooo\r\nOOO",
           "#Life 1.05\n#N Blinker\n#O John Conway\n#D The smallest.\n#D\n#D   ooo\n#N\n#P 0 "
           "0\n***",
           "#Life 1.06\n#N Blinker\n#O John Conway\n# The smallest.\n#\n#D   ooo\n0 0",
           "[M2] (golly)\n#R B3/S23\n#N Blinker\n#O John Conway\n#C The smallest.\n#C\n#C   "
           "ooo\n***$",
       }) {
    EXPECT_EQ(open_text(text).notes(), notes) << text;
  }
}

TEST(PatternNotes, StayTextThroughEverySave) {
  const std::array<std::string, 14> pieces{"x = 1, y = 1",
                                           "!",
                                           "#",
                                           "GOLAD 1 rule=B2/S",
                                           "XRLE Gen=5",
                                           "r 23/36",
                                           "Name: ",
                                           "3o$",
                                           " .",
                                           "\u00e9",
                                           "\u20ac",
                                           "[/code]",
                                           "R",
                                           std::string(5000, 'o')};
  const TempFolder folder;
  Random random(1);
  const auto text = [&] {
    std::string joined;
    for (int count = 0; count < 3; ++count) joined += pieces[random.between(0, pieces.size() - 1)];
    return std::string(trimmed(joined));
  };
  for (int trial = 0; trial < 40; ++trial) {
    const Pattern world{board_of(".A/B."), {}, {}, {text(), text(), {text(), "", text()}}};
    for (const char* name : {"a.rle", "a.cells"}) {
      save_pattern(folder / name, world);
      const OpenedPattern again = open_pattern(TextReader(folder / name));
      EXPECT_EQ(again.notes(), world.notes());
      EXPECT_EQ(again.board(), world.board());
      EXPECT_EQ(again.automaton(), world.automaton());
      EXPECT_EQ(again.generation().number(), 0);
    }
  }
}

TEST(PatternNotes, AreUtf8OrElseWindows1252WhereverTheFileIsCutIntoPieces) {
  for (std::size_t length = (1 << 16) - 20; length < (1 << 16); ++length) {
    const std::string start(length, 'a');
    EXPECT_EQ(open_text("#N " + start + "😀\x93\xe9é\x94\xff\n3o!").notes().name, start + "😀“éé”ÿ");
  }
  EXPECT_TRUE(
      mentions(complaint([] { return open_text("x = 3, y = 1\n3o\xe9"); }), "unexpected \"é\""));
}

TEST(PatternNotes, PastTheirLimitAreDroppedWithAWarning) {
  const OpenedPattern world = open_text("#O Me\n#C " + std::string(2 << 20, 'a') + "\n3o!");
  EXPECT_EQ(world.notes(), (Notes{"", "Me", {}}));
  ASSERT_EQ(world.warnings.size(), 1);
  EXPECT_TRUE(mentions(world.warnings[0], "first MiB"));
}

TEST(PrintableText, EscapesOnlyWhatCouldSteerATerminal) {
  EXPECT_EQ(printable("a\033[2J\u009b\u202e\x7f"), R"(a\x1b[2J\x9b\u202e\x7f)");
  EXPECT_EQ(printable("Gl\xe9ider gun"), R"(Gl\xe9ider gun)");
  EXPECT_EQ(printable("caf\xe9"), R"(caf\xe9)");
  const std::string plain = "\"Caf\u00e9\" isn't C:\\\u6ed1\u7fd4\u673a\\";
  EXPECT_EQ(printable(plain), plain);
}

TEST(PrintableText, HidesNoControlBehindBrokenBytes) {
  constexpr std::string_view kBytes = "a\\\"\x1b\x9b\xc2\xe2\x80\xae\xf0\xff";
  Random random(1);
  for (int trial = 0; trial < 5000; ++trial) {
    std::string text;
    for (int count = 0; count <= trial % 8; ++count)
      text += kBytes[random.between(0, kBytes.size() - 1)];
    const std::string shown = printable(text);
    for (const char* control : {"\x1b", "\u009b", "\u202e"})
      ASSERT_EQ(shown.find(control), std::string::npos) << in_quotes(text);
    ASSERT_EQ(printable(shown), shown);
  }
}

}  // namespace
}  // namespace golad
