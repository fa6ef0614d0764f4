#include "core/solver/games/dobutsu.h"

#include <set>

#include "core/base/random.h"
#include "core/solver/retrograde/solve.h"
#include "core/solver/retrograde/table_file.h"
#include "tests/core/solver/plain_minimax.h"
#include "tests/support/boards.h"

namespace golad::solver::dobutsu {
namespace {

using Shogi = GameOf<Rules>;
constexpr std::array kVariants{Variant::Dobutsu, Variant::TwelveJanggi};

/// The rules once more, on the letters of a position's text.
struct Letters {
  std::string squares;
  std::string hand;
  bool first;

  explicit Letters(const std::string& text)
      : squares(text.substr(0, 15)),
        hand(text.substr(16, text.rfind(' ') - 16)),
        first(text.ends_with("first")) {
    std::erase(squares, '/');
    std::erase(hand, '-');
  }

  [[nodiscard]] std::string text() const {
    std::string text;
    for (const int at : {0, 3, 6, 9}) text += squares.substr(at, 3) + (at < 9 ? '/' : ' ');
    std::string sorted = hand;
    std::ranges::sort(sorted);
    return text + (hand.empty() ? "-" : sorted) + (first ? " first" : " second");
  }

  [[nodiscard]] char own(char letter) const {
    return static_cast<char>(first ? std::toupper(letter) : std::tolower(letter));
  }
  [[nodiscard]] bool owns(char letter) const { return letter != '.' && own(letter) == letter; }
  [[nodiscard]] int ranks_to_go(int square) const { return first ? square / 3 : 3 - square / 3; }

  [[nodiscard]] bool can_step(int from, int to) const {
    const int aside = std::abs(to % 3 - from % 3);
    const int ahead = ranks_to_go(from) - ranks_to_go(to);
    if (!owns(squares[from]) || owns(squares[to]) || aside > 1 || std::abs(ahead) > 1) return false;
    const bool diagonal = aside != 0 && ahead != 0;
    const std::map<int, bool> allowed{{'l', true},
                                      {'g', !diagonal},
                                      {'e', diagonal},
                                      {'c', !diagonal && ahead == 1},
                                      {'h', !diagonal || ahead == 1}};
    return allowed.at(std::tolower(squares[from]));
  }

  [[nodiscard]] std::set<std::string> moves(Variant variant) const {
    std::set<std::string> texts;
    for (int to = 0; to < 12; ++to) {
      for (int from = 0; from < 12; ++from) {
        if (can_step(from, to)) texts.insert(after_step(from, to).text());
      }
      if (squares[to] != '.' || (variant == Variant::TwelveJanggi && ranks_to_go(to) == 0))
        continue;
      for (std::size_t held = 0; held < hand.size(); ++held) {
        if (!owns(hand[held])) continue;
        Letters next = *this;
        next.squares[to] = hand[held];
        next.hand.erase(held, 1);
        next.first = !first;
        texts.insert(next.text());
      }
    }
    return texts;
  }

  [[nodiscard]] Letters after_step(int from, int to) const {
    Letters next = *this;
    if (squares[to] != '.') next.hand += own(std::tolower(squares[to]) == 'h' ? 'c' : squares[to]);
    next.squares[to] = squares[from] == own('c') && ranks_to_go(to) == 0 ? own('h') : squares[from];
    next.squares[from] = '.';
    next.first = !first;
    return next;
  }

  [[nodiscard]] Prospect prospect(Variant variant) const {
    const auto other_lion = static_cast<int>(squares.find(first ? 'l' : 'L'));
    for (int from = 0; from < 12; ++from) {
      if (can_step(from, other_lion)) return {Score::win_in(1), {}};
    }
    if (ranks_to_go(other_lion) == 3) return {Score::loss_in(0), {}};
    const std::set next = moves(variant);
    return {std::nullopt, {next.begin(), next.end()}};
  }
};

/// Calls `use` with the open positions of random games.
void wander(const Shogi& game, const std::function<void(const Node&)>& use) {
  Random random(5);
  Node node = game.node_of(start_position());
  for (int step = 0; step < 3000; ++step) {
    use(node);
    std::vector choices = game.choices(node);
    std::erase_if(choices, [](const Choice& choice) { return !choice.next.is_open(); });
    node = choices.empty() ? game.node_of(start_position())
                           : choices[random.between(0, std::ssize(choices) - 1)].next;
  }
}

TEST(Dobutsu, MovesAreThoseOfThePlainRules) {
  for (const Variant variant : kVariants) {
    const Shogi game({variant, start_position()});
    const Rules in_dobutsu_letters(Variant::Dobutsu, start_position());
    wander(game, [&](const Node& node) {
      const std::string text = in_dobutsu_letters.text(Shogi::position_of(node));
      std::set<std::string> next;
      std::set<std::string> essences;
      const std::vector choices = game.choices(node);
      for (const Choice& choice : choices) {
        next.insert(in_dobutsu_letters.text(Shogi::position_of(choice.next)));
        essences.insert(essence_of_move(choice.move));
      }
      ASSERT_EQ(next, Letters(text).moves(variant)) << text;
      ASSERT_EQ(essences.size(), choices.size()) << text;
      ASSERT_EQ(in_dobutsu_letters.text(parse_position(game.text(node), variant)), text);
    });
  }
}

TEST(Dobutsu, KeysAndPredecessorsUndoPositionsAndMoves) {
  for (const Variant variant : kVariants) {
    const Shogi game({variant, start_position()});
    wander(game, [&](const Node& node) {
      ASSERT_LT(node.key, game.key_count());
      ASSERT_EQ(game.rules().key_of(game.rules().position_at(node.key)), node.key);
      Keys after;
      Keys before;
      Keys finals;
      game.successors(node.key, after, &finals);
      game.predecessors(node.key, before);
      for (const Key key : after) {
        Keys back;
        game.predecessors(key, back);
        ASSERT_EQ(std::ranges::count(back, node.key), 1) << game.text(node);
      }
      for (const Key key : before) {
        Keys forth;
        game.successors(key, forth, &finals);
        ASSERT_EQ(std::ranges::count(forth, node.key), 1) << game.text(node);
      }
    });
  }
}

TEST(Dobutsu, ReducedGamesAgreeWithPlainMinimax) {
  for (const auto& [variant, start] : {std::pair{Variant::Dobutsu, ".l./.c./.C./.L. - first"},
                                       {Variant::TwelveJanggi, ".l./.c./.C./.L. - first"},
                                       {Variant::TwelveJanggi, ".le/.../.../.LG - first"}}) {
    const Shogi game({variant, parse_position(start, variant)});
    const std::unique_ptr table =
        solve(game, Keys{game.node_of(parse_position(start, variant)).key}, {});
    const std::map plain = plain_minimax({start}, [variant = variant](const std::string& text) {
      return Letters(text).prospect(variant);
    });
    std::set<Key> keys;
    for (const auto& [text, score] : plain) {
      const DobutsuPosition position = parse_position(text, variant);
      const Node node = game.node_of(position);
      ASSERT_EQ(node.is_open() ? table->find(node.key) : score_of(node.ending), score) << text;
      keys.insert(game.rules().key_of(position));
    }
    EXPECT_EQ(table->counts().positions(), keys.size());
    EXPECT_GT(table->counts().longest_win, 10);
  }
}

TEST(Dobutsu, KeysAreStillThoseOfTheSample) {
  const Shogi game({Variant::Dobutsu, parse_position(".l./.../.C./.L.", Variant::Dobutsu)});
  const PackedTable sample(GOLAD_SAMPLES "/dobutsu-v1.table",
                           game.name() + "; from .l./.../.C./.L. - second; table", {});
  EXPECT_GT(sample.counts().open(), 100);
  EXPECT_EQ(count_faults(game, *sample.unpacked(game, {}), {}), 0);
}

TEST(Dobutsu, PositionsAreReadAsPeopleWriteThem) {
  const Rules rules(Variant::TwelveJanggi, start_position());
  const auto read = [&](const char* text) {
    return rules.text(parse_position(text, Variant::TwelveJanggi));
  };
  EXPECT_EQ(read("gle / .c. / .C. / ELG"), "gkm/.p./.P./MKG - first");
  EXPECT_EQ(read("gkm/1P1/3/MKG Second P\r\n"), "gkm/.P./.../MKG P second");
  for (const auto& [text, cause] : {std::pair{"gkm/.p./MKG", "four ranks"},
                                    {"gkm/.p../.P./MKG", "rank 2 should have 3 squares"},
                                    {"gkm/.x./.P./MKG", "\"x\" is no piece"},
                                    {"gkm/.p./.P./MKG G", "general in hand is one too many"},
                                    {"gkm/.../.P./MKG F", "feudal lord in hand"},
                                    {"g.m/.p./.P./MKG", "needs a king"},
                                    {"Pkm/.p./.../MKG", "man on a1 would have become"},
                                    {"gkm/.p./.P./MKG white", "\"white\" should be"}}) {
    EXPECT_TRUE(mentions(complaint([&, text = text] { return read(text); }), cause));
  }
}

}  // namespace
}  // namespace golad::solver::dobutsu
