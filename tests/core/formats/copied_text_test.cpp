// Patterns as they come out of a forum, a chat or a browser.

#include "tests/support/boards.h"

namespace golad {
namespace {

TEST(CopiedText, GivesTheSameWorldAsTheCleanFile) {
  const OpenedPattern clean = open_on_board("x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n");
  for (const char* text : {
           "Wow!\nI saw it at x = 10, y = 20, sorry.\nx = 3, y = 3, rule = "
           "B36/S23\nbo$2bo$3o!\nBye",
           "Code: Select all\n\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!",
           "CODE: SELECT ALLx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!",
           "Look: [code]x = 3, y = 3, rule = B36/S23\nbo$2bo$3o![/code] Nice?",
           "[code]#r 23/36\nx = 3, y = 3\nbo$2bo$3o!\n[/code]",
           "# A title\n\nhttps://example.org\n```rle\nx = 3, y = 3, rule = "
           "B36/S23\nbo$2bo$3o!\n```\n",
           "https://example.org\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!",
           "Try `x = 3, y = 3, rule = HighLife bo$2bo$3o!` now",
           "x\u00a0=\u00a03,\u00a0y = 3, rule\u00a0=\u00a0B36/S23\u00a0\n\u00a0bo$2\u200bbo$3o!",
           "x\xa0= 3, y = 3, rule =\xa0"
           "B36/S23\nbo$2bo$3o!",
           "x = 3, y = 3, rule = B36/S23 bo$2bo$3o!",
           "x = 3, y = 3, rule = B36 S23 b o$2bo$ 3o! x = 4",
       }) {
    const OpenedPattern world = open_on_board(text);
    EXPECT_EQ(world.board(), clean.board()) << text;
    EXPECT_EQ(world.automaton(), clean.automaton()) << text;
    EXPECT_TRUE(world.warnings.empty()) << text;
  }
  EXPECT_EQ(live_text_of(open_on_board("\u00a0.O\u00a0\n\u00a0O.\n").board()), ".A/A.");
}

TEST(CopiedText, OneLineMayBeOfAnyLength) {
  std::string text = "x = 6000, y = 1, rule = B3/S23:T6000, 1 ";
  for (int pair = 0; pair < 3000; ++pair) text += "ob";
  EXPECT_EQ(open_on_board(text + '!').board().live_bounds(), (Rect{0, 0, 5999, 1}));
}

TEST(CopiedText, OfSeveralPatternsGivesTheFirstAndSaysSo) {
  for (const char* text : {"#N A\nx = 3, y = 1\n3o!\n#N B\n#O C\nx = 1, y = 1\no!",
                           "[code]#N A\nx = 3, y = 1\n3o![/code] or [code]x = 1, y = 1\no![/code]",
                           "#N A\nx = 3, y = 1\n3o\nx = 1, y = 1\no!", "#N A\n3o!\no$o!",
                           "#N A\n3o!\nx = 1, y = 1\no!"}) {
    const OpenedPattern world = open_on_board(text);
    EXPECT_EQ(live_text_of(world.board()), "AAA") << text;
    EXPECT_EQ(world.notes(), (Notes{"A", "", {}})) << text;
    ASSERT_FALSE(world.warnings.empty()) << text;
    EXPECT_TRUE(mentions(world.warnings.back(), "several patterns"));
  }
}

TEST(CopiedText, WithNoPatternGetsItsCauseAndARemedy) {
  using namespace std::string_literals;
  for (const auto& [text, message] : std::initializer_list<std::array<std::string, 2>>{
           {"<!DOCTYPE html>\n<pre>x = 1, y = 1<br>o!</pre>",
            "web page or its address, not a pattern; copy"},
           {"```\nbo$2bo$3o!\n```", "unexpected \"`\""},
           {"https://example.org/glider.rle", "download its raw file"},
           {" \n\u00a0", "it is empty; copy or save"},
           {"\xff\xfex\0\0\xd8=\0"s, "its UTF-16 is damaged"},
           {"\xff\xfe\0\0x\0\0\0"s, "save it as UTF-8"},
           {"x\0 \0=\0"s, "save it as UTF-8"}}) {
    EXPECT_TRUE(mentions(complaint([&text = text] { return open_on_board(text); }), message));
  }
}

}  // namespace
}  // namespace golad
