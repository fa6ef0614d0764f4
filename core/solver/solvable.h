#pragma once

#include <any>
#include <concepts>
#include <string>
#include <utility>

#include "core/solver/graph.h"

namespace golad::solver {

/// What the rules say of a position at a glance, for the player to move.
enum class Ending : std::uint8_t {
  /// Nothing: the position is open.
  None,
  Lost,
  Drawn,
  Won,
  /// The game is not over, but some move wins it at once. Saying so only saves work.
  WinsNext,
};

/// Not for `Ending::None`.
constexpr Score score_of(Ending ending) {
  if (ending == Ending::Drawn) return {};
  if (ending == Ending::Lost) return Score::loss_in(0);
  return Score::win_in(ending == Ending::WinsNext ? 1 : 0);
}

/// A game of two players who take turns and see everything. `thirty_one.h` is the shortest example,
/// and docs/solver.md walks through it.
template <class Rules>
concept Solvable = requires(const Rules& rules, const typename Rules::Position& position,
                            const typename Rules::Move& move, Key key,
                            void (*visit)(typename Rules::Move, typename Rules::Position)) {
  // Names the game and every setting that changes a score or a key.
  { rules.name() } -> std::convertible_to<std::string>;
  { rules.ending(position) } -> std::same_as<Ending>;
  // Calls `visit` with each move and the position after it. Whoever has none has lost.
  rules.for_each_move(position, visit);
  // For open positions, and those that they lead to.
  { rules.key_of(position) } -> std::same_as<Key>;
  { rules.position_at(key) } -> std::same_as<typename Rules::Position>;
  // One line each.
  { rules.text(position) } -> std::convertible_to<std::string>;
  { rules.text(position, move) } -> std::convertible_to<std::string>;
};

/// A game that can also be played backwards. It may visit positions that no game reaches.
template <class Rules>
concept Reversible = requires(const Rules& rules, const typename Rules::Position& position,
                              void (*visit)(typename Rules::Position)) {
  rules.for_each_predecessor(position, visit);
};

/// A game whose keys are a computed index: see `Graph::key_count`.
template <class Rules>
concept Indexed = requires(const Rules& rules) {
  { rules.key_count() } -> std::same_as<Key>;
};

/// A game that can guide a search: see `Graph::promise`.
template <class Rules>
concept Guided = requires(const Rules& rules, Key key) {
  { rules.promise(key) } -> std::same_as<int>;
};

/// A position of any game, as people see it: not turned or mirrored as its key is.
struct Node {
  std::any position;
  Ending ending = Ending::None;
  /// Of an open position.
  Key key = 0;

  [[nodiscard]] bool is_open() const { return ending == Ending::None; }
  [[nodiscard]] bool is_over() const { return !is_open() && ending != Ending::WinsNext; }
};

struct Choice {
  std::string move;
  Node next;
};

/// Any solvable game, so that the code which uses one is compiled once.
class AnyGame : public Graph {
 public:
  [[nodiscard]] virtual std::string name() const = 0;
  [[nodiscard]] virtual std::string text(const Node& node) const = 0;
  /// None once the game is over.
  [[nodiscard]] virtual std::vector<Choice> choices(const Node& node) const = 0;
};

template <Solvable Rules>
class GameOf final : public AnyGame {
 public:
  using Position = typename Rules::Position;
  using Move = typename Rules::Move;

  explicit GameOf(Rules rules) : rules_(std::move(rules)) {}

  [[nodiscard]] const Rules& rules() const { return rules_; }

  [[nodiscard]] Node node_of(const Position& position) const {
    const Ending ending = rules_.ending(position);
    return {position, ending, ending == Ending::None ? rules_.key_of(position) : 0};
  }

  [[nodiscard]] static const Position& position_of(const Node& node) {
    return std::any_cast<const Position&>(node.position);
  }

  [[nodiscard]] std::string name() const override { return rules_.name(); }

  [[nodiscard]] std::string text(const Node& node) const override {
    return rules_.text(position_of(node));
  }

  [[nodiscard]] std::vector<Choice> choices(const Node& node) const override {
    std::vector<Choice> choices;
    if (node.is_over()) return choices;
    const Position& position = position_of(node);
    rules_.for_each_move(position, [&](const Move& move, const Position& next) {
      choices.push_back({rules_.text(position, move), node_of(next)});
    });
    return choices;
  }

  [[gnu::flatten]] Score successors(Key key, Keys& open, Keys* finals) const override {
    const std::size_t first = open.size();
    Score best = kNoMove;
    const auto knows_enough = [&] { return finals == nullptr && best == Score::win_in(1); };
    rules_.for_each_move(rules_.position_at(key), [&](const Move&, const Position& next) {
      if (knows_enough()) return;
      const Ending ending = rules_.ending(next);
      if (ending != Ending::None) best = std::max(best, score_of(ending).of_move_here());
      if (Keys* list = ending == Ending::None ? &open : finals)
        list->push_back(rules_.key_of(next));
    });
    if (knows_enough()) open.resize(first);
    remove_repeats(open, first);
    return best;
  }

  [[nodiscard]] bool has_predecessors() const override { return Reversible<Rules>; }

  [[gnu::flatten]] void predecessors(Key key, Keys& open) const override {
    if constexpr (Reversible<Rules>) {
      const std::size_t first = open.size();
      rules_.for_each_predecessor(rules_.position_at(key), [&](const Position& before) {
        if (rules_.ending(before) == Ending::None) open.push_back(rules_.key_of(before));
      });
      remove_repeats(open, first);
    }
  }

  [[nodiscard]] std::optional<Key> key_count() const override {
    if constexpr (Indexed<Rules>) return rules_.key_count();
    return std::nullopt;
  }

  [[nodiscard]] int promise(Key key) const override {
    if constexpr (Guided<Rules>) return rules_.promise(key);
    return 0;
  }

 private:
  Rules rules_;
};

}  // namespace golad::solver
