#include "core/formats/built_in_patterns.h"
#include "tests/viewer/with_app.h"

namespace golad::viewer {
namespace {

class PlaneSandbox : public WithApp {
 protected:
  void open(std::string_view built_in) {
    sandbox().open_pattern(built_in_pattern(built_in));
    sandbox().thread().switch_backend(kHashLife);
    settle();
  }

  void go_to(std::uint64_t generation) {
    sandbox().thread().go_to(Generation(generation));
    wait_until([&] { return board().generation == Generation(generation); });
  }

  SandboxModel& sandbox() { return app->sandbox(); }
  const SandboxSnapshot& board() { return sandbox().board(); }
};

TEST_F(PlaneSandbox, APastedGunIsColoredGoesFarAndComesBack) {
  open("glider");
  ASSERT_TRUE(board().is_plane());
  app->paste(std::string(built_in_pattern("glider-gun").rle));
  settle();
  sandbox().editor().set_ink(Cell::Blue);
  sandbox().editor().put_down({-500, 300});
  settle();
  const Population start = board().population;
  EXPECT_EQ(start[Cell::Blue], 36);
  go_to(1'000'000'000);
  EXPECT_NEAR(board().population[Cell::Blue].roughly(), 1e9 / 6, 100);
  EXPECT_FALSE(board().fate);
  sandbox().fit();
  settle();
  EXPECT_TRUE(board().frame->view.region.contains(board().live));
  EXPECT_LT(board().frame->picture.size.width, 1200);
  go_to(0);
  EXPECT_EQ(board().population, start);
}

TEST_F(PlaneSandbox, TheViewFollowsAShipAtHyperspeedUntilItIsMoved) {
  open("glider");
  sandbox().set_follows(true);
  app->preferences().speed_level = Preferences::kHyperspeed - 1;
  settle();
  sandbox().toggle(Playback::Forward);
  ASSERT_TRUE(eventually([&] {
    app->update();
    return board().generation > Generation(std::uint64_t{1} << 41);
  }));
  sandbox().toggle(Playback::Forward);
  settle();
  EXPECT_TRUE(sandbox().camera().cells_in_sight().contains(board().live));
  EXPECT_GT(sandbox().camera().zoom(), 8);
  sandbox().camera().pan({5, 0});
  settle();
  EXPECT_FALSE(sandbox().follows());
}

TEST_F(PlaneSandbox, TheCameraShowsAllOfThePlaneWithoutOverflow) {
  open("glider");
  Camera& camera = sandbox().camera();
  for (const double sideways : {0.0, 1e4, -1e4}) {
    camera.glide_at_center(1e-30);
    camera.glide(1);
    camera.pan({sideways, sideways});
    settle();
    EXPECT_GE(camera.cells_in_sight().width, std::int64_t{1} << 60);
    EXPECT_TRUE(kPlane.contains(board().frame->view.region));
  }
}

TEST_F(PlaneSandbox, ABoardSaysWhenCellsReachItsEdgeAndCanLoseItsEdges) {
  app->open_text("test", "x = 3, y = 3, rule = B3/S23:P20,20\nbo$2bo$3o!");
  settle();
  go_to(8);
  EXPECT_FALSE(board().has_reached_edge());
  go_to(100);
  EXPECT_TRUE(board().has_reached_edge());
  restart();
  app->resume(LibraryEntry(app->library().entries().at(0)));
  settle();
  EXPECT_TRUE(board().has_reached_edge());
  go_to(0);
  EXPECT_FALSE(board().has_reached_edge());
  sandbox().set_edges(Edges::None);
  go_to(100);
  EXPECT_EQ(board().live, (Rect{24, 24, 3, 3}));
  sandbox().editor().undo();
  settle();
  EXPECT_EQ(board().size, (Size{20, 20}));
}

TEST_F(PlaneSandbox, ANewBoardIsThePlaneUnlessEdgesAreAskedFor) {
  app->open_text("test", "x = 1, y = 1, rule = B3/S23:P20,20\no!");
  settle();
  app->run(CommandId::NewBoard);
  sandbox().thread().switch_backend(kHashLife);
  settle();
  sandbox().editor().hold(built_in_pattern("glider-gun").open());
  settle();
  sandbox().editor().put_down({});
  go_to(1'000'000);
  EXPECT_EQ(board().population.total(), 166'713);
  app->run(CommandId::NewBoardWithEdges);
  settle();
  EXPECT_EQ(board().automaton.edges, Edges::Dead);
}

TEST_F(PlaneSandbox, EditsComeBack) {
  open("glider");
  go_to(4'000'000'000);
  sandbox().editor().apply(edits::stroke({-9, -9}, {-9, -7}, 1, Cell::Green));
  settle();
  sandbox().editor().apply(edits::fill({0, 0, 1600, 1600}, {}));
  settle();
  const SandboxSnapshot before = board();
  restart();
  open("glider");
  resume();
  EXPECT_EQ(board().live, before.live);
  EXPECT_EQ(board().population, before.population);
  EXPECT_EQ(board().generation, before.generation);
}

}  // namespace
}  // namespace golad::viewer
