#include <golad/life.h>

#include "core/board/checksum.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {
namespace {

TEST(Library, StepsAsTheReferenceDoes) {
  Life life = Life::random(70, 33, 3, 0.4, 7);
  life.set_rule("HighLife");
  life.set_wraps(true);
  life.step(20);
  const Board expected =
      stepped(make_soup({70, 33}, 3, {0.4, 7}), {parse_rule("B36/S23").rule, Edges::Wrap}, 20);
  EXPECT_EQ(life.checksum(), checksum(expected));
  EXPECT_EQ(life.population(Life::Color::Green), count_population(expected)[Cell::Green]);

  const TempFolder folder;
  life.save(folder / "a.rle");
  const Life again = Life::open(folder / "a.rle");
  EXPECT_EQ(again.checksum(), life.checksum());
  EXPECT_EQ(again.generation(), 20);
  EXPECT_EQ(again.rule(), "B36/S23");
  EXPECT_TRUE(again.wraps());
}

TEST(Library, KeepsAPatternsCredit) {
  const TempFolder folder;
  Life life = Life::parse("#N Blinker\n#O John Conway\nx = 3, y = 1\n3o!");
  life.step();
  life.save(folder / "a.rle");
  EXPECT_TRUE(mentions(read_file(folder / "a.rle"), "\n#N Blinker\n#O John Conway\n"));
}

TEST(Library, CellsCanBeSetAndRead) {
  Life life(5, 4);
  life.set(1, 2, Life::Color::Red);
  life.set(2, 2, Life::Color::Blue);
  life.set(3, 2, Life::Color::Blue);
  life.step();
  EXPECT_EQ(life.at(2, 1), Life::Color::Blue);
  EXPECT_EQ(life.at(1, 2), Life::Color::Dead);
  EXPECT_EQ(life.population(), 3);
}

TEST(Library, RefusesWhatCannotBeDone) {
  Life life(5, 4);
  const auto refusal = [](auto job) { return complaint<std::runtime_error>(job); };
  EXPECT_TRUE(mentions(refusal([&] { return life.at(5, 0); }), "off the 5x4 board"));
  EXPECT_TRUE(mentions(refusal([&] { life.set(0, -1, Life::Color::Red); }), "off the"));
  EXPECT_TRUE(mentions(refusal([&] { life.set(0, 0, Life::Color::Green); }), "too few colors"));
  EXPECT_TRUE(mentions(refusal([&] { life.set_rule("Life:T9"); }), "suffix"));
  EXPECT_TRUE(mentions(refusal([] { return Life(0, 3); }), "at least 1x1"));
  EXPECT_TRUE(mentions(refusal([] { return Life::parse("3q!"); }), "pattern:1"));
  EXPECT_EQ(life.population(), 0);
}

}  // namespace
}  // namespace golad
