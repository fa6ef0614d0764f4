#include <algorithm>
#include <numeric>

#include "core/base/random.h"
#include "core/platform/atomic_file.h"
#include "core/solver/analysis.h"
#include "core/solver/games/nim.h"
#include "core/solver/games/thirty_one.h"
#include "core/solver/retrograde/solve.h"
#include "core/solver/retrograde/table_file.h"
#include "tests/core/solver/plain_minimax.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad::solver {
namespace {

const Resources kEffort{.threads = 2};

/// Random moves between numbered positions, with cycles and every kind of ending.
struct RandomGraph final : Graph {
  RandomGraph(Random& random, int size) : moves(size), endings(size) {
    for (int from = 0; from < size; ++from) {
      if (random.between(0, 7) == 0) {
        endings[from] = score_of(static_cast<Ending>(random.between(1, 4)));
        continue;
      }
      open_keys.push_back(from);
      for (auto left = random.between(1, 3); left > 0; --left) {
        moves[from].push_back(random.between(0, size - 1));
      }
    }
  }

  Score successors(Key key, Keys& open, Keys* finals) const override {
    const std::size_t first = open.size();
    Score best = kNoMove;
    for (const Key next : moves[key]) {
      if (endings[next]) best = std::max(best, endings[next]->of_move_here());
      if (Keys* list = endings[next] ? finals : &open) list->push_back(next);
    }
    remove_repeats(open, first);
    return best;
  }

  [[nodiscard]] bool has_predecessors() const override { return reversible; }
  void predecessors(Key key, Keys& open) const override {
    for (const Key from : open_keys) {
      if (std::ranges::count(moves[from], key) > 0) open.push_back(from);
    }
  }
  [[nodiscard]] std::optional<Key> key_count() const override {
    return indexed ? std::optional(moves.size()) : std::nullopt;
  }

  /// Of the open positions.
  [[nodiscard]] std::vector<Score> plain_scores() const {
    std::vector<std::string> roots;
    for (const Key key : open_keys) roots.push_back(std::to_string(key));
    const std::map all = plain_minimax(roots, [&](const std::string& position) {
      Prospect prospect{endings[std::stoi(position)], {}};
      for (const Key next : moves[std::stoi(position)])
        prospect.next.push_back(std::to_string(next));
      return prospect;
    });
    std::vector<Score> scores;
    scores.reserve(roots.size());
    for (const std::string& root : roots) scores.push_back(all.at(root));
    return scores;
  }

  std::vector<Keys> moves;
  std::vector<std::optional<Score>> endings;
  Keys open_keys;
  bool reversible = false;
  bool indexed = false;
};

TEST(Solver, EveryKindOfTableAgreesWithPlainMinimax) {
  for (int seed = 0; seed < 120; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    RandomGraph graph(random, 2 + seed * 5);
    graph.reversible = seed % 2 == 0;
    graph.indexed = seed % 4 < 2;
    const std::unique_ptr table = solve(graph, graph.open_keys, {.threads = seed < 110 ? 1 : 3});
    std::vector<Score> scores;
    for (const Key key : graph.open_keys) scores.push_back(table->find(key).value());
    ASSERT_EQ(scores, graph.plain_scores());
    EXPECT_EQ(count_faults(graph, *table, kEffort), 0);
    EXPECT_EQ(table->counts().open(), scores.size());
  }
}

TEST(Solver, OraclesAskedBitByBitAgreeWithPlainMinimax) {
  for (int seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const RandomGraph graph(random, 2 + seed * 3);
    const Resources resources{.threads = seed % 10 == 0 ? 3 : 1};
    for (const auto& oracle :
         {make_table_oracle(graph), make_search_oracle(graph, Precision::Plies)}) {
      std::vector<Score> scores;
      for (std::span<const Key> left = graph.open_keys; !left.empty();) {
        const std::size_t count = std::min(left.size(), scores.size() + 1);
        for (const Score score : oracle->scores(left.first(count), resources))
          scores.push_back(score);
        left = left.subspan(count);
      }
      ASSERT_EQ(scores, graph.plain_scores());
      EXPECT_EQ(oracle->count_faults(resources), 0);
    }
  }
}

TEST(Solver, TheCheckFindsAnyWrongScore) {
  Random random(1);
  RandomGraph graph(random, 60);
  const std::unique_ptr table = solve(graph, graph.open_keys, kEffort);
  for (std::int16_t& bits : table->bits()) {
    for (const Score wrong : {Score(), Score::win_in(3), Score::loss_in(4)}) {
      const std::int16_t right = std::exchange(bits, wrong.bits());
      EXPECT_EQ(count_faults(graph, *table, kEffort) == 0, bits == right);
      bits = right;
    }
  }

  const std::unique_ptr search = make_search_oracle(graph, Precision::Plies);
  static_cast<void>(search->scores(graph.open_keys, kEffort));
  std::ranges::replace(graph.endings, Score::loss_in(0), Score());
  EXPECT_GT(search->count_faults(kEffort), 0);
}

TEST(Solver, StopsAtTheMemoryLimitAndCanBeAskedAgain) {
  const GameOf game(ThirtyOne{.target = 3001, .max_step = 1});
  const Keys roots{0};
  for (const auto& oracle : {make_table_oracle(game), make_search_oracle(game, Precision::Value)}) {
    EXPECT_TRUE(mentions(complaint([&] { return oracle->scores(roots, {.memory = 16384}); }),
                         "too large for the memory limit of 16 KiB"));
    EXPECT_EQ(oracle->scores(roots, {.threads = 1})[0], Score::loss_in(3001));
  }
}

Analysis analysis_of(const AnyGame& game, const Node& node) {
  const Keys roots(node.is_open() ? 1 : 0, node.key);
  return analyze(game, *make_table_oracle(game, solve(game, roots, kEffort)), node, kEffort);
}

TEST(ThirtyOne, FollowsItsClosedForm) {
  for (int target = 1; target <= 40; ++target) {
    for (int step = 1; step <= 7; ++step) {
      const GameOf game(ThirtyOne{target, step});
      const Analysis analysis = analysis_of(game, game.node_of(0));
      const int rounds = (target - 1) / (step + 1);
      const int first_stop = (target - 1) % (step + 1);
      if (first_stop == 0) {
        EXPECT_EQ(analysis.score, Score::loss_in(2 * rounds + 1));
      } else {
        EXPECT_EQ(analysis.score, Score::win_in(2 * rounds + 2));
        ASSERT_EQ(analysis.best().size(), 1);
        EXPECT_EQ(analysis.best()[0].move, "stop at " + std::to_string(first_stop));
      }
      const GameOf with_passing(ThirtyOne{target, step, true});
      EXPECT_EQ(analysis_of(with_passing, with_passing.node_of(0)).score, Score());
    }
  }
}

TEST(Nim, FollowsBoutonsRule) {
  const auto mover_wins = [](const Nim::Heaps& heaps, bool misere) {
    const int sum = std::reduce(heaps.begin(), heaps.end(), 0, std::bit_xor());
    return misere && std::ranges::max(heaps) <= 1 ? sum == 0 : sum != 0;
  };
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed);
    std::vector<int> heaps(random.between(1, 5));
    for (int& heap : heaps) heap = static_cast<int>(random.between(0, 1 + seed % 7));
    const bool misere = seed % 2 == 1;
    const GameOf game(Nim(heaps, misere));
    SCOPED_TRACE(game.name());
    const Analysis analysis = analysis_of(game, game.node_of(game.rules().start()));
    EXPECT_EQ(analysis.score.value(),
              mover_wins(game.rules().start(), misere) ? GameValue::Win : GameValue::Loss);
    EXPECT_EQ(analysis.choices.size(), std::reduce(heaps.begin(), heaps.end()));
    for (const RatedChoice& choice : analysis.choices) {
      const bool other_wins = mover_wins(GameOf<Nim>::position_of(choice.next), misere);
      EXPECT_EQ(choice.score.value(), other_wins ? GameValue::Loss : GameValue::Win);
    }
  }
}

TEST(TableFile, HoldsEveryScore) {
  const TempFolder folder;
  for (const bool indexed : {false, true}) {
    Random random(7);
    RandomGraph graph(random, 6000);
    graph.indexed = indexed;
    const std::unique_ptr table = solve(graph, graph.open_keys, kEffort);
    write_file(folder / "table",
               [&](const Sink& sink) { write_table(*table, "it", kEffort, sink); });
    const PackedTable packed(folder / "table", "it", kEffort);
    const std::unique_ptr unpacked = packed.unpacked(graph, kEffort);
    EXPECT_EQ(packed.counts(), table->counts());
    EXPECT_TRUE(std::ranges::equal(unpacked->bits(), table->bits()));
    for (Key key = 0; key < graph.moves.size(); key += 7) {
      ASSERT_EQ(packed.find(key), table->find(key));
      ASSERT_EQ(unpacked->find(key), table->find(key));
    }
  }
}

TEST(TableFile, TheSampleOpensButNoDamagedCopyOfIt) {
  const std::string subject = "Thirty-one, to 31 in steps of up to 3; from 0; table";
  const std::string sample = GOLAD_SAMPLES "/thirty-one-v1.table";
  EXPECT_EQ(PackedTable(sample, subject, kEffort).find(0), Score::win_in(16));
  EXPECT_EQ(PackedTable(sample, subject, kEffort).find(30), Score::loss_in(1));
  EXPECT_THROW(PackedTable(sample, "Nim", kEffort), UnfitTable);

  const TempFolder folder;
  const std::string whole = read_file(sample);
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string flipped = whole;
    flipped[at] ^= 1;
    for (const std::string& damaged : {flipped, whole.substr(0, at)}) {
      EXPECT_THROW(PackedTable(folder.write("table", damaged), subject, kEffort), UnfitTable) << at;
    }
  }
}

}  // namespace
}  // namespace golad::solver
