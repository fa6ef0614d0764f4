#include "core/timeline/timeline.h"

#include <map>

#include "core/base/random.h"
#include "core/formats/built_in_patterns.h"
#include "core/game/position.h"
#include "core/stepping/reference_stepper.h"
#include "tests/core/film/decoding.h"
#include "tests/core/timeline/sparse_simulator.h"
#include "tests/support/boards.h"

namespace golad {
namespace {

std::unique_ptr<Stepper> load_on_reference(Board&& board, Automaton automaton) {
  auto stepper = make_reference_stepper();
  stepper->load(std::move(board), automaton);
  return stepper;
}

Board cells_of(const Universe& board) { return board.read(board.bounds()); }

/// Each test runs on both kinds of universe.
class OnUniverse : public testing::TestWithParam<std::string> {
 protected:
  static Universe universe_of(const Pattern& world) {
    if (GetParam() == "Sparse")
      return {std::make_unique<SparseSimulator>(world), world.shape(), world.generation()};
    return Universe(world);
  }

  static std::string after(const Edit& edit, std::string_view rows, int colors = 2) {
    Universe board = universe_of({board_of(rows, colors), {}});
    static_cast<void>(board.population());
    edit.apply(board);
    EXPECT_EQ(board.population(), count_population(cells_of(board)));
    return text_of(cells_of(board));
  }

  static std::optional<Fate> fate_of(const Pattern& world, std::uint64_t generations) {
    Timeline timeline(universe_of(world));
    timeline.go_to(Generation(generations));
    return timeline.fate();
  }
};

using Edits = OnUniverse;
using Timelines = OnUniverse;
using Fates = OnUniverse;
using Clips = OnUniverse;
const auto kBothKinds = testing::Values("Dense", "Sparse");
const auto kKindsName = [](const auto& test) { return test.param; };
INSTANTIATE_TEST_SUITE_P(On, Edits, kBothKinds, kKindsName);
INSTANTIATE_TEST_SUITE_P(On, Timelines, kBothKinds, kKindsName);
INSTANTIATE_TEST_SUITE_P(On, Fates, kBothKinds, kKindsName);
INSTANTIATE_TEST_SUITE_P(On, Clips, kBothKinds, kKindsName);

TEST_P(Edits, DoWhatTheirNamesSay) {
  EXPECT_EQ(after(edits::stroke({-1, -1}, {2, 2}, 1, Cell::Yellow), ".../.../..."), "D../.D./..D");
  EXPECT_EQ(after(edits::stroke({2, 2}, {2, 2}, 4, Cell::Dead), "AAAAA/AAAAA/AAAAA/AAAAA"),
            "A..AA/....A/....A/A..AA");
  EXPECT_EQ(after(edits::recolor({1, 0, 9, 9}, Cell::Gray), "AB.A"), "AE.E");
  EXPECT_EQ(after(edits::paste({1, 0}, board_of("A.C", 3)), "BBBB"), "BABC");
  const auto turn = [](Rect region, Transform transform) {
    return edits::transform(region, Orientation{}.then(transform), region.corner());
  };
  EXPECT_EQ(after(turn({0, 0, 3, 2}, Transform::TurnRight), "AB./A../..."), "AA./.B./...");
  EXPECT_EQ(after(turn({0, 0, 3, 2}, Transform::TurnLeft), "AB./A../..."), ".../B../AA.");
  EXPECT_EQ(after(turn({0, 0, 3, 2}, Transform::FlipAcross), "AB.E/A..E"), ".BAE/..AE");
  EXPECT_EQ(after(turn({0, 0, 1, 2}, Transform::FlipDown), "AB/.E"), ".B/AE");
  EXPECT_EQ(after(edits::set_size({4, 1}), "AA/BA"), ".BA.");
  EXPECT_EQ(after(edits::set_colors(3), "ABCDE", 4), "ABCBE");
  EXPECT_EQ(after(edits::set_colors(2), "ABCDE", 4), "ABABE");
  EXPECT_EQ(after(edits::set_colors(1), "AB.DE", 4), "AA.AA");
  EXPECT_EQ(after(edits::fill({1, 0, 2, 1}, {1, 1}), "....", 1), ".AA.");
}

Edit random_edit(Random& random, Size size) {
  const Point at{random.between(0, size.width - 1), random.between(0, size.height - 1)};
  const Rect region = intersection(Rect::at(at, {12, 9}), Rect::of(size));
  const auto cell = static_cast<Cell>(random.between(1, 5));
  const auto orientation = Orientation{}.then(static_cast<Transform>(random.between(0, 3)));
  const std::vector<Edit> all{
      edits::stroke(at, {}, random.between(1, 5), cell),
      edits::clear(region),
      edits::fill(region, {0.4, random.bits()}),
      edits::recolor(region, cell),
      edits::paste(at, make_soup(region.size(), 2, {0.5, random.bits()})),
      edits::transform(region, orientation,
                       place_after(region, orientation, Rect::of(size)).corner()),
      edits::set_rule(random.between(0, 1) == 0 ? kQuadLife : Rule{counts({3, 6}), counts({2, 3})}),
      edits::set_edges(static_cast<Edges>(random.between(0, 1))),
      edits::set_size({random.between(14, 70), random.between(14, 20)}),
      edits::set_colors(static_cast<int>(random.between(1, 4)))};
  return all[random.between(0, std::ssize(all) - 1)];
}

/// The edits that a timeline should hold, with no keyframes and no going back.
struct StraightLine {
  Pattern start;
  std::multimap<Generation, Edit> edits;

  [[nodiscard]] Universe stepped_to(Generation target) const {
    Universe board(start, {load_on_reference});
    for (auto edit = edits.begin(); edit != edits.upper_bound(target); ++edit) {
      board.advance(edit->first - board.generation());
      edit->second.apply(board);
    }
    board.advance(target - board.generation());
    return board;
  }
};

TEST_P(Timelines, EveryGenerationIsWhatStraightSteppingGives) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Random random(seed);
    const Soup soup{0.4, seed};
    std::vector<StraightLine> lines{{{make_soup({30, 16}, 2, soup), {}, Generation(7)}, {}}};
    std::size_t applied = 0;
    Timeline timeline(universe_of(lines[0].start),
                      seed % 2 == 0 ? std::optional(soup) : std::nullopt);
    if (seed % 3 == 0) timeline.set_budget(9000);
    for (int move = 0; move < 120; ++move) {
      const std::int64_t kind = random.between(0, 9);
      if (kind < 4) {
        timeline.go_to(
            Generation(random.between(0, static_cast<std::int64_t>(timeline.last().number()) + 9)));
      } else if (kind < 6) {
        const Edit edit = random_edit(random, timeline.board().size());
        lines.resize(++applied);
        lines.push_back(lines.back());
        auto& edits = lines.back().edits;
        edits.erase(edits.upper_bound(timeline.generation()), edits.end());
        edits.emplace(timeline.generation(), edit);
        timeline.edit(edit);
      } else if (kind == 6) {
        applied -= applied > 0 ? 1 : 0;
        timeline.undo();
      } else if (kind == 7) {
        applied = std::min(applied + 1, lines.size() - 1);
        timeline.redo();
      } else {
        timeline.keep_keyframe();
      }
      const auto expected = lines[applied].stepped_to(timeline.generation());
      ASSERT_EQ(cells_of(timeline.board()), cells_of(expected)) << seed << " " << move;
      ASSERT_EQ(timeline.board().automaton(), expected.automaton());
      ASSERT_EQ(timeline.board().colors(), expected.colors());
    }
    const PopulationLog populations = timeline.populations();
    ASSERT_EQ(populations.size(), timeline.last() - timeline.first() + 1);
    for (const auto& [generation, population] : populations) {
      ASSERT_EQ(population, lines[applied].stepped_to(generation).population()) << generation;
    }
  }
}

TEST_P(Timelines, UndoBringsBackTheFutureThatAnEditReplaced) {
  Timeline timeline(universe_of({make_soup({40, 40}, 2, {}), {}}));
  timeline.go_to(Generation(90));
  timeline.go_to(Generation(20));
  timeline.edit(edits::clear({0, 0, 9, 9}));
  timeline.go_to(Generation(25));
  timeline.edit(edits::clear({9, 9, 9, 9}), true);
  EXPECT_EQ(timeline.last(), Generation(25));
  timeline.undo();
  EXPECT_EQ(timeline.generation(), Generation(20));
  EXPECT_EQ(timeline.last(), Generation(90));
  EXPECT_EQ(timeline.revision(), 0);
  timeline.redo();
  EXPECT_EQ(timeline.edited_generations(), (std::vector{Generation(20), Generation(25)}));
}

TEST_P(Timelines, ItStaysWithinItsBudgetAndKeepsTheStart) {
  const Board start = make_soup({256, 256}, 2, {});
  Timeline timeline(universe_of({start, {}}));
  constexpr std::size_t kBudget = 80'000;
  timeline.set_budget(kBudget);
  for (std::uint64_t generation = 10; generation < 1000; generation += 10) {
    timeline.go_to(Generation(generation));
    timeline.keep_keyframe();
    ASSERT_LE(timeline.bytes(), kBudget);
  }
  EXPECT_GT(timeline.bytes(), kBudget * 3 / 4);
  timeline.go_to(Generation(0));
  EXPECT_EQ(cells_of(timeline.board()), start);
}

TEST(PopulationLog, ThinningKeepsEachColorsPeak) {
  Random random(1);
  PopulationLog populations(5000);
  for (std::uint64_t generation = 0; DatedPopulation & count : populations) {
    count.generation = Generation(generation++);
    for (const Cell cell : kLiveCells) count.population[cell] = random.between(0, 1'000'000);
  }
  const PopulationLog kept = thinned(thinned(populations, 1000), 50);
  EXPECT_LT(kept.size(), 60);
  EXPECT_TRUE(std::ranges::is_sorted(kept, {}, &DatedPopulation::generation));
  for (const Cell cell : kLiveCells) {
    const auto cells = [cell](const DatedPopulation& count) { return count.population[cell]; };
    EXPECT_EQ(cells(std::ranges::max(kept, {}, cells)),
              cells(std::ranges::max(populations, {}, cells)));
  }
}

TEST(Timeline, AnyPartOfALargeOriginReadsBackAfterAnEdit) {
  Random random(2);
  Board board({9000, 4000}, 2);
  for (const std::int64_t y : {0, 1700, 3700}) board.paste({y, y}, make_soup({5000, 300}, 2, {}));
  Timeline timeline(Universe({board, {}}));
  timeline.edit(edits::clear(board.bounds()));
  const Pattern copy = timeline.origin().cells.detached({}, {});
  EXPECT_TRUE(copy.read(board.bounds()) == board);
  for (int part = 0; part < 20; ++part) {
    const Rect region{random.between(0, 8000), random.between(0, 3500), random.between(1, 1000),
                      random.between(1, 500)};
    ASSERT_TRUE(copy.read(region) == board.copy(region)) << region;
  }
}

TEST(Keyframes, ThinningLeavesNoLongGapAndMostNearThePresent) {
  Keyframes keyframes;
  constexpr std::uint64_t kEnd = 10'000;
  for (std::uint64_t generation = 10; generation <= kEnd; generation += 10) {
    keyframes.add({0, Generation(generation)}, {"", {}, 1});
    keyframes.thin(50, {}, Generation(generation), [](Moment) { return true; });
  }
  const auto replay_to = [&](std::uint64_t target) {
    const Keyframes::Entry* frame = keyframes.latest({0, Generation(target)});
    return target - (frame != nullptr ? frame->first.generation.number() : 0);
  };
  for (std::uint64_t target = 0; target <= kEnd; ++target) {
    ASSERT_LT(replay_to(target), target > kEnd - 100 ? 60 : 800) << target;
  }
}

TEST(LeapingTimeline, JumpsATrillionGenerationsInOneCall) {
  constexpr std::int64_t kFar = std::int64_t{1} << 40;
  auto simulator = std::make_unique<SparseSimulator>(Size{kFar, kFar});
  const int& advances = simulator->advances;
  simulator->write({5, 5}, board_of(".A./..A/AAA"));
  Timeline timeline({std::move(simulator), {{kFar, kFar}, 2, {}}});
  const Universe& universe = timeline.board();
  EXPECT_TRUE(timeline.approach(Generation(kFar)));
  EXPECT_EQ(advances, 1);
  EXPECT_EQ(universe.live_bounds(), (Rect{5 + kFar / 4, 5 + kFar / 4, 3, 3}));
  EXPECT_EQ(timeline.populations().back().generation, Generation(kFar));

  timeline.go_to(Generation(kFar / 2));
  const Rect halfway{5 + kFar / 8, 5 + kFar / 8, 3, 3};
  EXPECT_EQ(universe.live_bounds(), halfway);
  timeline.edit(edits::clear(halfway));
  timeline.go_to(Generation(kFar));
  EXPECT_EQ(universe.population().total(), 0);
  timeline.undo();
  EXPECT_EQ(universe.live_bounds(), halfway);
  EXPECT_LT(advances, 10);
}

TEST_P(Fates, HasThePublishedPeriodsHoweverSeldomTheBoardIsCounted) {
  const auto period = [](const char* name, Size size, Edges edges, std::uint64_t generations) {
    const OpenedPattern world = open_pattern(built_in_pattern(name).open(), {size, {}, edges, {}});
    return fate_of(world, generations).value_or(Fate{999}).period;
  };
  for (const Size size : {Size{40, 40}, Size{1024, 600}}) {
    EXPECT_EQ(period("eater", size, Edges::Dead, 2000), 1);
    EXPECT_EQ(period("pulsar", size, Edges::Dead, 2000), 3);
    EXPECT_EQ(period("pentadecathlon", size, Edges::Dead, 2000), 15);
  }
  EXPECT_EQ(period("glider", {10, 12}, Edges::Wrap, 1000), 4 * 60);
  EXPECT_EQ(period("lightweight-spaceship", {20, 20}, Edges::Wrap, 1000), 2 * 20);
  EXPECT_EQ(period("copperhead", {30, 30}, Edges::Wrap, 1000), 10 * 30);
}

TEST_P(Fates, DeathIsToldAndGrowthIsNot) {
  const auto open = [](const char* name) {
    return open_pattern(built_in_pattern(name).open(), {{}, {}, Edges::Dead, {}});
  };
  EXPECT_EQ(fate_of(open("diehard"), 129), std::nullopt);
  EXPECT_EQ(fate_of(open("diehard"), 200), (Fate{0, Generation(130)}));
  EXPECT_EQ(fate_of(open("simkin-gun"), 700), std::nullopt);
  EXPECT_EQ(fate_of({Board({8, 8}, 2), {Rule{counts({0}), {}}}}, 9).value().period, 2);
}

TEST_P(Clips, TheRegionFollowsTheCellsThroughAResize) {
  const auto resized = [](Size size, std::uint64_t resized_in, std::optional<Rect> region) {
    Board start({200, 200}, 1);
    start.paste({99, 100}, board_of("AAA", 1));
    Timeline timeline(universe_of({start, {}}));
    timeline.go_to(Generation(resized_in));
    timeline.edit(edits::set_size(size));
    return gif_of(timeline, {{}, Generation(5), region}, plain_film());
  };
  for (const auto region : {std::optional<Rect>(), std::optional(Rect{5, 5, 10, 10})}) {
    EXPECT_TRUE(resized({20, 20}, 3, region) == resized({20, 20}, 0, region));
  }
}

TEST_P(Clips, AnotherDecoderFindsEachGenerationInTheGif) {
  const Board start = make_soup({801, 30}, 4, {});
  Timeline timeline(universe_of({start, {}}));
  const DecodedGif gif = decoded_gif(
      gif_of(timeline, {Generation(2), Generation(9), start.bounds()}, plain_film(3, 25)));
  ASSERT_EQ(gif.milliseconds, std::vector(3, 40));
  for (int frame = 0; frame < 3; ++frame) {
    ASSERT_EQ(gif.frames[frame].size, start.size());
    EXPECT_TRUE(gif.frames[frame].pixels ==
                draw_board(stepped(start, {}, 2 + 3 * frame), 1, kStandardPalette).pixels);
  }
  EXPECT_TRUE(mentions(complaint([] {
                         check_clip({{}, Generation(25'000)}, {}, plain_film());
                       }),
                       "every 3 generations"));
}

}  // namespace
}  // namespace golad
