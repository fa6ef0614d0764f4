#include "core/game/strikes/strike.h"

#include "core/board/soup.h"
#include "core/game/gestures/gestures.h"
#include "core/game/strikes/targets.h"
#include "core/rules/random_rule.h"
#include "core/stepping/cpu/variants.h"
#include "tests/core/every_target.h"
#include "tests/support/games.h"

namespace golad {
namespace {

void check_variants(Random& random) {
  const int colors = static_cast<int>(random.between(2, 4));
  const Rule rule = random.between(0, 3) == 0 ? kLife : random_rule(random, colors);
  const Size size{random.between(1, 30), random.between(1, 30)};
  const Board board =
      make_soup(size, colors, {random.between(0, 1) == 0 ? 0.02 : 0.4, random.bits()});
  cpu::BoardVariants variants(board, rule);
  variants.advance(2);
  variants.reset();
  std::vector boards(cpu::kVariants, board);
  for (int change = 0; change < 3 * cpu::kVariants; ++change) {
    const Point cell{random.between(0, size.width - 1), random.between(0, size.height - 1)};
    const auto color = static_cast<Cell>(random.between(0, colors));
    variants.set(change % cpu::kVariants, cell, color);
    boards[change % cpu::kVariants].set(cell, color);
  }
  const std::int64_t generations = random.between(1, 9);
  variants.advance(generations);
  GridOf<cpu::BoardVariants::Counts> counts;
  variants.count({Cell::Blue, player_color(colors - 1)}, counts);
  for (std::int64_t variant = random.between(0, 30); variant < cpu::kVariants; variant += 31) {
    GridOf<int> expected(counts.size);
    for_each_live(stepped(boards[variant], {rule}, generations), [&](Point cell, Cell color) {
      constexpr std::int64_t kSide = cpu::BoardVariants::kBlockSide;
      if (color == Cell::Blue || color == player_color(colors - 1))
        ++expected[{cell.x / kSide, cell.y / kSide}];
    });
    for (std::size_t block = 0; block < expected.values.size(); ++block)
      ASSERT_EQ(counts.values[block][variant], expected.values[block]) << rule << " on " << size;
  }
}

TEST(BoardVariants, AgreeWithTheReferenceStepperOnEveryTarget) {
  on_every_target([] {
    Random random(1);
    for (int trial = 0; trial < 20; ++trial) check_variants(random);
  });
}

Strike after_rounds(const StrikeField& field, Point place, std::int64_t actions, int rounds) {
  StrikeSearch search(field, place, actions);
  double gain = 0;
  while (search.rounds() < rounds) {
    search.improve();
    EXPECT_GE(search.best().gain, std::exchange(gain, search.best().gain));
  }
  return search.best();
}

TEST(Strike, IsLegalNearItsPlaceAndComesOutAsForetoldUnderAnyRule) {
  Random random(2);
  int struck = 0;
  for (int trial = 0; trial < 24; ++trial) {
    Settings settings = preset("grand");
    settings.komi = {};
    settings.size = {random.between(20, 110), random.between(20, 110)};
    settings.players = static_cast<int>(random.between(2, 4));
    settings.automaton = {trial % 2 == 0 ? kLife : random_rule(random, settings.players),
                          static_cast<Edges>(trial / 2 % 2)};
    settings.generations_per_turn = random.between(1, 2);
    settings.density = 0.2;
    settings.seed = random.bits();
    SCOPED_TRACE(testing::Message() << settings.automaton.rule << " on " << settings.size);
    Game game(settings);
    ASSERT_FALSE(game.stage(Action::kill(hostile_cells(game, settings.size.center(), 50).at(0))));
    const Point place{trial % 3 == 0 ? 0 : random.between(0, settings.size.width - 1),
                      random.between(0, settings.size.height - 1)};
    const std::int64_t most = random.between(1, 45);
    const StrikeField field(game);
    const Strike strike = after_rounds(field, place, most, 3);
    struck += strike.actions.empty() ? 0 : 1;
    EXPECT_LE(std::ssize(strike.actions), most);
    for (const Action& action : strike.actions) {
      ASSERT_FALSE(game.stage(action));
      EXPECT_LE(squared_distance(field.way_between(place, action.target), {}),
                kStrikeRadius * kStrikeRadius);
    }
    const StrikeOutcome outcome = outcome_of(strike, field);
    const Board with = stepped(board_in(game), settings.automaton, outcome.generations);
    const Board without = stepped(*field.board, settings.automaton, outcome.generations);
    std::int64_t ours = 0;
    for_each_point(outcome.region, [&](Point at) {
      const Point cell = wrapped(at, settings.size);
      ASSERT_EQ(outcome.cells.at(at - outcome.region.corner()), with.at(cell));
      ours += int{with.at(cell) == Cell::Red} - int{without.at(cell) == Cell::Red};
    });
    EXPECT_EQ(outcome.ours, ours);
  }
  EXPECT_GE(struck, 18);
}

TEST(Strike, GainsFarMoreThanASweepUnderLife) {
  Settings settings = preset("grand");
  settings.size = {128, 128};
  const auto lead_after = [&](std::string_view turn) {
    Game game(settings);
    play(game, turn);
    const Population cells = count_population(stepped(board_in(game), settings.automaton, 40));
    return cells[Cell::Red].roughly() - cells[Cell::Blue].roughly();
  };
  settings.actions_per_turn = 10;
  for (settings.seed = 1; settings.seed <= 3; ++settings.seed)
    EXPECT_GT(lead_after("strike 64,64 10"),
              std::max(lead_after("pass"), lead_after("sweep 64,64 26")) + 100);
}

/// Red has planted a seed in the middle, and blue has the last turn.
Game game_with_a_colony() {
  Settings settings = conquest_on(1024);
  settings.size = {320, 320};
  settings.round_limit = 1;
  settings.final_generations = 250;
  Board start(settings.size, 2);
  for (std::int64_t x = 0; x < 60; x += 4) {
    start.paste({x, 0}, board_of("AA/AA"));
    start.paste({x, 318}, board_of("BB/BB"));
  }
  settings.start_from(std::move(start));
  Game game(settings);
  play(game, "stamp seed 160,160");
  return game;
}

TEST(Strike, TakesAWedgeOfAColonyAndMoreForMoreActions) {
  const auto lead_after = [](const std::vector<Action>& actions) {
    Game game = game_with_a_colony();
    play_or_refuse(game, {Turn::Kind::Play, actions, {}, 0});
    return game.standing().population[Cell::Blue].roughly() -
           game.standing().population[Cell::Red].roughly();
  };
  const StrikeField field(game_with_a_colony());
  const double untouched = lead_after({});
  double taken_before = 0.1;
  for (const std::int64_t actions : {2, 5, 10}) {
    const Strike strike = find_strike(field, {160, 160}, actions);
    const double gain = lead_after(strike.actions) - untouched;
    EXPECT_NEAR(strike.gain / gain, 1, 0.35) << actions;
    const double taken = gain / (-2 * untouched);
    EXPECT_GT(taken, std::exchange(taken_before, taken)) << actions;
    // A colony is too old for the price of its seed to take most of it.
    EXPECT_LT(taken, actions <= 5 ? 0.7 : 1.2) << actions;
  }
}

TEST(Strike, IsHintedAtTheOpponentsNewColony) {
  Game game(preset("conquest"));
  play(game, "stamp seed 512,512");
  const std::vector hints = hinted_strikes(StrikeField(game));
  ASSERT_FALSE(hints.empty());
  EXPECT_LT(squared_distance(hints[0].place, {512, 512}), kStrikeRadius * kStrikeRadius);
}

TEST(Strike, ATurnHasAtMostSixWhateverIsBanked) {
  Game game(preset("grand"));
  play(game, "pass; pass");
  std::string turn = "strike 30,30 1";
  for (int more = 1; more < 6; ++more)
    turn += " + strike " + std::to_string(30 + 70 * more) + ",30 1";
  EXPECT_EQ(parse_gestures(game, turn).actions.size(), 6);
  EXPECT_TRUE(mentions(complaint([&] { return parse_gestures(game, turn + " + strike 99,300 1"); }),
                       "at most 6 strikes"));
}

TEST(Strike, ThatIsStoppedStagesNothing) {
  Game game(preset("grand"));
  int asked = 0;
  const WorkContext context = WorkContext().stopped_when([&] { return ++asked > 3; });
  EXPECT_THROW(
      static_cast<void>(parse_gestures(game, "sweep 99,99 9 + strike 200,200 10", context)),
      Interrupted);
  EXPECT_TRUE(game.staged().empty());
}

}  // namespace
}  // namespace golad
