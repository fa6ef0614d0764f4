#include <cmath>
#include <numbers>

#include "core/game/setup/scaling.h"
#include "core/game/setup/start.h"
#include "core/rules/rule_text.h"
#include "tests/support/games.h"

namespace golad {
namespace {

TEST(Growth, ForetellsTheCountryThatTheReferenceStepperGrows) {
  for (const char* name : {"B35/S234", "B3/S2345", "B36/S234"}) {
    const Rule rule = parse_rule(name).rule;
    const Growth* growth = growth_of(rule);
    ASSERT_NE(growth, nullptr) << name;
    constexpr int kGenerations = 150;
    Board board({200, 200}, 1);
    board.paste({100, 100}, growth->seeds[0]);
    EXPECT_EQ(count_population(board).total(), growth->seed_cells);
    const double cells = count_population(stepped(board, {rule}, kGenerations)).total().roughly();
    const double radius = std::sqrt(cells / growth->density / std::numbers::pi);
    EXPECT_NEAR(radius / (growth->speed * kGenerations), 1, 0.3) << name;
  }
}

TEST(Growth, IsNotFoundWhereLifeSettles) {
  for (const char* name : {"B3/S23", "B36/S23", "B3678/S34678", "B/S"})
    EXPECT_EQ(growth_of(parse_rule(name).rule), nullptr) << name;
}

TEST(Scaling, GivesAShortGameOfAFewGesturesAtEverySize) {
  for (const std::int64_t side : {128, 200, 512, 1000, 4096, 16384}) {
    for (const int players : {2, 3, 4}) {
      const Settings settings = conquest_on(side, players);
      SCOPED_TRACE(testing::Message() << side << ", " << players << " players");
      const Growth* growth = growth_in(settings);
      ASSERT_NE(growth, nullptr);
      EXPECT_GE(settings.round_limit, 3);
      EXPECT_LE(settings.round_limit * players, side < 4096 ? 24 : 32);
      EXPECT_LE(settings.actions_per_turn, 4 * growth->seed_cells);
      EXPECT_GT(growth->speed * static_cast<double>(settings.generations_per_turn), 9);
      EXPECT_FALSE(why_endless(settings));
    }
  }
}

TEST(Scaling, WarnsOfAGameThatWillNotEndAndMendsIt) {
  for (const std::string_view name : preset_names())
    EXPECT_FALSE(why_endless(preset(name))) << name;
  Settings settings = preset("ios");
  settings.size = {200, 200};
  EXPECT_TRUE(mentions(why_endless(settings).value_or(""), "unlikely to end"));
  EXPECT_TRUE(mentions(describe_length(settings), "More than"));
  scale_turns(settings);
  EXPECT_FALSE(why_endless(settings));
  EXPECT_GT(settings.actions_per_turn, 1);
  EXPECT_TRUE(mentions(describe_length(settings), "About 40 turns"));
}

TEST(Homelands, AreEqualAndLeaveTheLandOpen) {
  Random random(1);
  for (int trial = 0; trial < 30; ++trial) {
    Settings settings = conquest_on(128, 2 + trial % 3);
    settings.size = {random.between(128, 300), random.between(128, 300)};
    settings.seed = random.bits();
    const Population cells = count_population(make_start(settings));
    for (int player = 1; player < settings.players; ++player)
      EXPECT_EQ(cells[player_color(player)], cells[Cell::Red]);
    EXPECT_GT(cells[Cell::Red], 40);
    EXPECT_LT(cells.total().roughly(), settings.size.cells() / 25);
  }
}

TEST(FinalGenerations, AreSteppedBeforeTheCount) {
  // Blue's diagonal loses both ends in each generation, and with them its lead.
  Settings settings = settings_on(
      "AA..B......./AA...B....../......B...../.......B..../........B.../.........B../..........B./"
      "...........B");
  settings.round_limit = 1;
  settings.limit_result = LimitResult::Population;
  settings.komi[1] = 1;
  for (const std::int64_t generations : {0, 1}) {
    settings.final_generations = generations;
    Game game(settings);
    const Board start = board_in(game);
    play(game, "pass; pass");
    EXPECT_EQ(board_in(game), stepped(start, settings.automaton, 2 + generations));
    EXPECT_EQ(game.standing().generation, 2 + generations);
    EXPECT_EQ(game.standing().population, count_population(board_in(game)));
    EXPECT_EQ(game.standing().result.value().winner, generations == 0 ? Cell::Blue : Cell::Red);
    const Board end = board_in(game);
    game.go_to(0);
    game.go_to(2);
    EXPECT_EQ(board_in(game), end);
  }
}

}  // namespace
}  // namespace golad
