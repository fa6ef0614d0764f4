#include <map>
#include <set>

#include "core/ai/network/inference.h"
#include "core/ai/network/network_file.h"
#include "core/ai/search/style.h"
#include "core/ai/training/network_learner.h"
#include "core/ai/training/network_training.h"
#include "core/ai/training/self_play.h"
#include "core/board/soup.h"
#include "core/rules/rule_text.h"
#include "tests/core/every_target.h"
#include "tests/support/games.h"
#include "tests/support/system.h"

namespace golad::ai {
namespace {

/// As red sees it.
NetworkInput network_input_of(const Board& board) {
  Measures measures;
  std::array<Outlook, 1> outlook;
  measure(SmallBoard::of(board, Edges::Dead), Cell::Dead, std::array<Flips, 1>{},
          {kernel_for(kLife, 2, false), 0b01, 0b10, 0}, measures, outlook);
  NetworkInput input;
  prepare_input(outlook[0], measures, 0, {board.size(), {}, true}, input);
  return input;
}

Board board_for_network(Random& random) {
  return make_soup({random.between(7, 20), random.between(7, 20)}, 2, {0.2, random.bits()});
}

/// The square's owner, and each side's cells beside it and at its corners.
std::array<int, 5> counts_around(const Board& board, Point at) {
  std::array<int, 5> counts{static_cast<int>(index_of(board.at(at)))};
  for (std::int64_t dy = -1; dy <= 1; ++dy) {
    for (std::int64_t dx = -1; dx <= 1; ++dx) {
      const Point other = at + Point{dx, dy};
      if (other != at && board.bounds().contains(other) && board.at(other) != Cell::Dead)
        ++counts[index_of(board.at(other)) + (dx != 0 && dy != 0 ? 2 : 0)];
    }
  }
  return counts;
}

/// By the generation and the counts.
using PatternRows = std::map<std::pair<int, std::array<int, 5>>, int>;

void check_squares(const Board& board, PatternRows& rows) {
  const NetworkInput input = network_input_of(board);
  const std::array future{board, stepped(board, {}, 1), stepped(board, {}, 2)};
  auto square = input.squares.begin();
  for (Point at; at.x < board.width(); ++at.x) {
    for (at.y = 0; at.y < board.height(); ++at.y) {
      const auto is_empty = [&](const Board& each) {
        return counts_around(each, at) == std::array<int, 5>{};
      };
      if (std::ranges::all_of(future, is_empty)) continue;
      ASSERT_NE(square, input.squares.end());
      EXPECT_EQ(square->block, at.x / 2 * input.blocks_down + at.y / 2);
      for (int generation = 0; generation < kSeenGenerations; ++generation) {
        const int row = square->patterns[generation];
        ASSERT_EQ(rows.try_emplace({generation, counts_around(future[generation], at)}, row)
                      .first->second,
                  row);
      }
      ++square;
    }
  }
  EXPECT_EQ(square, input.squares.end());
}

TEST(Network, GivesEachPatternOneRowOfItsOwnOnEveryTarget) {
  PatternRows rows;
  on_every_target([&] {
    Random random(1);
    for (int trial = 0; trial < 40; ++trial) check_squares(board_for_network(random), rows);
  });
  std::set<int> used;
  for (const auto& [pattern, row] : rows) used.insert(row);
  EXPECT_EQ(used.size(), rows.size());
  EXPECT_GT(used.size(), 500);
  EXPECT_LT(*used.rbegin(), kPatternRows.end());
}

TEST(Network, ScoresAlikeOnEveryTargetAndInAMirror) {
  Random random(2);
  for (int trial = 0; trial < 20; ++trial) {
    const Settings settings = preset(trial % 2 == 0 ? "ios" : "riddles");
    const std::shared_ptr network = fitted_network(settings);
    const Board board = make_soup(settings.size, 2, {0.3, random.bits()});
    Board turned({board.height(), board.width()}, 2);
    for_each_live(board, [&](Point at, Cell cell) {
      turned.set({at.y, board.width() - 1 - at.x}, cell);
    });
    const float score = score_of(*network, network_input_of(board));
    on_every_target([&] { EXPECT_EQ(score_of(*network, network_input_of(turned)), score); });
  }
}

TEST(Network, LearnsWhoLeadsAndScoresInIntegersAsItLearned) {
  Random random(3);
  std::vector<NetworkExample> examples(300);
  std::vector<const NetworkExample*> batch;
  for (NetworkExample& example : examples) {
    const Board board = board_for_network(random);
    const Population cells = count_population(board);
    example = {network_input_of(board), cells[Cell::Red] > cells[Cell::Blue] ? 0.9F : 0.1F};
    batch.push_back(&example);
  }
  NetworkLearner learner(1);
  const double first_error = learner.learn(batch, 0);
  for (std::size_t step = 0; step < 200; ++step)
    learner.learn(std::span(batch).subspan(step % 10 * 30, 30), 0.01F);
  EXPECT_LT(learner.learn(batch, 0), first_error / 4);
  const std::shared_ptr network = learner.rounded();
  for (const NetworkExample& example : examples)
    EXPECT_NEAR(score_of(*network, example.input), learner.score(example.input), 0.15);
}

TEST(Network, SlopesAreThoseOfSmallChangesToItsNumbers) {
  Random random(4);
  const std::shared_ptr network = fitted_network(preset("ios"));
  RealRows rows(kScoreRow.end());
  for (const NetworkPart& part : kNetworkParts) {
    for (int row = part.first; row < part.end(); ++row) {
      // The offset keeps sums off the corners of the clamps, where there is no one slope.
      std::ranges::transform(network->rows[row], rows[row].begin(), [&](float number) {
        return (number + static_cast<float>(random.between(1, 999)) / 1000) /
               static_cast<float>(part.unit);
      });
    }
  }
  const NetworkInput input = network_input_of(make_soup({10, 10}, 2, {0.3, 1}));
  NetworkStages stages;
  RealRows slopes(rows.size());
  const float score = run_forward(rows, input, stages);
  run_backward(with_layers_transposed(rows), input, stages, 1, slopes);
  for (const NetworkPart& part : kNetworkParts) {
    // Each number moves with its slope, so that no errors cancel.
    double steepness = 0;
    for (int row = part.first; row < part.end(); ++row) {
      for (const float slope : slopes[row]) steepness += slope * slope;
    }
    ASSERT_GT(steepness, 0) << part.name;
    constexpr double kRise = 1e-3;
    RealRows moved = rows;
    for (int row = part.first; row < part.end(); ++row) {
      for (int at = 0; at < kChannels; ++at)
        moved[row][at] += static_cast<float>(kRise * slopes[row][at] / steepness);
    }
    EXPECT_NEAR(run_forward(moved, input, stages) - score, kRise, kRise / 10) << part.name;
  }
}

TEST(Network, IsTrainedAlikeOnAnyThreadsAndTarget) {
  Training training{preset("ios"), {3, 6, 1}, 1, 1};
  const std::shared_ptr first = train_network(training);
  training.threads = 3;
  on_every_target([&] { EXPECT_TRUE(*train_network(training) == *first); });
  training.seed = 2;
  EXPECT_FALSE(*train_network(training) == *first);
}

TEST(Network, IsOnlyForTheGamesThatItWasTrainedOn) {
  for (const char* name : {"ios", "web", "riddles"}) {
    EXPECT_NE(style_of(Level::Master, preset(name)).network, nullptr) << name;
    EXPECT_EQ(style_of(Level::Expert, preset(name)).network, nullptr) << name;
  }
  std::vector others(9, preset("ios"));
  others[0].size = {6, 10};
  others[1].size = {21, 16};
  others[2].automaton.rule = parse_rule("B36/S23").rule;
  others[3].automaton.edges = Edges::Wrap;
  others[4].players = 3;
  others[5].actions_per_turn = 2;
  others[6].generations_per_turn = 2;
  others[7].round_limit = 10;
  others[7].limit_result = LimitResult::Population;
  Board gray({10, 10}, 2);
  gray.set({}, Cell::Gray);
  others[8].start_from(gray);
  for (std::size_t at = 0; at < others.size(); ++at)
    EXPECT_EQ(style_of(Level::Master, others[at]).network, nullptr) << at;
}

TEST(Network, BeatsTheWeightsAloneOnAsManyNodes) {
  for (const auto& [name, games] : {std::pair{"ios", 60}, {"riddles", 12}}) {
    const Style with = style_of(Level::Master, preset(name));
    Style without = with;
    without.network = nullptr;
    int lead = 0;
    play_series(
        {.end = games,
         .threads = 1,
         .pairing =
             [&, name = name](std::int64_t game) {
               Settings settings = with_start(preset(name), 1, game / 2);
               settings.start_from(make_soup(settings.size, 2, {settings.density, settings.seed}));
               return Pairing{
                   settings,
                   game % 2 == 0 ? std::vector{with, without} : std::vector{without, with}, 4000};
             },
         .ended =
             [&](std::int64_t game, const Standing& last, std::size_t /*turns*/) {
               if (const auto winner = last.result->winner)
                 lead += *winner == player_color(static_cast<int>(game % 2)) ? 1 : -1;
             }});
    EXPECT_GT(lead, games / 5) << name;
  }
}

TEST(Network, LowerRanksLeanOnItLessOnLargerBoards) {
  const auto trust = [](int rank, const char* name) {
    return style_of(level_of_rank(rank), preset(name)).trust_in_network;
  };
  EXPECT_EQ(trust(17, "ios"), 1);
  EXPECT_EQ(trust(17, "web"), 0.625F);
  EXPECT_LT(trust(17, "web"), trust(18, "web"));
  EXPECT_EQ(trust(20, "web"), 1);
}

TEST(NetworkFile, TheFirstVersionOpensAndIsWhatIsWritten) {
  const std::string text = read_file(GOLAD_SAMPLES "/evaluation-v1.network");
  const std::shared_ptr network = read_network({"sample", text});
  Board board({10, 10}, 2);
  board.paste({1, 1}, board_of("AA..AA/AA..AA/....../BB..../BB...."));
  EXPECT_NEAR(score_of(*network, network_input_of(board)), 3.0 * (8 - 4) / (8 + 4 + 2), 0.01);
  std::string written;
  write_network(*network, [&](std::string_view bytes) { written += bytes; });
  EXPECT_TRUE(written == "GOLAD network 1\n" + text.substr(text.find("patterns\n")));
}

TEST(NetworkFile, ThatIsDamagedIsRefusedWithItsLine) {
  const std::string text = read_file(GOLAD_SAMPLES "/evaluation-v1.network");
  const std::size_t first = text.find("\n0 ") + 1;
  const auto with_first_number = [&](const char* number) {
    return std::string(text).replace(first, 1, number);
  };
  for (const auto& [damaged, cause] : std::initializer_list<std::pair<std::string, const char*>>{
           {with_first_number("-32768"), "file:4: \"-32768\" should be a whole number"},
           {with_first_number("32768"), "file:4: \"32768\" should be"},
           {with_first_number("0.5"), "file:4: \"0.5\" should be"},
           {with_first_number(""), "file:4: expected 32 numbers"},
           {text.substr(0, text.rfind("end")), "cut short"},
           {text + "0\n", "there is more"},
           {"GOLAD game 5\n", "file:1: this line should be"},
           {read_file(GOLAD_SAMPLES "/evaluation-v2.weights"), "file:1: these are weights"}})
    EXPECT_TRUE(mentions(complaint([&, &damaged = damaged] {
                           return read_network({"file", damaged});
                         }),
                         cause));
}

}  // namespace
}  // namespace golad::ai
