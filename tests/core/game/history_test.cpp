#include "commands/backends/backends.h"
#include "core/stepping/reference_stepper.h"
#include "gpu/device/device_stepper.h"
#include "tests/gpu/stand_in_driver.h"
#include "tests/support/games.h"

namespace golad {
namespace {

TEST(History, AnyTurnComesBackAsItWas) {
  Random random(1);
  for (int trial = 0; trial < 40; ++trial) {
    Game game(random_settings(random));
    std::vector past{std::pair{board_in(game), game.standing()}};
    for (int move = 0; move < 30; ++move) {
      if (random.between(0, 2) == 0 || game.standing().result) {
        game.go_to(random.between(0, std::ssize(game.turns())));
        ASSERT_EQ(board_in(game), past[game.played()].first);
        ASSERT_EQ(game.standing(), past[game.played()].second);
        continue;
      }
      play_at_random(game, random, 1);
      past.resize(game.turns().size() + 1);
      past[game.played()] = {board_in(game), game.standing()};
    }
    game.go_to(game.turns().size());
    EXPECT_EQ(replay(record_of(game)).standing(), game.standing());
  }
}

TEST(History, ALongGameThinsItsKeyframesAndLosesNothing) {
  Settings settings =
      settings_on(".A....../..A...../AAA...../......../......../.....B../......B./....BBB.");
  settings.automaton.edges = Edges::Wrap;
  Game game(settings);
  const Board start = board_in(game);
  for (int turn = 0; turn < 9000; ++turn) play(game, "pass");
  for (const std::size_t turn : {8191, 4099, 3, 8998, 0}) {
    game.go_to(turn);
    EXPECT_EQ(board_in(game), stepped(start, settings.automaton, turn)) << turn;
  }
}

TEST(Staging, KeepsPopulationsAndForecastExact) {
  Random random(2);
  for (int trial = 0; trial < 150; ++trial) {
    Game game(random_settings(random));
    const Board start = board_in(game);
    static_cast<void>(game.position().forecast());
    for (stage_at_random(game, random);; game.unstage(0)) {
      const Board board = board_in(game);
      ASSERT_EQ(game.position().population(), count_population(board));
      ASSERT_EQ(game.position().forecast(),
                count_population(stepped(board, game.settings().automaton,
                                         game.settings().generations_per_turn)));
      if (game.staged().empty()) break;
    }
    EXPECT_EQ(board_in(game), start);
  }
}

TEST(Backends, AllPlayTheSameGame) {
  const std::vector<std::function<std::unique_ptr<Stepper>()>> backends{
      make_reference_stepper,
      [] {
        return make_stepper({Backend::Gl, 0, {}});
      },
      [] { return std::make_unique<gpu::DeviceStepper>(gpu::cuda::open_on_stand_in()); }};
  Random random(3);
  for (int trial = 0; trial < 3; ++trial) {
    Game game(random_settings(random));
    play_at_random(game, random, 12);
    for (const auto& make : backends) {
      Game other = replay(record_of(game), [&](Board&& board, Automaton automaton) {
        auto stepper = make();
        stepper->load(std::move(board), automaton);
        return stepper;
      });
      other.go_to(0);
      other.go_to(game.played());
      EXPECT_EQ(board_in(other), board_in(game));
      EXPECT_EQ(other.standing(), game.standing());
    }
  }
}

/// Spends every action on the opponent's cells, in reading order.
void kill_greedily(Game& game) {
  const Board board = board_in(game);
  for (Point at; at.y < board.height() && game.actions_left() > 0; ++at.y) {
    for (at.x = 0; at.x < board.width(); ++at.x) {
      const Cell cell = board.at(at);
      if (cell != Cell::Dead && cell != game.standing().color_to_move())
        static_cast<void>(game.stage(Action::kill(at)));
    }
  }
}

TEST(Grand, IsDecidedByWhatThePlayersDo) {
  for (int seed = 0; seed < 8; ++seed) {
    Settings settings = preset("grand");
    settings.seed = seed;
    Game game(settings);
    const int active = seed % 2;
    while (!game.standing().result) {
      if (game.standing().mover == active) kill_greedily(game);
      ASSERT_FALSE(game.end_turn());
    }
    EXPECT_EQ(game.standing().result, (Result{player_color(active), Result::Reason::RoundLimit}))
        << seed;
  }
}

}  // namespace
}  // namespace golad
