#include <numeric>
#include <thread>

#include "core/ai/evaluation/forecast.h"
#include "core/ai/search/style.h"
#include "core/ai/small/small_game.h"
#include "core/ai/training/regression.h"
#include "core/ai/training/training.h"
#include "core/board/checksum.h"
#include "core/board/soup.h"
#include "core/rules/random_rule.h"
#include "core/rules/rule_text.h"
#include "tests/core/every_target.h"
#include "tests/support/games.h"

namespace golad::ai {
namespace {

TurnAdvice advice_for(const Game& game, Level level = Level::Master, std::int64_t nodes = 20'000) {
  return think(situation_of(game), {.level = level, .nodes = nodes});
}

void check_forecast(Random& random) {
  const int colors = static_cast<int>(random.between(2, 4));
  const Size size{random.between(1, kSmallSide), random.between(1, kSmallSide)};
  const Automaton automaton{random_rule(random, colors), static_cast<Edges>(random.between(0, 1))};
  Board board = make_soup(size, colors, {0.4, random.bits()});
  if (random.between(0, 2) == 0) board.set({}, Cell::Gray);
  std::vector<Flips> edits(random.between(1, kBatch));
  for (Flips& edit : edits) {
    edit = Flips::of(square_at(static_cast<int>(random.between(0, size.width - 1)),
                               static_cast<int>(random.between(0, size.height - 1))));
  }
  const MeasureOptions options{kernel_for(automaton.rule, colors, board.has(Cell::Gray)), 0b10,
                               0b01, 2};
  SmallBoard field = SmallBoard::of(board, automaton.edges);
  Measures measures;
  measure(field, Cell::Blue, edits, options, measures);

  const std::int64_t chosen = random.between(0, std::ssize(edits) - 1);
  const Point flipped = point_of(edits[chosen].squares[0]);
  Board future = board;
  future.set(flipped, board.at(flipped) == Cell::Dead ? Cell::Blue : Cell::Dead);
  for (int census = 0; census < kCensuses; ++census) {
    future = stepped(future, automaton, census == 0 ? options.first : 1);
    EXPECT_EQ(measures.ours[census][chosen], count_population(future)[Cell::Blue]);
    EXPECT_EQ(measures.theirs[census][chosen], count_population(future)[Cell::Red]);
  }
  advance(field, options.kernel, 3);
  EXPECT_EQ(field.to_board(), stepped(board, automaton, 3));
}

TEST(Forecast, AgreesWithTheReferenceStepperOnEveryTarget) {
  on_every_target([] {
    Random random(1);
    for (int trial = 0; trial < 120; ++trial) check_forecast(random);
  });
}

TEST(Forecast, GivesEachSquareToTheNearerSide) {
  Board board({14, 8}, 2);
  board.paste({0, 0}, board_of("AA/AA"));
  board.paste({6, 2}, board_of("BB/BB"));
  Measures measures;
  measure(SmallBoard::of(board, Edges::Dead), Cell::Red, std::array<Flips, 1>{},
          {kernel_for(kLife, 2, false), 0b01, 0b10}, measures);
  const auto counts = [&](int at) {
    return std::pair<int, int>(measures.ours[at][0], measures.theirs[at][0]);
  };
  EXPECT_EQ(counts(kInland), std::pair(0, 4));
  EXPECT_EQ(counts(kReach), std::pair(3 * 3, 4 * 4));
  // Column 4 is blue's. Column 3 is red's down to row 3, a tie in row 4, and then blue's.
  EXPECT_EQ(counts(kTerritory), std::pair(4 * 5, 7 * 7 + 3));
}

TEST(SmallGame, PlaysAndRefusesAsAGameDoes) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    Settings settings = random_settings(random);
    settings.size.width = random.between(4, 8);
    settings.final_generations = settings.ends_in_count() ? 3 : 0;
    const cpu::Kernel kernel = kernel_for(settings.automaton.rule, settings.players, false);
    Game game(settings);
    SmallGame small(settings);
    while (!game.standing().result && game.played() < 40) {
      stage_at_random(game, random);
      Turn turn{Turn::Kind::Play, game.staged(), {}, 0};
      // One more action, which is often illegal.
      if (random.between(0, 3) == 0)
        turn.actions.push_back(Action::kill({random.between(0, 8), 1}));
      const std::optional foul = small.check(turn.actions, settings);
      ASSERT_EQ(foul, game.play(turn));
      if (foul) continue;
      small.play(turn.actions, settings, kernel);
      Standing standing = small.standing();
      standing.checksum = checksum(small.board().to_board());
      ASSERT_EQ(standing, game.standing());
    }
  }
}

TEST(Ai, RepeatsItselfOnEveryTarget) {
  for (const char* name : {"ios", "riddles", "grand", "conquest"}) {
    const Game game(preset(name));
    const TurnAdvice first = advice_for(game);
    on_every_target([&] {
      const TurnAdvice again = think(situation_of(game), {.nodes = 20'000, .threads = 3});
      EXPECT_EQ(again.turn, first.turn) << name;
      EXPECT_EQ(again.chances, first.chances) << name;
    });
  }
}

void play_advice(Game& game, const TurnAdvice& advice) {
  EXPECT_NEAR(std::accumulate(advice.chances.begin(), advice.chances.end(), 0.0), 1, 1e-9);
  if (advice.turn.kind == Turn::Kind::Swap) return play_or_refuse(game, advice.turn);
  for (const Action& action : advice.turn.actions) {
    ASSERT_FALSE(game.stage(action)) << to_string(advice.turn);
  }
  ASSERT_FALSE(game.end_turn());
}

TEST(Ai, PlaysLegallyUnderAnySettings) {
  Random random(2);
  for (int trial = 0; trial < 150; ++trial) {
    Settings settings = random_settings(random);
    if (trial % 4 == 0) settings.size = {random.between(3, 6), random.between(3, 40)};
    if (trial % 7 == 0) settings.automaton.rule = parse_rule("B01/S08").rule;
    if (trial % 9 == 0) settings.actions_per_turn = 30;
    settings.swap_rule = settings.players == 2 && trial % 3 == 0;
    Game game(settings);
    if (settings.players > 2 && trial % 5 == 0) play(game, "resign blue");
    for (int turn = 0; turn < 6 && !game.standing().result; ++turn) {
      if (turn == 2) stage_at_random(game, random);
      const ThinkRequest request{
          .level = kNamedLevels[trial % kNamedLevels.size()],
          .nodes = 1500,
          .seed = random.bits(),
          .context = WorkContext().stopped_when([=] { return turn % 3 == trial % 3; })};
      ASSERT_NO_FATAL_FAILURE(play_advice(game, think(situation_of(game), request))) << trial;
    }
  }
}

TEST(Ai, ThreadsShareASearchThatAnotherThreadStops) {
  Game game(preset("riddles"));
  const Situation situation = situation_of(game);
  TurnAdvice advice;
  {
    const std::jthread thinker([&](const std::stop_token& stop) {
      advice = think(situation,
                     {.seconds = 1e6, .threads = 3, .context = WorkContext().stopped_by(stop)});
    });
    play(game, "pass; pass");
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
  }
  game.go_to(0);
  play_advice(game, advice);
}

TEST(Ai, TakesAWin) {
  for (const Level level : {Level::Greedy, Level::Skilled, Level::Expert, Level::Master}) {
    Game game(settings_on("AA....../AA...B../.....B../.....B../........", "web"));
    const TurnAdvice advice = advice_for(game, level);
    play_advice(game, advice);
    EXPECT_EQ(game.standing().result, Result{Cell::Red});
    EXPECT_EQ(advice.chances[0], 1);
  }
}

TEST(Ai, SpendsItsBankWhenThatWins) {
  Game game(settings_on("AA......../AA......../........../BB......BB/BB......BB"));
  play(game, "pass; kill 8,3; pass; kill 8,3; pass; kill 8,3");
  Style without_bank = style_of(Level::Master, game.settings());
  without_bank.banks = false;
  EXPECT_LE(think(situation_of(game), {.nodes = 5000}, without_bank).turn.actions.size(), 1);
  play_advice(game, advice_for(game));
  EXPECT_EQ(game.standing().result, Result{Cell::Red});
}

TEST(Ai, SwapsOnlyForTheBetterSide) {
  for (const auto& [rows, kind] : {std::pair{"AA..AA..AA..BB/AA..AA..AA..BB", Turn::Kind::Swap},
                                   {"BB..BB..BB..AA/BB..BB..BB..AA", Turn::Kind::Play}}) {
    Settings settings = settings_on(rows);
    settings.swap_rule = true;
    Game game(settings);
    play(game, "kill 0,0");
    EXPECT_EQ(advice_for(game).turn.kind, kind) << rows;
  }
}

TEST(Ai, FindsTheActionOnAHugeBoard) {
  Board board({4096, 4096}, 2);
  board.paste({20, 4000}, board_of("AA/AA"));
  board.paste({3007, 1007}, board_of("BBB"));
  Settings settings = preset("web");
  settings.start_from(std::move(board));
  Game game(settings);
  play_advice(game, advice_for(game, Level::Greedy));
  EXPECT_EQ(game.standing().result, Result{Cell::Red});
}

TEST(Review, MarksTheTurnThatThrewTheGameAway) {
  Game game(settings_on("AA....../AA...B../.....B../.....B../........", "riddles"));
  play(game, "birth 7,4 0,0 1,1");
  double done = -1;
  const Review found =
      review(record_of(game), WorkContext([&](double share) { done = share; }), 5000);
  EXPECT_GT(done, 0);
  EXPECT_EQ(found.chances, (std::vector<Chances>{{1, 0}, {0, 1}}));
  ASSERT_EQ(found.swings.size(), 1);
  EXPECT_EQ(found.swings[0].turn, 0);
  game.go_to(0);
  play_or_refuse(game, found.swings[0].better);
  EXPECT_EQ(game.standing().result, Result{Cell::Red});

  EXPECT_THROW(static_cast<void>(review(record_of(game), WorkContext().within(0))), Interrupted);
}

TEST(Review, OffersNoTurnThatIsAsBad) {
  Game game(
      settings_on("B.A...AABB/B.A...BB../ABB.B.BAAB/....B.ABBA/..BAB.B.../"
                  ".A...AABBA/AB.A.A..../.AB..A.BB./B.A.B.B.AA/BA.AB.BBBA",
                  "ios"));
  play(game, "birth 9,6 6,5 7,0");
  play(game, "birth 2,5 8,0 4,8");
  const Review found = review(record_of(game));
  // Blue is lost already, which only the search after its turn finds.
  ASSERT_GT(found.chances[1][1] - found.chances[2][1], 0.15);
  EXPECT_EQ(std::ranges::count(found.swings, 1, &Swing::turn), 0);
}

TEST(Clock, NeverRunsOut) {
  for (const std::int64_t bonus : {0, 1, 15}) {
    Situation situation = situation_of(Game(preset("ios")));
    situation.settings.clock_seconds = 10;
    situation.settings.bonus_seconds = bonus;
    std::int64_t& left = situation.standing.seats[0].milliseconds_left = 10'000;
    for (int turn = 0; turn < 100; ++turn) {
      left -= static_cast<std::int64_t>(1000 * seconds_for_turn(situation)) + 1;
      ASSERT_GT(left, 100);
      left += 1000 * bonus;
    }
  }
}

TEST(Training, RegressionRecoversKnownWeights) {
  Random random(3);
  std::vector<Example> examples(200);
  for (Example& example : examples) {
    const float input = static_cast<float>(random.between(-100, 100)) / 50;
    example = {{input, 1}, 1 / (1 + std::exp(0.5 - 2 * input))};
  }
  const std::vector weights = fit_log_odds(examples, 2, 1e-9);
  EXPECT_NEAR(weights[0], 2, 1e-3);
  EXPECT_NEAR(weights[1], -0.5, 1e-3);
}

TEST(Training, GivesTheSameWeightsOnAnyNumberOfThreads) {
  Training training{preset("ios"), {2, 12, 1}, 1, 1};
  const Weights weights = train(training);
  EXPECT_NE(weights, Weights{});
  training.threads = 3;
  EXPECT_EQ(train(training), weights);
}

}  // namespace
}  // namespace golad::ai
