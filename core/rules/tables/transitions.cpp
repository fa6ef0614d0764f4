#include "core/rules/tables/transitions.h"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>
#include <vector>

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/rules/tables/decision_tree.h"
#include "core/rules/tables/tree_of_transitions.h"

namespace golad {

namespace {

Transitions with_every_order(const Transitions& table) {
  Transitions all{table.states, table.inputs, table.sets, {}};
  for (Transition each : table.list) {
    do {
      all.add(each);
    } while (std::next_permutation(each.sets.begin() + 1, each.sets.begin() + table.inputs.size()));
  }
  return all;
}

/// Tries 64 transitions at a time, with a bit for each.
class SearchedTable final : public RuleTable {
 public:
  explicit SearchedTable(const Transitions& table)
      : inputs_(table.inputs),
        words_((table.list.size() + 63) / 64),
        matches_(inputs_.size() * table.states * words_) {
    neighborhood = neighborhood_of(inputs_.size());
    legend.colors.resize(table.states);
    for (const Transition& each : table.list) next_.push_back(each.next);
    for (std::size_t input = 0; input < inputs_.size(); ++input) {
      for (std::size_t word = 0; word < words_; ++word) fill_word(table, input, word);
    }
  }

  void step(const std::uint8_t* cells, std::ptrdiff_t pitch, Size size,
            std::uint8_t* next) const override {
    step_cells(cells, pitch, size, next, [this](NineCells nine) {
      const std::uint32_t state = search(nine);
      return state == kSameState ? *nine.center : state;
    });
  }

 private:
  [[nodiscard]] std::size_t row(std::size_t input, int state) const {
    return (state * inputs_.size() + input) * words_;
  }

  void fill_word(const Transitions& table, std::size_t input, std::size_t word) {
    std::map<std::uint16_t, std::uint64_t> users_of_set;
    for (std::size_t bit = 0; bit < 64 && word * 64 + bit < table.list.size(); ++bit)
      users_of_set[table.list[word * 64 + bit].sets[input]] |= std::uint64_t{1} << bit;
    std::array<std::uint64_t, StateSet().size()> allowed{};
    for (const auto& [number, users] : users_of_set) {
      const StateSet& set = table.sets[number];
      for (int state = 0; state < table.states; ++state) allowed[state] |= set[state] ? users : 0;
    }
    for (int state = 0; state < table.states; ++state)
      matches_[row(input, state) + word] = allowed[state];
  }

  [[nodiscard]] std::uint32_t search(NineCells nine) const {
    std::array<std::size_t, 9> rows{};
    for (std::size_t input = 0; input < inputs_.size(); ++input)
      rows[input] = row(input, nine[inputs_[input]]);
    for (std::size_t word = 0; word < words_; ++word) {
      std::uint64_t found = matches_[rows[0] + word];
      for (std::size_t input = 1; found != 0 && input < inputs_.size(); ++input)
        found &= matches_[rows[input] + word];
      if (found != 0) return next_[word * 64 + std::countr_zero(found)];
    }
    return kSameState;
  }

  std::vector<Compass> inputs_;
  std::size_t words_;
  /// For each state and input, a row that tells which transitions allow it.
  std::vector<std::uint64_t> matches_;
  std::vector<std::uint16_t> next_;
};

}  // namespace

void Transitions::add(const Transition& transition) {
  if (list.size() == kMostTransitions) {
    throw BadInput("with its variables and symmetries written out, the table has over " +
                   with_commas(kMostTransitions) + " transitions");
  }
  list.push_back(transition);
}

std::unique_ptr<RuleTable> table_of(const Transitions& transitions) {
  if (auto tree = tree_of(transitions)) return table_of(std::move(*tree));
  if (transitions.permutes) return std::make_unique<SearchedTable>(with_every_order(transitions));
  return std::make_unique<SearchedTable>(transitions);
}

}  // namespace golad
