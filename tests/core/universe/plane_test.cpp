#include "core/board/soup.h"
#include "core/formats/built_in_patterns.h"
#include "core/stepping/cpu/cpu_stepper.h"
#include "core/timeline/timeline.h"
#include "core/universe/plane/engine_race.h"
#include "core/universe/plane/plane_trial.h"
#include "core/universe/universe.h"
#include "tests/core/every_target.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {
namespace {

const PlaneEngines kDenseOnly{.hashlife = false, .dense = cpu_loader(1)};

Universe on_plane(TextReader text, const PlaneEngines& plane = {}) {
  BoardOptions options;
  options.edges = Edges::None;
  return Universe(open_pattern(std::move(text), options), {cpu_loader(1), plane});
}

Universe built_in(std::string_view name, const PlaneEngines& plane = {}) {
  return on_plane(built_in_pattern(name).open(), plane);
}

TEST(HashLife, AgreesWithTheReferenceStepperOnEveryTarget) {
  std::uint64_t seed = 0;
  on_every_target([&] {
    ++seed;
    for (std::uint64_t trial = 0; trial < 20; ++trial)
      EXPECT_EQ(fault_on_plane({}, seed, trial), std::nullopt);
  });
}

TEST(HashLife, GivesThePublishedPopulations) {
  Universe gun = built_in("glider-gun");
  gun.advance(1'000'000);
  EXPECT_EQ(gun.population().total(), 166'713);
  Universe acorn = built_in("acorn");
  acorn.advance(5206);
  EXPECT_EQ(acorn.population().total(), 633);
}

TEST(HashLife, GivesGollysPopulationsFarIntoTheFuture) {
  const std::filesystem::path patterns = "/usr/share/golly/Patterns";
  if (!exists(patterns)) GTEST_SKIP() << "Golly is not installed";
  if (!has_test_data()) GTEST_SKIP() << kNoTestData;
  const auto cases = read_test_data("plane-cases.tsv");
  for (const auto& row : std::span(cases).subspan(1)) {
    Universe plane = on_plane(TextReader(patterns / row[0]));
    plane.advance(std::stoull(row[1]) - plane.generation().number());
    EXPECT_EQ(to_string(plane.population().total()), row[2]) << row[0];
  }
}

TEST(Plane, EveryEngineLimitAndWayOfCuttingTheRunGivesTheSameCells) {
  Universe whole = built_in("acorn");
  whole.advance(3001);
  for (const PlaneEngines& engines :
       {kDenseOnly, PlaneEngines{.dense = cpu_loader(1)}, PlaneEngines{.most_bytes = 20'000}}) {
    Universe plane = built_in("acorn", engines);
    plane.advance(777);
    // With no time at all, a call still gets on.
    while (plane.generation() < whole.generation())
      plane.advance_for(0, whole.generation() - plane.generation());
    EXPECT_EQ(plane.checksum(), whole.checksum());
    EXPECT_EQ(plane.live_bounds(), whole.live_bounds());
  }
  for (std::uint64_t trial = 0; trial < 8; ++trial)
    EXPECT_EQ(fault_on_plane(kDenseOnly, 1, trial), std::nullopt);
}

TEST(Plane, ChoresThatAreGivenUpAnywhereDoNoHarm) {
  Universe whole = built_in("acorn");
  int stops = 0;
  Universe stopped_often = built_in(
      "acorn",
      {.most_bytes = 1e6, .context = WorkContext().stopped_when([&] { return ++stops % 3 == 0; })});
  for (Universe* plane : {&whole, &stopped_often}) {
    plane->write({40, 0}, make_soup({700, 700}, 1, {}));
    plane->advance(4000);
  }
  EXPECT_GT(stops, 10);
  EXPECT_EQ(stopped_often.checksum(), whole.checksum());
}

TEST(Plane, AShipGoesToTheEndAndAJumpPastItLosesNothing) {
  Universe plane = built_in("glider");
  const Rect start = plane.live_bounds();
  plane.advance(std::uint64_t{1} << 62);
  const Rect far = start.moved({std::int64_t{1} << 60, std::int64_t{1} << 60});
  EXPECT_EQ(plane.live_bounds(), far);
  EXPECT_TRUE(mentions(complaint([&] {
                         plane.advance(std::uint64_t{1} << 62);
                         return 0;
                       }),
                       "leave the plane"));
  EXPECT_EQ(plane.live_bounds(), far);
  EXPECT_EQ(plane.generation(), Generation(std::uint64_t{1} << 62));
}

TEST(Plane, ItsTimelineComesBackAcrossEditsAndChangesOfEdges) {
  Timeline timeline(built_in("glider-gun"));
  std::vector<std::pair<Generation, std::uint64_t>> seen;
  const auto visit = [&](std::uint64_t generation) {
    timeline.go_to(Generation(generation));
    seen.emplace_back(timeline.generation(), timeline.board().checksum());
    timeline.go_to(Generation(generation + 1));
  };
  visit(100);
  timeline.edit(edits::set_edges(Edges::Wrap));
  visit(200);
  EXPECT_FALSE(timeline.board().is_plane());
  timeline.edit(edits::set_edges(Edges::None));
  visit(1'000'000'000);
  const CellCount cells = timeline.board().population().total();
  timeline.edit(edits::recolor({100'000'000, 0, 1'000'000'000, 1'000'000'000}, Cell::Blue));
  EXPECT_NEAR(timeline.board().population()[Cell::Blue].roughly() / cells.roughly(), 0.6, 0.01);
  EXPECT_THROW(timeline.edit(edits::set_rule({counts({0}), {}})), BadInput);
  EXPECT_THROW(timeline.edit(edits::set_edges(Edges::Dead)), BadInput);
  timeline.edit(edits::set_rule({counts({3, 6}), counts({2, 3})}));
  visit(1'000'000'999);
  for (const int index : {2, 0, 3, 1, 3}) {
    timeline.go_to(seen[index].first);
    EXPECT_EQ(timeline.board().checksum(), seen[index].second) << index;
  }
}

TEST(EngineRace, GivesMostOfTheTimeToTheFasterEngine) {
  constexpr double kCells = 1e7;
  constexpr double kDenseSeconds = 1e-4;
  constexpr std::uint64_t kGenerations = 100'000;
  constexpr std::uint64_t kSlice = 100;
  for (const double slowness : {0.01, 0.5, 2.0, 100.0}) {
    EngineRace race;
    race.begin_journey(kGenerations);
    double seconds = 0;
    for (std::uint64_t done = 0; done < kGenerations;) {
      const bool hashes = race.favors_hashlife();
      const std::uint64_t slice = hashes && slowness > 1 ? 1 : kSlice;
      const double took = static_cast<double>(slice) * kDenseSeconds * (hashes ? slowness : 1);
      hashes ? race.note_hashlife(slice, took) : race.note_dense(slice, took, kCells);
      if (race.is_in_debt()) race.settle(kCells, 0);
      seconds += took;
      done += slice;
    }
    EXPECT_LT(seconds, 1.3 * std::min(slowness, 1.0) * kDenseSeconds * kGenerations) << slowness;
  }
}

}  // namespace
}  // namespace golad
