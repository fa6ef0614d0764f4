#include "core/board/population.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {
namespace {

constexpr std::string_view kGlider = ".A./..A/AAA";

std::string refusal(const std::string& text, const BoardOptions& options = {}) {
  return complaint([&] { return open_on_board(text, options); });
}

BoardOptions sized(Size size) {
  BoardOptions options;
  options.size = size;
  return options;
}

TEST(Reading, AGliderAsPeopleReallySaveIt) {
  const OpenedPattern clean = open_on_board("x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
  ASSERT_EQ(live_text_of(clean.board()), kGlider);
  for (const char* text : {
           "x = 3, y = 3, rule = B3/S23\r\nbo$2bo$3o!\r\n",
           "#C old Mac\rx = 3, y = 3\rbo$2bo$3o!",
           "\ufeffx = 3, y = 3\nbo$2bo$3o!",
           "\n\n  #N Gl\351ider\n  X = 3, Y = 3, Rule = b3s23,\n  b o $ 2b o $\n\t3 o ! 2b",
           "x=3,y=3,rule=23/3\nbob$2bo$\n#C between\n3o$!",
           "x = 1, y = 1\nbo$2bo$3o!",
           "x = 0, y = 0, rule = \nbo$2bo$3o!",
           "x = 900000000, y = 900000000\nbo$2bo$3o!",
           "bo$2bo$3o!",
           "x = 3, y = 3, skip = 1, fps = 8\nbo$2bo$3o!",
           "x = 3, y = 3, h = -2, rule = B3 / S23, fps = 0.5\nbo$2bo$3o!",
           "x = 3, y = 3, rule B3/S23\nbp$2bw$qrs!",
           "! dblife\n5k10h@!\n.O\n2.O\n3O\n",
           ".x$2.y$3o!",
           "#Life 1.05\nx = 3, y = 3\nbo$2bo$3o!",
           "!Name: Glider\n!\n.O\n..O\nOOO\n",
           "\r\n!Name: Glider\r\n.*.  \r\n..*\r\n***\r\n\r\n",
           "  .o.\n  ..o\n  ooo",
           "#Life 1.05\n#D glider\n#N\n#P -1 -1\n.*\n\n..*\n#P -1 1\n***\n",
           "#P\n.*\n..*\n***",
           "#Life 1.06\n0 -1\n1 0\n-1 1\n 0\t1\n+1 1",
           "[M2] (golly 2.0)\n#R B3/S23\n$$..*$...*$.***$\n4 0 0 0 1\n",
       }) {
    const OpenedPattern world = open_on_board(text);
    EXPECT_EQ(world.board(), clean.board()) << text;
    EXPECT_EQ(world.board().colors(), 1) << text;
    EXPECT_EQ(world.automaton(), Automaton{}) << text;
    EXPECT_TRUE(world.warnings.empty()) << text;
  }
}

TEST(Reading, RleRunsAndColors) {
  EXPECT_EQ(live_text_of(open_on_board("1\n2o3$o!").board()),
            "AAAAAAAAAAAA/............/............/A...........");
  const OpenedPattern world = open_on_board("x = 6, y = 1\nA.2BCE!");
  EXPECT_EQ(live_text_of(world.board()), "A.BBCE");
  EXPECT_EQ(world.board().colors(), 3);
}

TEST(Reading, ABlankLineIsARowInPlaintext) {
  EXPECT_EQ(live_text_of(open_on_board("OO\n\n.O\n").board()), "AA/../.A");
}

TEST(Reading, CommentsThatCarryData) {
  const OpenedPattern world =
      open_on_board("#CXRLE Pos=-2,1 Gen=77\n#r 23/36:T6,5\nx = 2, y = 1\n2o!");
  EXPECT_EQ(text_of(world.board()), "....../....../....../.AA.../......");
  EXPECT_EQ(world.generation().number(), 77);
  EXPECT_EQ(world.automaton(), (Automaton{parse_rule("HighLife").rule, Edges::Wrap}));
  EXPECT_EQ(to_string(open_on_board("#Life 1.05\n#R 125/36\n*").automaton().rule), "B36/S125");
  EXPECT_EQ(open_on_board("[M2]\n#G 12\n*$\n").generation().number(), 12);
}

TEST(Reading, DataMayFollowItsTagAfterATabOrAtOnce) {
  for (const char* text :
       {"#Life 1.05\n#R23/36\n*", "#Life 1.05\n#R\t23/36\n*", "#Life 1.05\n#RHighLife\n*",
        "#Life 1.05\n#Rule B36/S23\n*", "#Life 1.06\n#R23/36\n0 0", "#R 23/36\n*",
        "#r23/36\nx = 1, y = 1\no!", "[M2]\n#R\tB36/S23\n*$", "[M2]\n#RB36/S23\n*$"}) {
    EXPECT_EQ(to_string(open_on_board(text).automaton().rule), "B36/S23") << text;
  }
  for (const char* text : {"#Life 1.05\n#P0 0\n*\n#P2 1\n*", "#P-2\t-1\n*\n#P\t0 0\n*"})
    EXPECT_EQ(live_text_of(open_on_board(text).board()), "A../..A") << text;
  EXPECT_EQ(open_on_board("[M2]\n#G\t12\n*$\n").generation().number(), 12);
  EXPECT_EQ(open_on_board("[M2]\n#G12\n*$\n").generation().number(), 12);
  EXPECT_EQ(open_on_board("#Life 1.05\n#Pulsar\n#Random and/or not\n#P30 gun\n*").notes().comments,
            (std::vector<std::string>{"Pulsar", "Random and/or not", "P30 gun"}));
}

TEST(Reading, AMisspeltRuleKeyIsNotIgnoredInSilence) {
  const OpenedPattern world = open_on_board("x = 1, y = 1, ruel = B36/S23\no!");
  ASSERT_EQ(world.warnings.size(), 1);
  EXPECT_TRUE(mentions(world.warnings[0], "test: the header's \"ruel\""));
}

TEST(Reading, LineEndsAcrossTheReadersChunks) {
  for (int padding = 65'525; padding < 65'540; ++padding) {
    const std::string text = '!' + std::string(padding, 'x') + "\r\nO\r\nO\r\nO\r\nO\r\n";
    EXPECT_EQ(live_text_of(open_on_board(text).board()), "A/A/A/A");
  }
}

TEST(Reading, Utf16IsToldByItsMark) {
  // For one of these lengths, the two halves of the die fall into different chunks.
  for (std::size_t padding = 32'750; padding < 32'770; ++padding) {
    const std::u16string units = u"\ufeff" + std::u16string(padding, u' ') +
                                 u"\r\n#N 한 🎲\r\nx = 3, y = 3\r\nbo$2bo$3o!\r\n";
    for (const int first_shift : {0, 8}) {
      std::string bytes;
      for (const char16_t unit : units)
        bytes +=
            {static_cast<char>(unit >> first_shift), static_cast<char>(unit >> (8 - first_shift))};
      const Pattern pattern = open_pattern(TextReader("text", bytes), sized({9, 9}));
      EXPECT_EQ(live_text_of(pattern.board()), kGlider);
      EXPECT_EQ(pattern.notes().name, "한 🎲");
    }
  }
}

TEST(Reading, CompressionIsToldFromTheContent) {
  if (!is_installed("gzip")) GTEST_SKIP() << "gzip is not installed";
  const TempFolder folder;
  const std::string plain = folder.write("plain.rle.gz", "bo$2bo$3o!");
  const std::string packed = run_program({"gzip", "-c", folder.write("a", "bo$2bo$3o!")}).out;
  EXPECT_EQ(live_text_of(open_pattern(TextReader(plain), sized({9, 9})).board()), kGlider);
  EXPECT_EQ(
      live_text_of(open_pattern(TextReader(folder.write("b.lif", packed)), sized({9, 9})).board()),
      kGlider);
  const std::string cut = folder.write("cut.gz", packed.substr(0, packed.size() - 10));
  EXPECT_TRUE(mentions(complaint([&] { return open_pattern(TextReader(cut)); }), "cut short"));
}

TEST(Reading, BrokenFilesAreRefusedWithTheirLine) {
  for (const auto& [text, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {"", "empty"},
           {"#C nothing else\n", "no pattern"},
           {"x = 3, y = 3\nbo$\n2b?!", "test:3: unexpected \"?\""},
           {"x = 3, y = 3\n3o$2", "middle of a run"},
           {"x = 3, y = 3\n0o!", "count of 0"},
           {"x = 3\no!", "test:1: the header"},
           {"#C\nx = 3, y = 3, rule = NoSuchTable\n2F!", "test:2: unknown rule \"NoSuchTable\""},
           {"#C\nx = 3, y = 3, rule = WireWorld\n2F!", "test:3: there is no state 6"},
           {"x = 3, y = 3, 4\no!", "test:1: the header"},
           {"x = 3, y = 3, rule = B3/S23bo$2bo$3o!", "start the cells on a new line"},
           {"x = 3, y = 3\no$qB!", "unexpected state 50"},
           {"wow!", "unexpected \"w\""},
           {"!c\n.1.\n", "no live cell"},
           {"!c\nO2\n", "unexpected \"2\""},
           {"!c\n.\u25a0\n", "unexpected \"\u25a0\""},
           {"###\n#..\n", "drawn with O or *"},
           {"x = 3, y = 2\n.#.\n###\n!", "drawn with O or *"},
           {"###\n...\n", "drawn with O or *"},
           {"#Life 1.05\n#P 0 0\n#.#\n", "drawn with O or *"},
           {"99999999999999999999999o!", "longer than any board"},
           {"o9999999999$9999999999bo!", "too large for memory"},
           {"#CXRLE Pos=1\no!", "test:1:"},
           {"!c\n.O\nO?\n", "test:3: unexpected \"?\""},
           {"!c\nO . O\n", "a space inside"},
           {"!c\n O\n  O\nOOO\n", "indented"},
           {"!GOLAD 3\nO\n", "later version"},
           {"#Life 1.06\n1 2 3\n", "test:2:"},
           {"#Life 1.06\n1.5 2\n", "\"1.5\""},
           {"[M2]\n*$\n4 1 2 0 0\n", "test:3: \"2\" is not an earlier node"},
           {"[M2]\n*$\n5 1 0 0 0\n", "level below"},
           {"[M2]\n*********$\n", "8x8"},
           {"[M2]\n1 0 1 6 0\n", "state 6 is no color"},
           {"[M2]\n#R NoSuchTable\n1 0 1 2 0\n", "NoSuchTable"},
           {"#MCell 4.20\n#GAME Weighted Life\n#L 3A", "Weighted Life"}}) {
    EXPECT_TRUE(mentions(refusal(text), cause)) << text;
  }
}

TEST(Reading, AHugeMacrocellIsMeasuredWithoutBeingUnfolded) {
  std::string text = "[M2]\n*$\n";
  for (int level = 4; level <= 60; ++level) {
    const std::string child = ' ' + std::to_string(level - 3);
    text += std::to_string(level);
    for (int quarter = 0; quarter < 4; ++quarter) text += child;
    text += '\n';
  }
  EXPECT_TRUE(mentions(refusal(text), "too large for memory"));
}

TEST(Placement, AHeaderBoxIsCenteredAsInGolly) {
  EXPECT_EQ(open_on_board("x = 3, y = 2\n3o$o!", sized({8, 7})).board().live_bounds(),
            (Rect{3, 2, 3, 2}));
  EXPECT_EQ(open_on_board("x = 6, y = 5, rule = B3/S23:P9,8\no!").board().live_bounds(),
            (Rect{1, 2, 1, 1}));
}

TEST(Placement, AnUnusableHeaderStartsAtTheTopLeftOfItsOwnBoard) {
  for (const std::string box : {"x = 0, y = 0", "x = 3, y = 0", "x = 21, y = 3"}) {
    const OpenedPattern world = open_on_board(box + ", rule = B3/S23:P20,20\nbo$2bo$3o!");
    EXPECT_EQ(world.board().live_bounds(), (Rect{0, 0, 3, 3})) << box;
    EXPECT_EQ(count_population(stepped(world.board(), world.automaton(), 40)).total(), 5);
  }
}

TEST(Placement, APatternWithEdgesButNoSizeGetsAMargin) {
  const OpenedPattern world =
      open_text("#CXRLE Pos=9000,9000\nx = 3, y = 2\n3o$o!", {{}, {}, Edges::Dead, {}});
  EXPECT_EQ(world.board().size(), (Size{515, 514}));
  EXPECT_EQ(world.board().live_bounds(), (Rect{256, 256, 3, 2}));
  EXPECT_TRUE(world.is_sized_by_margin);
}

TEST(Placement, NothingIsClipped) {
  EXPECT_TRUE(mentions(refusal("5o!", sized({4, 4})), "5x1 and does not fit on a 4x4 board"));
  EXPECT_TRUE(
      mentions(refusal("#CXRLE Pos=1,0\nx = 2, y = 1, rule = B3/S23:T4,4\n2o!"), "position"));
  EXPECT_EQ(text_of(open_on_board("x = 1, y = 1\n4o!", sized({4, 1})).board()), "AAAA");
  EXPECT_EQ(text_of(open_on_board("x = 99, y = 99\n2o!", sized({4, 1})).board()), ".AA.");
}

TEST(Options, OverrideTheFile) {
  const std::string file = "x = 3, y = 1, rule = Immigration:T5,1\nABE!";
  BoardOptions options;
  options.rule = parse_rule("Seeds");
  EXPECT_EQ(open_on_board(file, options).automaton(), (Automaton{options.rule->rule, Edges::Wrap}));
  EXPECT_EQ(text_of(open_on_board(file, options).board()), ".ABE.");
  options.size = {3, 1};
  options.edges = Edges::Dead;
  options.colors = 1;
  EXPECT_EQ(open_on_board(file, options).automaton().edges, Edges::Dead);
  EXPECT_EQ(text_of(open_on_board(file, options).board()), "AAA");
}

TEST(Options, NeverTurnTheStatesOfAnotherFamilyIntoColors) {
  BoardOptions options;
  options.rule = parse_rule("Life");
  for (const std::string rule : {"WireWorld", "LifeInvestigator", "QuadLifeHistory"}) {
    for (const char* cells : {"\nAB!", "\nAF!", "\nApA!"}) {
      EXPECT_TRUE(mentions(refusal("x = 2, y = 1, rule = " + rule + cells, options),
                           "states of rule \"" + rule + "\" are not colors"));
    }
    EXPECT_EQ(
        live_text_of(open_on_board("x = 3, y = 1, rule = " + rule + "\nA.A!", options).board()),
        "A.A");
  }
  EXPECT_TRUE(mentions(refusal("AB$\n#r LifeHistory\nA!", options), "must stand before"));
}

TEST(Options, CannotDropAColorThatIsInUse) {
  BoardOptions options;
  options.colors = 3;
  EXPECT_TRUE(mentions(refusal("ABD!", options), "4 colors, not 3"));
  EXPECT_TRUE(mentions(refusal("x = 1, y = 1, rule = QuadLife\nA!", options), "needs 4"));
}

}  // namespace
}  // namespace golad
