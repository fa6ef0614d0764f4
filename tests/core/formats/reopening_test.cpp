// What we write: it reopens with the same future, and not at all if it is cut short.

#include "core/base/random.h"
#include "core/formats/writers.h"
#include "core/rules/random_rule.h"
#include "core/stepping/cpu/cpu_stepper.h"
#include "core/stepping/stepper_trial.h"
#include "core/timeline/sandbox_file.h"
#include "core/universe/universe.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {
namespace {

/// Of any family, on any surface, anywhere on the plane and in any generation.
Pattern random_world(Random& random, std::int64_t longest_side, const Notes& notes = {}) {
  const int colors =
      static_cast<int>(random.between(0, 1) == 0 ? 1 : random.between(2, kMaxColors));
  Rule rule = random_rule(random, colors).for_colors(colors);
  if (random.between(0, 2) == 0) rule.birth = rule.birth.with(counts({0}, rule.neighborhood));
  if (rule.has_b0()) rule.fourth_color = false;
  if (random.between(0, 3) == 0) rule = with_literal_b0(rule, colors);
  const Kinds kinds{colors, rule.states};
  const auto edges = static_cast<Edges>(
      std::min<std::int64_t>(random.between(0, 3), fills_empty_space(rule, colors) ? 1 : 2));
  const Size size{random.between(1, longest_side), random.between(1, longest_side)};
  const Board cells = random.between(0, 9) == 0 ? Board(size, kinds)
                                                : make_soup_with_gray(size, kinds, random.bits());
  const Generation generation(random.between(0, 120));
  if (edges != Edges::None) return {cells, {rule, edges}, generation, notes};
  const Point corner{random.between(-999, 999), random.between(-999, 999)};
  return {Tree(kinds).like(cells, corner), rule, generation, notes};
}

/// In each format that can hold it.
std::vector<std::string> files_of(const Pattern& world, std::uint64_t generations) {
  Timeline timeline{Universe(world)};
  timeline.go_to(timeline.first() + generations);
  std::vector<std::string> files;
  const Sink sink = [&](std::string_view bytes) { files.back() += bytes; };
  for (const auto write : {write_rle, write_macrocell, write_plaintext}) {
    if (write == write_plaintext && timeline.board().population().dying > 0) continue;
    files.emplace_back();
    write(timeline.board(), sink, WorkContext());
  }
  files.emplace_back();
  write_sandbox(timeline, sink);
  return files;
}

TEST(Reopening, NeverChangesWhatComesNext) {
  Random random(1);
  for (int trial = 0; trial < 60; ++trial) {
    const Pattern world = random_world(random, 40);
    const std::uint64_t before = random.between(0, 9);
    Universe straight(world);
    straight.advance(before + 7);
    for (const std::string& file : files_of(world, before)) {
      SCOPED_TRACE(file);
      const OpenedPattern reopened = open_pattern_or_sandbox({"test", file});
      EXPECT_TRUE(reopened.warnings.empty());
      ASSERT_TRUE(reopened.automaton() == world.automaton() && reopened.kinds() == world.kinds());
      Universe resumed(reopened);
      resumed.advance(7);
      ASSERT_EQ(resumed.generation(), straight.generation());
      ASSERT_EQ(resumed.checksum(), straight.checksum());
    }
  }
}

TEST(Reopening, RefusesEveryFileThatLacksMoreThanItsLastLineEnd) {
  Random random(2);
  for (int trial = 0; trial < 16; ++trial) {
    const Pattern world =
        random_world(random, 5, trial % 2 == 0 ? Notes{"Soup", "Me", {"Hot!", "END"}} : Notes{});
    for (const std::string& file : files_of(world, trial % 3)) {
      for (std::size_t length = 0; length + 1 < file.size(); ++length) {
        const std::string cut = file.substr(0, length);
        EXPECT_TRUE(mentions(complaint([&] {
                               return open_pattern_or_sandbox({"cut", cut});
                             }),
                             "cut"))
            << cut;
      }
    }
  }
}

TEST(Reopening, TakesEveryVersionOfOurFilesOfThePlane) {
  for (const std::string name : {"v1.mc", "v2.mc", "v2.cells"}) {
    const OpenedPattern world = open_pattern(TextReader(GOLAD_SAMPLES "/glider-" + name));
    EXPECT_EQ(world.generation().number(), 41);
    ASSERT_TRUE(world.is_plane());
    EXPECT_EQ(text_of(world.read({10, 11, 3, 3})), "A.A/.AA/.A.") << name;
    EXPECT_EQ(world.notes().comments.size(), 1);
    EXPECT_TRUE(world.warnings.empty());
  }
}

}  // namespace
}  // namespace golad
