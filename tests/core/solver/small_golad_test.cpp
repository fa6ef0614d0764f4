#include "core/solver/games/small_golad.h"

#include <algorithm>

#include "core/solver/oracles/oracle.h"
#include "core/solver/perfect_player.h"
#include "core/solver/retrograde/solve.h"
#include "core/solver/retrograde/table_file.h"
#include "tests/core/solver/plain_minimax.h"
#include "tests/support/games.h"

namespace golad::solver {
namespace {

Settings web_on(Size size) {
  Settings settings = preset("web");
  settings.size = size;
  return settings;
}

/// The rules once more, on the letters of a board and with the reference stepper. A position is
/// "AA./.BB" and then the letter of the player to move.
Prospect plain_rules(const Settings& settings, const std::string& position) {
  const std::string cells = position.substr(0, position.size() - 1);
  const char mover = position.back();
  const char other = mover == 'A' ? 'B' : 'A';
  const auto places_of = [&](std::string_view letters) {
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at < cells.size(); ++at) {
      if (letters.find(cells[at]) != std::string_view::npos) places.push_back(at);
    }
    return places;
  };
  const std::vector own = places_of({&mover, 1});
  if (places_of({&other, 1}).empty()) return {own.empty() ? Score() : Score::win_in(0), {}};
  if (own.empty()) return {Score::loss_in(0), {}};

  Prospect prospect;
  const auto play = [&](std::initializer_list<std::size_t> changed) {
    std::string acted = cells;
    for (const std::size_t at : changed) acted[at] = acted[at] == '.' ? mover : '.';
    prospect.next.push_back(text_of(stepped(board_of(acted), settings.automaton, 1)) + other);
  };
  if (settings.passing == Passing::Free) play({});
  for (const std::size_t live : places_of("ABE")) play({live});
  for (const std::size_t dead : places_of(".")) {
    for (std::size_t first = 0; first < own.size(); ++first) {
      for (std::size_t second = 0; second < first; ++second) play({dead, own[first], own[second]});
    }
  }
  return prospect;
}

WordPosition position_in(const SmallGolad& rules, const std::string& position) {
  return rules.position_of(board_of(position.substr(0, position.size() - 1)),
                           *cell_of_letter(position.back()));
}

Settings random_rules(Random& random, Size size) {
  Settings settings = web_on(size);
  if (random.between(0, 2) > 0) {
    const std::uint64_t birth = random.bits();
    settings.automaton.rule = life_like(birth, random.bits());
  }
  settings.automaton.edges = random.between(0, 1) == 0 ? Edges::Dead : Edges::Wrap;
  settings.passing = random.between(0, 1) == 0 ? Passing::Forbidden : Passing::Free;
  return settings;
}

/// With red and blue on it, and half the time gray.
std::string random_position(Random& random, Size size) {
  const std::string_view letters = random.between(0, 1) == 0 ? "..AB" : "..ABE";
  std::string text;
  for (int cell = 0; cell < size.cells(); ++cell) {
    if (cell > 0 && cell % size.width == 0) text += '/';
    text += letters[random.between(0, std::ssize(letters) - 1)];
  }
  text.front() = 'A';
  text.back() = 'B';
  return text + letters[random.between(2, 3)];
}

TEST(SmallGolad, MovesAreThoseOfThePlainRulesOnEveryShapeOfBoard) {
  Random random(1);
  for (int width = 1; width <= kMostCells; ++width) {
    for (int height = width == 1 ? 2 : 1; width * height <= kMostCells; ++height) {
      const Settings settings = random_rules(random, {width, height});
      const SmallGolad rules(settings);
      const std::string position = random_position(random, settings.size);
      std::vector<std::string> found;
      std::vector<std::string> expected;
      rules.for_each_move(position_in(rules, position),
                          [&](CellBits, WordPosition next) { found.push_back(rules.text(next)); });
      for (const std::string& next : plain_rules(settings, position).next) {
        expected.push_back(next.substr(0, next.size() - 1) +
                           (next.back() == 'A' ? " red" : " blue"));
      }
      std::ranges::sort(found);
      std::ranges::sort(expected);
      ASSERT_EQ(found, expected) << rules.name() << ' ' << position;
    }
  }
}

TEST(SmallGolad, TableAndSearchAgreeWithPlainMinimax) {
  constexpr std::array<Size, 6> kSizes{{{3, 2}, {2, 3}, {2, 2}, {6, 1}, {3, 3}, {4, 2}}};
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    Settings settings = random_rules(random, kSizes[seed % kSizes.size()]);
    // Other rules fill such a board with more positions than a test has time for.
    if (settings.size.cells() > 6) settings.automaton.rule = kLife;
    const GameOf game{SmallGolad(settings)};
    const std::map plain = plain_minimax(
        {random_position(random, settings.size), random_position(random, settings.size)},
        [&](const std::string& position) { return plain_rules(settings, position); });
    Keys keys;
    std::vector<Score> expected;
    for (const auto& [position, score] : plain) {
      const Node node = game.node_of(position_in(game.rules(), position));
      if (node.is_open()) keys.push_back(node.key);
      if (node.is_open()) expected.push_back(score);
    }
    ASSERT_EQ(make_table_oracle(game)->scores(keys, {}), expected) << game.name();
    ASSERT_EQ(make_search_oracle(game, Precision::Plies)->scores(keys, {}), expected)
        << game.name();
  }
}

TEST(SmallGolad, TableAndSearchAgreeOnEveryStartOfFourByFour) {
  const GameOf game{SmallGolad(web_on({4, 4}))};
  const Keys starts = game.rules().mirrored_starts();
  EXPECT_EQ(starts.size(), 6560);
  const std::unique_ptr search = make_search_oracle(game, Precision::Plies);
  EXPECT_EQ(search->scores(starts, {.threads = 3}), make_table_oracle(game)->scores(starts, {}));
  EXPECT_EQ(search->count_faults({}), 0);
}

TEST(SmallGolad, KeysAreStillThoseOfTheSample) {
  const GameOf game{SmallGolad(web_on({3, 3}))};
  const PackedTable sample(GOLAD_SAMPLES "/golad-v1.table",
                           game.name() + "; every mirrored start; table", {});
  EXPECT_GT(sample.counts().open(), 100);
  EXPECT_EQ(count_faults(game, *sample.unpacked(game, {}), {}), 0);
}

TEST(PerfectPlayer, ItsGamesEndAsItSaid) {
  PerfectPlayer player;
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Settings settings = seed % 3 == 0 ? random_rules(random, {3, 3}) : web_on({4, 4});
    settings.seed = seed;
    settings.round_limit = random.between(0, 3);
    Game game(settings);
    play_at_random(game, random, seed % 2);
    if (game.standing().result) continue;
    const Score promised = player.advise(Snapshot(game))->turns.at(0).score;
    const Cell mover = game.standing().color_to_move();
    const std::size_t before = game.played();
    for (RatedTurns advice; !(advice = *player.advise(Snapshot(game))).turns.empty();) {
      ASSERT_TRUE(std::ranges::is_sorted(advice.turns, std::greater(), &RatedTurn::score));
      ASSERT_FALSE(game.play(advice.turns[0].turn));
    }
    const std::optional winner = game.standing().result.value().winner;
    const auto plies = static_cast<int>(game.played() - before);
    EXPECT_EQ(promised, !winner           ? Score()
                        : winner == mover ? Score::win_in(plies)
                                          : Score::loss_in(plies));
  }
}

TEST(PerfectPlayer, WarnsWhenARepetitionCouldSpoilAWin) {
  // Red could win at once by killing either end of the blinker.
  Settings settings = settings_on("AA....../AA..BBB./........", "web");
  settings.passing = Passing::Free;
  Game game(settings);
  PerfectPlayer player;
  EXPECT_EQ(player.advise(Snapshot(game))->turns[0].score, Score::win_in(1));
  EXPECT_FALSE(player.advise(Snapshot(game))->caveat);
  play(game, "pass; pass");
  EXPECT_TRUE(player.advise(Snapshot(game))->caveat);
}

TEST(PerfectPlayer, StopsWhenAskedAndGoesOnLater) {
  for (const Edges edges : {Edges::Dead, Edges::Wrap}) {
    Settings settings = settings_on("AA.B/A.../..BB/.ABB", "web");
    settings.automaton.edges = edges;
    const Snapshot snapshot{Game(settings)};
    PerfectPlayer player;
    std::stop_source stop;
    EXPECT_FALSE(player.advise(
        snapshot, WorkContext([&](double) { stop.request_stop(); }).stopped_by(stop.get_token())));
    // Nine kills, and seven births for each of six pairs.
    EXPECT_EQ(player.advise(snapshot)->turns.size(), 9 + 7 * 6);
  }
}

TEST(PerfectPlayer, RefusesByNameWhatItDoesNotModel) {
  EXPECT_FALSE(why_not_solvable(web_on({5, 5})));
  const std::vector<std::pair<std::string, void (*)(Settings&)>> changes{
      {"too large",
       [](Settings& settings) {
         settings.size = {6, 5};
       }},
      {"too large",
       [](Settings& settings) {
         settings.automaton.rule.birth = counts({3, 6});
       }},
      {"Life-like",
       [](Settings& settings) { settings.automaton.rule = parse_rule("B2/S34H").rule; }},
      {"bank", [](Settings& settings) { settings.passing = Passing::Bank; }},
      {"two players", [](Settings& settings) { settings.players = 4; }},
      {"swap rule", [](Settings& settings) { settings.swap_rule = true; }},
      {"one action", [](Settings& settings) { settings.actions_per_turn = 2; }},
      {"one generation", [](Settings& settings) { settings.generations_per_turn = 2; }},
      {"population", [](Settings& settings) {
         settings.round_limit = 9;
         settings.limit_result = LimitResult::Population;
       }}};
  for (const auto& [cause, change] : changes) {
    Settings settings = web_on({4, 4});
    change(settings);
    EXPECT_TRUE(mentions(why_not_solvable(settings).value_or(""), cause));
    EXPECT_THROW(static_cast<void>(PerfectPlayer().advise(Snapshot(Game(settings)))), BadInput);
  }
}

}  // namespace
}  // namespace golad::solver
