#include "core/game/gestures/gestures.h"

#include "core/game/gestures/places.h"
#include "tests/support/games.h"
#include "tests/support/system.h"

namespace golad {
namespace {

std::string refusal_of(Game& game, std::string_view text) {
  return complaint([&] { return parse_gestures(game, text); });
}

TEST(Stamp, IsPlainActionsThatPutItsShapeThere) {
  Random random(1);
  for (int trial = 0; trial < 20; ++trial) {
    Settings settings = preset("grand");
    settings.size = {64, 64};
    settings.density = 0.3;
    settings.seed = random.bits();
    Game game(settings);
    const Stamp stamp = stamps_for(settings)[trial % 5].turned({trial % 2 == 0, trial % 4});
    const Point center{random.between(8, 55), random.between(8, 55)};
    const std::int64_t cost = planting_in(game, stamp, center).value().cost();
    stage_stamp(game, stamp, center);
    EXPECT_EQ(std::ssize(game.staged()), cost);
    for_each_live(stamp.cells, [&](Point within, Cell /*red*/) {
      EXPECT_EQ(game.position().at(stamp.place_at(center).corner() + within), Cell::Red);
    });
    Game plain(settings);
    for (const Action& action : game.staged()) EXPECT_FALSE(plain.stage(action));
    EXPECT_EQ(board_in(plain), board_in(game));
  }
}

TEST(Stamp, ASeedGrowsIntoACountry) {
  Game planted(conquest_on(512));
  Game passed(conquest_on(512));
  play(planted, "stamp seed 256,256; pass; pass; pass");
  play(passed, "pass; pass; pass; pass");
  const Rect middle{226, 226, 60, 60};
  EXPECT_GT(count_population(planted.position().read(middle))[Cell::Red], 100);
  EXPECT_EQ(count_population(passed.position().read(middle)).total(), 0);
  EXPECT_EQ(places_of(planted.turns()[0].actions).size(), 1);
}

TEST(Stamp, ComesFromAFileAndIsTurned) {
  const TempFolder folder;
  Game game(conquest_on(512));
  const std::string file = folder.write("hook.rle", "x = 3, y = 2\n3o$o!");
  for (const Action& action : parse_gestures(game, "stamp " + file + " 256,256 right").actions)
    EXPECT_FALSE(game.stage(action));
  EXPECT_EQ(live_text_of(game.position().read({250, 250, 12, 12})), "AA/.A/.A");
}

TEST(Gestures, ARefusalSaysWhyAndStagesNothing) {
  Game game(conquest_on(128));
  const Board before = board_in(game);
  for (const auto& [text, cause] : std::initializer_list<std::array<std::string_view, 2>>{
           {"stamp seed 64,64 + stamp seed 5,5", "takes 5 actions, and you have 0 left"},
           {"stamp seed 0,0", "past the edge"},
           {"stamp glider 64,64", "this game takes seed"},
           {"stamp seed", "a name and a cell"},
           {"stamp seed 64,640", "y"},
           {"strike 64,64", "a cell and the most actions"},
           {"strike 64,64 0", "actions"},
           {"strike 128,64 5", "x"},
           {"stamp seed 64,64 + strike 5,5 1", "no actions left"},
           {"strike 0,0 1", "gains anything"},
           {"sweep 0,0 2", "meets no opponent's cell"},
           {"sweep 64,64 99 + pass", "a turn by itself"}}) {
    EXPECT_TRUE(mentions(refusal_of(game, text), cause));
    EXPECT_EQ(board_in(game), before);
  }
}

TEST(Sweep, KillsTheNearestOpponentsUntilActionsRunOut) {
  Settings settings = settings_on("BB.ABEB.BB");
  settings.actions_per_turn = 3;
  Game game(settings);
  EXPECT_EQ(to_string(parse_gestures(game, "sweep 5,0 9")), "kill 4,0 + kill 6,0 + kill 8,0");
  EXPECT_EQ(to_string(parse_gestures(game, "sweep 0,0 1")), "kill 0,0 + kill 1,0");
}

}  // namespace
}  // namespace golad
