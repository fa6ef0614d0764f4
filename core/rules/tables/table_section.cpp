#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/rules/tables/decision_tree.h"
#include "core/rules/tables/sections.h"
#include "core/rules/tables/transitions.h"

namespace golad {

namespace {

struct TableNeighborhood {
  std::string_view name;
  /// The center, and then the neighbors clockwise.
  std::vector<Compass> inputs;
  std::string_view symmetries;
};

std::vector<TableNeighborhood> table_neighborhoods() {
  using enum Compass;
  return {{"Moore",
           {Center, N, NE, E, SE, S, SW, W, NW},
           "none, rotate4, rotate8, reflect_horizontal, rotate4reflect, rotate8reflect, permute"},
          {"vonNeumann",
           {Center, N, E, S, W},
           "none, rotate4, reflect_horizontal, rotate4reflect, permute"},
          {"hexagonal",
           {Center, N, E, SE, S, W, NW},
           "none, rotate2, rotate3, rotate6, rotate6reflect, permute"},
          {"oneDimensional", {Center, W, E}, "none, reflect, permute"}};
}

/// Writes out the turns and mirror images that the name of a symmetry asks for.
Transitions with_symmetry(Transitions table, std::string_view symmetry) {
  const int ring = static_cast<int>(table.inputs.size()) - 1;
  if (symmetry == "permute" || symmetry == "reflect") {
    table.permutes = true;
    for (Transition& each : table.list) std::sort(&each.sets[1], &each.sets[1] + ring);
    return table;
  }
  const int turns = symmetry.starts_with("rotate") ? symmetry[6] - '0' : 1;
  const int sides = symmetry.find("reflect") != std::string_view::npos ? 2 : 1;
  for (const Transition& each : std::exchange(table.list, {})) {
    const auto first = std::ssize(table.list);
    for (int image = 0; image < turns * sides; ++image) {
      Transition moved = each;
      for (int place = 0; place < ring; ++place) {
        const int from = (image < turns ? place : ring - place) + image * ring / turns;
        moved.sets[1 + place] = each.sets[1 + from % ring];
      }
      if (std::find(table.list.begin() + first, table.list.end(), moved) == table.list.end())
        table.add(moved);
    }
  }
  return table;
}

class TableSection {
 public:
  explicit TableSection(RuleSections& lines) : lines_(lines) {}

  Transitions read() && {
    while (const auto line = lines_.next_definition()) {
      if (const std::size_t colon = line->find(':'); colon != std::string::npos) {
        const std::string_view text = *line;
        read_setting(trimmed(text.substr(0, colon)), trimmed(text.substr(colon + 1)));
        continue;
      }
      if (table_.sets.empty()) start_body();
      if (line->starts_with("var ")) {
        read_variable(split(*line, " ={,}"));
      } else {
        read_transition(split(*line, " ,"));
      }
    }
    if (table_.sets.empty()) start_body();
    check_symmetry();
    return at_place(lines_.text().place(), [&] { return with_symmetry(table_, symmetry_); });
  }

 private:
  using Words = std::vector<std::string_view>;

  struct Variable {
    /// In the file's order, which decides between two ways to match a transition.
    std::vector<std::uint8_t> states;
    std::uint16_t set = 0;
  };
  /// A variable that stands for one state throughout a transition.
  struct Binding {
    const Variable* variable;
    std::vector<std::size_t> places;
    std::size_t choice = 0;
  };

  [[noreturn]] void fail(std::string_view cause) const { lines_.text().fail(cause); }

  void read_setting(std::string_view key, std::string_view value) {
    if (key == "symmetries") {
      symmetry_ = value;
    } else if (key != "n_states" && key != "neighborhood") {
      fail("a table has no setting " + in_quotes(key));
    } else if (!table_.sets.empty()) {
      fail(std::string(key) + " must come before the variables and transitions");
    } else if (key == "n_states") {
      table_.states = lines_.number(value, 2, kMostTableStates, key);
    } else {
      const std::vector all = table_neighborhoods();
      const auto found = std::ranges::find(all, value, &TableNeighborhood::name);
      if (found == all.end()) {
        fail("the neighborhood must be Moore, vonNeumann, hexagonal or oneDimensional, not " +
             in_quotes(value));
      }
      table_.inputs = found->inputs;
      symmetries_ = found->symmetries;
    }
    if (!symmetry_.empty() && !symmetries_.empty()) check_symmetry();
  }

  void check_symmetry() const {
    const Words names = split(symmetries_, ", ");
    if (std::ranges::find(names, symmetry_) == names.end()) {
      fail(fmt::format("the symmetries of this neighborhood are {}, not {}", symmetries_,
                       in_quotes(symmetry_)));
    }
  }

  /// Makes the set of all states, and after it a set for each one.
  void start_body() {
    if (table_.states == 0 || table_.inputs.empty() || symmetry_.empty())
      fail("a table must start with n_states, neighborhood and symmetries");
    number_of(~StateSet() >> (kMostTableStates - table_.states));
    for (int state = 0; state < table_.states; ++state) number_of(StateSet().set(state));
  }

  static std::uint16_t set_of_state(int state) { return static_cast<std::uint16_t>(state + 1); }

  std::uint16_t number_of(const StateSet& set) {
    const auto [at, is_new] = set_numbers_.try_emplace(set, table_.sets.size());
    if (is_new) table_.sets.push_back(set);
    return at->second;
  }

  [[nodiscard]] const Variable* variable_named(std::string_view word) const {
    const auto found = variables_.find(word);
    return found != variables_.end() ? &found->second : nullptr;
  }

  [[nodiscard]] std::uint8_t state_named(std::string_view word) const {
    if (!is_digit(word[0])) fail("there is no variable " + in_quotes(word));
    return static_cast<std::uint8_t>(lines_.number(word, 0, table_.states - 1, "a state"));
  }

  void read_variable(const Words& words) {
    constexpr int kMostVariables = 50'000;
    if (words.size() < 3) fail("a variable needs a name and states, as in var a={0,1}");
    if (++variable_count_ > kMostVariables)
      fail("the table has over " + with_commas(kMostVariables) + " variables");
    Variable variable;
    StateSet set;
    const auto add = [&](std::uint8_t state) {
      if (!set[state]) variable.states.push_back(state);
      set.set(state);
    };
    for (std::size_t at = 2; at < words.size(); ++at) {
      if (const Variable* part = variable_named(words[at]); part == nullptr) {
        add(state_named(words[at]));
      } else if ((table_.sets[part->set] & ~set).any()) {
        std::ranges::for_each(part->states, add);
      }
    }
    variable.set = number_of(set);
    variables_[std::string(words[1])] = std::move(variable);
  }

  /// Without commas, each digit is a state.
  [[nodiscard]] Words states_in(Words words) const {
    const std::size_t count = table_.inputs.size() + 1;
    if (!words.empty() && words[0].size() >= count && words.size() < count && table_.states <= 10 &&
        std::ranges::all_of(words[0], is_digit)) {
      const std::string_view digits = words[0];
      words.clear();
      for (std::size_t at = 0; at < count; ++at) words.push_back(digits.substr(at, 1));
    }
    if (words.size() < count)
      fail(fmt::format("a transition needs {} states, not {}", count, words.size()));
    // Golly ignores the rest of the line.
    words.resize(count);
    return words;
  }

  void read_transition(Words line) {
    const Words words = states_in(std::move(line));
    const std::size_t output = words.size() - 1;
    Transition transition;
    std::map<std::string_view, Binding> bindings;
    for (std::size_t place = 0; place <= output; ++place) {
      const Variable* variable = variable_named(words[place]);
      const auto uses = std::ranges::count(words, words[place]);
      if (variable == nullptr) {
        put(transition, place, state_named(words[place]));
      } else if (uses > 2 ||
                 (uses == 2 && (words[place] != words[0] || words[0] != words[output]))) {
        bindings.try_emplace(words[place], Binding{variable, {}})
            .first->second.places.push_back(place);
      } else if (place < output) {
        transition.sets[place] = variable->set;
      } else if (uses == 2) {
        transition.next = kSameState;
      } else if (variable->states.size() == 1) {
        transition.next = variable->states[0];
      } else {
        fail("the new state " + in_quotes(words[place]) + " must be one of the inputs too");
      }
    }
    at_place(lines_.text().place(), [&] { add_each_choice(transition, bindings); });
  }

  void put(Transition& transition, std::size_t place, std::uint8_t state) const {
    if (place == table_.inputs.size()) {
      transition.next = state;
    } else {
      transition.sets[place] = set_of_state(state);
    }
  }

  /// As in Golly, the variable whose name sorts first changes fastest.
  void add_each_choice(Transition transition, std::map<std::string_view, Binding>& bindings) {
    for (bool is_done = false; !is_done;) {
      is_done = true;
      for (auto& [name, binding] : bindings) {
        const std::vector<std::uint8_t>& states = binding.variable->states;
        for (const std::size_t place : binding.places)
          put(transition, place, states[binding.choice]);
        if (!is_done) continue;
        binding.choice = (binding.choice + 1) % states.size();
        is_done = binding.choice == 0;
      }
      table_.add(transition);
    }
  }

  RuleSections& lines_;
  Transitions table_{0, {}, {}, {}};
  std::string symmetry_;
  std::string_view symmetries_;
  std::map<std::string, Variable, std::less<>> variables_;
  int variable_count_ = 0;
  std::unordered_map<StateSet, std::uint16_t> set_numbers_;
};

}  // namespace

std::unique_ptr<RuleTable> read_table_section(RuleSections& lines) {
  const Transitions transitions = TableSection(lines).read();
  return at_place(lines.text().place(), [&] { return table_of(transitions); });
}

}  // namespace golad
