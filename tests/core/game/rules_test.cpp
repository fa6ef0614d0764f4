#include <algorithm>

#include "core/game/setup/start.h"
#include "tests/support/games.h"
#include "tests/support/system.h"

namespace golad {
namespace {

using Reason = Result::Reason;

constexpr std::string_view kBlocks = "AA..BB/AA..BB";
constexpr std::string_view kThreeBlocks = "AA..BB..CC/AA..BB..CC";

std::string refusal(Game& game, std::string_view turns) {
  return complaint([&] { play(game, turns); });
}

TEST(Turn, IsTheActionsInOrderAndThenAGeneration) {
  Game game(settings_on("AA...BB/AA...BB/......./......./A.A...."));
  play(game, "pass; pass");
  EXPECT_EQ(text_of(board_in(game)), "AA...BB/AA...BB/......./......./.......");
  play(game, "kill 5,0 + birth 5,0 0,0 1,0");
  EXPECT_EQ(text_of(board_in(game)), ".....AB/.....BB/......./......./.......");
  EXPECT_EQ(game.standing().color_to_move(), Cell::Blue);
}

TEST(Fouls, EachIsNamedAndChangesNothing) {
  Game game(settings_on("AA.EE.BB/AA.EE.BB"));
  for (const auto& [turn, reason] : std::initializer_list<std::pair<const char*, const char*>>{
           {"kill 2,0", "cell 2,0 is already dead"},
           {"kill 8,0", "off the board"},
           {"birth 2,0 0,0 0,-1", "cell 0,-1 is off the board"},
           {"birth 6,0 0,0 1,0", "cell 6,0 is live"},
           {"birth 2,0 0,0 6,0", "cell 6,0 is not one of your own"},
           {"birth 2,0 3,0 0,0", "cell 3,0 is not one of your own"},
           {"birth 2,0 2,0 0,0", "cell 2,0 is not one of your own"},
           {"birth 2,0 0,0 0,0", "two different cells"},
           {"kill 3,0 + kill 6,0", "no actions left"},
           {"resign green", "not in the game"},
           {"kill 1", "should be"},
           {"pass + kill 0,0", "should be"}}) {
    EXPECT_TRUE(mentions(refusal(game, turn), reason));
    EXPECT_EQ(text_of(board_in(game)), "AA.EE.BB/AA.EE.BB") << turn;
  }
  play(game, "kill 3,0; resign");
  EXPECT_TRUE(mentions(refusal(game, "pass"), "turn 3 (\"pass\") is illegal: the game is over"));
}

TEST(Banking, UnspentActionsCarryOver) {
  Game game(settings_on(kBlocks));
  play(game, "pass; pass; pass; pass; kill 4,0");
  EXPECT_EQ(game.standing().seats[0].banked, 2);
  EXPECT_EQ(game.actions_left(), 3);
}

TEST(Passing, DependsOnThePreset) {
  Game web(settings_on(kBlocks, "web"));
  EXPECT_TRUE(mentions(refusal(web, "pass"), "passing is not allowed"));
  Game riddles(settings_on(kBlocks, "riddles"));
  play(riddles, "pass; pass");
  EXPECT_EQ(riddles.actions_left(), 1);
}

TEST(Ending, IsJudgedOnlyAfterTheGeneration) {
  Game game(settings_on("AA...../AA...BA"));
  play(game, "kill 5,1");
  EXPECT_EQ(game.standing().result, (Result{Cell::Red, Reason::Elimination}));
  Game together(settings_on("A.EE..B/..EE..."));
  play(together, "kill 0,0");
  EXPECT_EQ(together.standing().result, (Result{std::nullopt, Reason::Elimination}));
}

TEST(Ending, TheThirdRepetitionDrawsButBanksMakePositionsDiffer) {
  Game game(settings_on(kBlocks));
  play(game, "kill 0,0; kill 0,0; kill 0,0");
  EXPECT_FALSE(game.standing().result);
  play(game, "kill 0,0");
  EXPECT_EQ(game.standing().result, (Result{std::nullopt, Reason::Repetition}));
  game.go_to(0);
  play(game, "pass; pass; pass; pass; pass; pass; kill 0,0; kill 0,0; kill 0,0");
  EXPECT_FALSE(game.standing().result);
}

TEST(Ending, RiddlesIsDrawnAfter200Turns) {
  Game game(settings_on(kBlocks, "riddles"));
  while (!game.standing().result) play(game, "pass");
  EXPECT_EQ(game.played(), 200);
  EXPECT_EQ(game.standing().result, (Result{std::nullopt, Reason::RoundLimit}));
}

TEST(Presets, GrandHasKomiOnlyWhereThatWasMeasured) {
  const auto komi_with = [](std::int64_t side, int players, std::int64_t actions) {
    Settings settings = preset("grand");
    settings.size = {side, side};
    settings.players = players;
    settings.actions_per_turn = actions;
    preset_named("grand").refit(settings);
    return settings.komi[1];
  };
  EXPECT_EQ(preset("grand").komi[1], 200);
  EXPECT_EQ(komi_with(256, 2, 40), 200);
  EXPECT_EQ(komi_with(4096, 2, 40), 200);
  EXPECT_EQ(komi_with(128, 2, 40), 0);
  EXPECT_EQ(komi_with(512, 3, 40), 0);
  EXPECT_EQ(komi_with(512, 2, 1), 0);
}

TEST(Ending, TheRoundLimitCanGoToTheLargerPopulation) {
  for (const auto& [rows, winner] : {std::pair{"AA..BB..BB/AA..BB..BB", std::optional(Cell::Blue)},
                                     {"AA..BB/AA..BB", std::nullopt}}) {
    Settings settings = settings_on(rows, "grand");
    settings.round_limit = 1;
    settings.komi = {};
    Game game(settings);
    play(game, "pass; pass");
    EXPECT_EQ(game.standing().result, (Result{winner, Reason::RoundLimit}));
  }
}

TEST(Players, WhoAreOutAreSkipped) {
  Settings settings = settings_on(kThreeBlocks);
  settings.actions_per_turn = 2;
  Game game(settings);
  play(game, "kill 4,0 + kill 5,0");
  EXPECT_EQ(game.standing().color_to_move(), Cell::Green);
  play(game, "pass; resign");
  EXPECT_EQ(game.standing().result, (Result{Cell::Green, Reason::Resignation}));
}

TEST(Clock, RunsDownAndGainsItsBonus) {
  Settings settings = settings_on(kBlocks);
  settings.clock_seconds = 10;
  settings.bonus_seconds = 2;
  Game game(settings);
  EXPECT_FALSE(game.end_turn(3500));
  EXPECT_EQ(game.standing().seats[0].milliseconds_left, 8500);
  EXPECT_EQ(game.end_turn(10'001)->kind, Foul::Kind::OutOfTime);
  play(game, "timeout");
  EXPECT_EQ(game.standing().result, (Result{Cell::Red, Reason::Time}));
}

/// Every point of the board, for a range-for.
std::vector<Point> points_of(Size size) {
  std::vector<Point> points;
  for (std::int64_t at = 0; at < size.width * size.height; ++at)
    points.push_back({at % size.width, at / size.width});
  return points;
}

TEST(Start, IsTheSameForEveryPlayer) {
  for (const Size size : {Size{2, 2}, {3, 3}, {10, 10}, {131, 7}, {64, 6}, {65, 65}}) {
    for (int players = 2; players <= 4; ++players) {
      Settings settings;
      settings.size = size;
      settings.players = players;
      const Board board = make_start(settings);
      const Population population = count_population(board);
      EXPECT_GT(population[Cell::Red], 0);
      EXPECT_EQ(population[player_color(players - 1)].number() * players, population.total());
      if (players == 3 || (players == 4 && size.width != size.height)) continue;
      for (const auto [x, y] : points_of(size)) {
        const Cell cell = board.at({x, y});
        const Point image = players == 2 ? Point{size.width - 1 - x, size.height - 1 - y}
                                         : Point{size.width - 1 - y, x};
        ASSERT_EQ(board.at(image),
                  cell == Cell::Dead ? cell : player_color(index_of(cell) % players));
      }
    }
  }
}

TEST(Start, RiddlesGivesEachPlayer40CellsInOneHalf) {
  const Board board = make_start(preset("riddles"));
  EXPECT_EQ(count_population(board.copy({0, 0, 18, 8}))[Cell::Red], 40);
  EXPECT_EQ(count_population(board.copy({0, 8, 18, 8}))[Cell::Blue], 40);
  EXPECT_EQ(count_population(board).total(), 80);
}

TEST(Start, MustGiveEveryPlayerACell) {
  Settings tiny;
  tiny.size = {1, 1};
  EXPECT_TRUE(mentions(complaint([&] { return Game(tiny); }), "too empty"));
  EXPECT_TRUE(mentions(complaint([] { return Game(settings_on("AA/AE")); }), "no blue cells"));
}

TEST(SwapRule, LetsBlueTakeRedsSideOnce) {
  Settings settings = settings_on("AA.AA.BB/AA.AA.BB");
  Game plain(settings);
  EXPECT_TRUE(mentions(complaint([&] { play(plain, "pass; swap"); }), "swap rule"));
  settings.swap_rule = true;
  Game game(settings);
  EXPECT_TRUE(game.play(parse_turn("swap")));
  play(game, "pass; swap");
  EXPECT_EQ(game.standing().color_to_move(), Cell::Red);
  EXPECT_EQ(game.standing().seats[0].banked, 0);
  EXPECT_EQ(game.standing().seats[1].banked, 1);
  play(game, "pass");
  EXPECT_TRUE(game.play(parse_turn("swap")));
  game.go_to(1);
  EXPECT_EQ(text_of(board_in(game)), "AA.AA.BB/AA.AA.BB");
  game.go_to(3);
  EXPECT_EQ(text_of(board_in(game)), "BB.BB.AA/BB.BB.AA");
}

TEST(Riddles, ARecordedMatchReplaysPlyByPly) {
  if (!has_test_data()) GTEST_SKIP() << kNoTestData;
  const std::vector plies = read_test_data("riddles-match.txt");
  const auto rows_of = [](std::string field) {
    std::ranges::replace(field, '0', 'A');
    std::ranges::replace(field, '1', 'B');
    for (std::size_t at = 18; at < field.size(); at += 19) field.insert(at, "/");
    return field;
  };
  Game game(settings_on(rows_of(plies[0][0]), "riddles"));
  for (const auto& ply : plies) {
    play(game, ply[1]);
    ASSERT_EQ(text_of(board_in(game)), rows_of(ply[2])) << game.played();
  }
  EXPECT_EQ(game.played(), 34);
  EXPECT_EQ(game.standing().result, (Result{std::nullopt, Reason::Elimination}));
}

/// Kills, and births with each pair of sacrifices once, whether they are legal or not.
std::vector<Action> every_action(Size size) {
  const std::vector points = points_of(size);
  std::vector<Action> actions;
  for (const Point target : points) {
    actions.push_back(Action::kill(target));
    for (auto first = points.begin(); first != points.end(); ++first) {
      for (auto second = points.begin(); second != first; ++second)
        actions.push_back(Action::birth(target, *first, *second));
    }
  }
  return actions;
}

std::uint64_t count_moves(Game& game, const std::vector<Action>& actions, int depth) {
  std::uint64_t count = 0;
  const std::size_t here = game.played();
  for (const Action& action : actions) {
    if (game.check(action)) continue;
    if (depth > 1) play(game, to_string(action));
    count += depth > 1 ? count_moves(game, actions, depth - 1) : 1;
    game.go_to(here);
  }
  return count;
}

/// The same without `Game`: straight from the rules, on the reference stepper.
std::uint64_t count_moves_plainly(const Board& board, Cell mover,
                                  const std::vector<Action>& actions, int depth) {
  if (depth == 0) return 1;
  if (!board.has(Cell::Red) || !board.has(Cell::Blue)) return 0;
  std::uint64_t count = 0;
  for (const auto& [target, paid] : actions) {
    if ((board.at(target) == Cell::Dead) != paid.has_value()) continue;
    if (paid && (board.at((*paid)[0]) != mover || board.at((*paid)[1]) != mover)) continue;
    Board next = board;
    next.set(target, paid ? mover : Cell::Dead);
    for (const Point cell : paid.value_or(std::array{target, target})) next.set(cell, Cell::Dead);
    count += count_moves_plainly(stepped(next, {}, 1), mover == Cell::Red ? Cell::Blue : Cell::Red,
                                 actions, depth - 1);
  }
  return count;
}

TEST(MoveCounts, AreTheSignatureOfTheRules) {
  constexpr std::string_view kStart = ".AA./A..B/A..B/.BB.";
  Game game(settings_on(kStart, "web"));
  const std::vector actions = every_action({4, 4});
  // 8 kills, and 8 dead cells times 6 pairs of sacrifices.
  EXPECT_EQ(count_moves(game, actions, 1), 56);
  const std::uint64_t three_deep = count_moves(game, actions, 3);
  EXPECT_EQ(three_deep, count_moves_plainly(board_of(kStart), Cell::Red, actions, 3));
  EXPECT_EQ(three_deep, 84468);
}

TEST(Komi, CountsForRedAtTheRoundLimit) {
  Settings settings = settings_on("AA..BB..BB/AA..BB..BB");
  settings.komi[0] = 4;
  EXPECT_TRUE(mentions(complaint([&] { return Game(settings); }), "komi is for"));
  settings.round_limit = 1;
  settings.limit_result = LimitResult::Population;
  for (const std::optional<Cell> winner : {std::optional<Cell>(), {Cell::Blue}, {Cell::Red}}) {
    settings.komi[0] = !winner ? 4 : winner == Cell::Red ? 5 : 3;
    Game game(settings);
    play(game, "pass; pass");
    EXPECT_EQ(game.standing().result, (Result{winner, Result::Reason::RoundLimit}));
  }
}

}  // namespace
}  // namespace golad
