#include "tests/support/games.h"

namespace golad {
namespace {

constexpr std::string_view kOneBlockToTwo = "AA..BB..BB/AA..BB..BB";

TEST(Variation, LeavesTheGameAsItWasPlayed) {
  Random random(1);
  for (int trial = 0; trial < 40; ++trial) {
    Game game(random_settings(random));
    play_at_random(game, random, 10);
    const Record played = record_of(game);
    const Board end = board_in(game);
    game.protect_line();
    const auto fork = static_cast<std::size_t>(random.between(0, std::ssize(played.turns) - 1));
    game.go_to(fork);
    play_at_random(game, random, 4);
    EXPECT_GE(game.variation_start().value_or(fork), fork);
    EXPECT_EQ(record_of(game).turns, played.turns);
    trial % 2 == 0 ? game.leave_variation() : game.go_to(0);
    EXPECT_FALSE(game.variation_start());
    EXPECT_EQ(game.turns(), played.turns);
    game.go_to(played.turns.size());
    EXPECT_EQ(board_in(game), end);
  }
}

TEST(Variation, CanBeKeptInPlaceOfTheGame) {
  Game game(settings_on(kOneBlockToTwo));
  play(game, "pass; pass; resign");
  game.protect_line();
  game.go_to(1);
  play(game, "kill 0,0");
  EXPECT_EQ(game.variation_start(), 1);
  game.keep_variation();
  game.go_to(0);
  ASSERT_EQ(record_of(game).turns.size(), 2);
  EXPECT_EQ(to_string(game.turns()[1]), "kill 0,0");
}

TEST(Continuation, AddsTheNewTurnsOfTheSameGameOnly) {
  Game theirs(settings_on(kOneBlockToTwo));
  Game mine(settings_on(kOneBlockToTwo));
  play(mine, "pass");
  play(theirs, "pass; kill 0,0; pass");
  theirs.set_ai(0, Level::Expert);
  ASSERT_TRUE(continues(record_of(theirs), mine));
  EXPECT_FALSE(continues(record_of(mine), theirs));

  Record damaged = record_of(theirs);
  damaged.turns.back() = parse_turn("kill 2,0");
  EXPECT_THROW(continue_with(mine, damaged), BadInput);
  EXPECT_EQ(mine.turns().size(), 1);
  continue_with(mine, record_of(theirs));
  EXPECT_EQ(mine.standing(), theirs.standing());

  for (const Settings& other :
       {settings_on("AA..BB..../AA..BB...."), settings_on(kOneBlockToTwo, "web")})
    EXPECT_FALSE(continues(record_of(theirs), Game(other)));
}

}  // namespace
}  // namespace golad
