#include "core/stepping/cpu/compiled/allocation.h"

#include <algorithm>
#include <limits>

#include "core/platform/system.h"

namespace golad::cpu {
namespace {

using namespace compiler;

constexpr int kNever = std::numeric_limits<int>::max();
/// Over all orders that are tried. Each takes about a tenth of a microsecond.
constexpr std::int64_t kThoroughValues = 80'000;

/// The values that a turn makes, each right before it is first needed.
std::vector<int> any_order(const LoopTurn& turn, Random& random) {
  std::vector<int> order;
  std::vector<bool> is_made(turn.values.size());
  const auto make = [&](const auto& again, int value) -> void {
    if (value == 0 || is_made[value] || turn.values[value].source.kind != Place::Nowhere) return;
    is_made[value] = true;
    std::array inputs = turn.values[value].operation.inputs;
    for (int at = 2; at > 0; --at) std::swap(inputs[at], inputs[random.between(0, at)]);
    for (const int input : inputs) again(again, input);
    for (const int earlier : turn.values[value].after) again(again, earlier);
    order.push_back(value);
  };
  for (const Place::Kind kind : {Place::Next, Place::Passed}) {
    for (int value = 0; value < std::ssize(turn.values); ++value) {
      if (turn.values[value].target.kind == kind) make(make, value);
    }
  }
  return order;
}

/// The same, with one value made a little earlier or later.
std::vector<int> nudged(const LoopTurn& turn, std::vector<int> order, Random& random) {
  const auto needs = [&](int later, int earlier) {
    return std::ranges::count(turn.values[later].operation.inputs, earlier) +
               std::ranges::count(turn.values[later].after, earlier) >
           0;
  };
  std::int64_t at = random.between(0, std::ssize(order) - 1);
  const int way = random.bits() % 2 == 0 ? 1 : -1;
  for (std::int64_t left = random.between(1, 24); left > 0; --left, at += way) {
    const std::int64_t first = std::min(at, at + way);
    if (first < 0 || first + 1 == std::ssize(order) || needs(order[first + 1], order[first])) break;
    std::swap(order[first], order[first + 1]);
  }
  return order;
}

/// Goes through the values in order. When registers run out, it frees the one that is needed last.
class Allocator {
 public:
  Allocator(const LoopTurn& turn, const std::vector<int>& order, int registers, int in_registers)
      : turn_(turn), in_registers_(in_registers), holders_(registers), states_(turn.values.size()) {
    for (int time = static_cast<int>(order.size()) - 1; time >= 0; --time) {
      for (const int input : turn.values[order[time]].operation.inputs)
        states_[input].uses.push_back(time);
    }
    for (int value = 1; value < std::ssize(states_); ++value) {
      const Place source = turn.values[value].source;
      if (source.kind == Place::Taken && source.index < in_registers) {
        hold(value, source.index);
      } else {
        states_[value].home = source;
      }
    }
    for (const int value : order) make(value);
  }

  std::vector<Instruction> instructions;
  int stack_words = 2;

 private:
  struct State {
    Place home;
    int held_in = -1;
    /// The times at which it has yet to be read, the next last.
    std::vector<int> uses;
  };

  [[nodiscard]] int next_use(int value) const {
    return value == 0 || states_[value].uses.empty() ? kNever : states_[value].uses.back();
  }
  [[nodiscard]] bool is_held(int value) const { return states_[value].held_in >= 0; }
  [[nodiscard]] Place place_of(int value) const {
    return is_held(value) ? Place{Place::Register, states_[value].held_in} : states_[value].home;
  }

  /// The one that it must be left in, or -1.
  [[nodiscard]] int register_due(int value) const {
    const Place target = turn_.values[value].target;
    const bool has_one = target.kind == Place::Passed && target.index < in_registers_;
    return has_one ? in_registers_ + target.index : -1;
  }

  void copy(Place to, Place from) {
    if (to != from) instructions.push_back({kFirst, to, {from}});
  }

  void hold(int value, int number) {
    states_[holders_[number]].held_in = -1;
    holders_[number] = value;
    states_[value].held_in = number;
  }

  /// Of those that hold none of `kept`. One that a carried word will need is the last choice.
  [[nodiscard]] int least_missed(std::span<const int> kept) const {
    int best = -1;
    for (int number = static_cast<int>(holders_.size()) - 1; number >= 0; --number) {
      const int holder = holders_[number];
      if (register_due(holder) == number || (holder != 0 && std::ranges::count(kept, holder) > 0))
        continue;
      if (best < 0 || next_use(holder) > next_use(holders_[best])) best = number;
      if (number < in_registers_ && next_use(holder) == kNever && is_passing(best)) best = number;
    }
    return best;
  }

  [[nodiscard]] bool is_passing(int number) const {
    return number >= in_registers_ && number < 2 * in_registers_;
  }

  /// Sees to it that the register's value is elsewhere too, if that is still needed.
  void save(int number) {
    State& state = states_[holders_[number]];
    if (next_use(holders_[number]) == kNever || state.home.kind != Place::Nowhere) return;
    state.home = {Place::Stack, stack_words++};
    copy(state.home, {Place::Register, number});
  }

  void load(int value, std::span<const int> kept) {
    if (is_held(value)) return;
    const int number = least_missed(kept);
    save(number);
    copy({Place::Register, number}, place_of(value));
    hold(value, number);
  }

  /// Whether its register is better spent on it than on what would have to leave.
  [[nodiscard]] bool is_worth_loading(int value, std::span<const int> kept) const {
    return next_use(value) < next_use(holders_[least_missed(kept)]);
  }

  /// Puts the inputs in the order that the instruction can best take them in.
  [[nodiscard]] Operation arranged(Operation operation) const {
    const auto rank = [&](int value) {
      return value == 0 ? 4 : (is_held(value) ? 0 : 2) + (next_use(value) == kNever ? 0 : 1);
    };
    std::array inputs = operation.inputs;
    std::ranges::stable_sort(inputs, {}, rank);
    // What must be loaded anyway may as well be loaded into the result.
    if (inputs[2] != 0 && rank(inputs[0]) == 1 && rank(inputs[1]) >= 2)
      std::swap(inputs[0], inputs[1]);
    const auto with = [&](std::array<int, 3> order) {
      const auto slot = [&](int at) {
        return std::array{kFirst, kSecond,
                          kThird}[std::ranges::find(order, operation.inputs[at]) - order.begin()];
      };
      return Operation{apply(operation.table, slot(0), slot(1), slot(2)), order};
    };
    const bool is_backwards = inputs[2] == 0 && with(inputs).table == (kFirst & ~kSecond & 0xff);
    return with(is_backwards ? std::array{inputs[1], inputs[0], 0} : inputs);
  }

  /// A gate of three must not overwrite its other inputs before it has read them.
  int register_for_result(int value, const std::array<int, 3>& inputs) {
    const std::span<const int> kept = std::span(inputs).last(inputs[2] != 0 ? 2 : 0);
    int number = register_due(value);
    if (number < 0) {
      const int first = inputs[0];
      const bool can_take_first =
          inputs[2] != 0 && is_held(first) && next_use(first) == kNever && register_due(first) < 0;
      number = can_take_first ? states_[first].held_in : least_missed(kept);
    } else if (const int holder = holders_[number]; holder != 0) {
      const int spare = least_missed(inputs);
      if (std::ranges::count(kept, holder) > 0 || next_use(holder) < next_use(holders_[spare])) {
        save(spare);
        copy({Place::Register, spare}, place_of(holder));
        holders_[number] = 0;
        hold(holder, spare);
      }
    }
    save(number);
    return number;
  }

  void make(int value) {
    const LoopTurn::Value& what = turn_.values[value];
    for (const int input : what.operation.inputs) states_[input].uses.pop_back();
    if (what.target.kind == Place::Next) {
      load(what.operation.inputs[0], {});
      return copy(what.target, place_of(what.operation.inputs[0]));
    }
    for (const int input : what.operation.inputs) {
      if (input != 0 && is_worth_loading(input, what.operation.inputs))
        load(input, what.operation.inputs);
    }
    const auto [table, inputs] = arranged(what.operation);
    load(inputs[inputs[2] != 0 ? 1 : 0], inputs);
    const Place result{Place::Register, register_for_result(value, inputs)};
    if (inputs[2] != 0) copy(result, place_of(inputs[0]));
    instructions.push_back({table,
                            result,
                            {inputs[2] != 0 ? result : place_of(inputs[0]), place_of(inputs[1]),
                             place_of(inputs[2])}});
    hold(value, result.index);
    if (what.target.kind == Place::Passed && register_due(value) < 0)
      copy(states_[value].home = what.target, result);
  }

  const LoopTurn& turn_;
  int in_registers_;
  /// The value in each register, or 0.
  std::vector<int> holders_;
  std::vector<State> states_;
};

/// A load takes a turn in a unit of its own, and a store is dearer than that.
int cost_of(const std::vector<Instruction>& instructions) {
  const auto is_memory = [](Place place) { return place.kind > Place::Register; };
  int cost = 0;
  for (const Instruction& each : instructions)
    cost += 2 + (is_memory(each.result) ? 2 : std::ranges::any_of(each.inputs, is_memory) ? 1 : 0);
  return cost;
}

}  // namespace

Loop allocate_registers(const Gates& gates, int registers, Effort effort) {
  const LoopTurn turn = turn_of(gates);
  Random random(1);
  Loop loop;
  std::vector<int> best_order;
  int least = kNever;
  const auto consider = [&](const std::vector<int>& order, int in_registers) {
    Allocator allocator(turn, order, registers, in_registers);
    const int cost = cost_of(allocator.instructions);
    if (cost > least) return;
    least = cost;
    best_order = order;
    loop = {
        {}, std::move(allocator.instructions), in_registers, turn.carried, allocator.stack_words};
  };
  const int most = std::min(turn.carried, registers / 2);
  for (int start = 0; start < 4; ++start) {
    const std::vector order = any_order(turn, random);
    for (int in_registers = 0; in_registers <= most; in_registers += 2)
      consider(order, in_registers);
  }
  for (std::int64_t left = effort == Effort::Thorough ? kThoroughValues : 0; left > 0;
       left -= std::ssize(best_order)) {
    consider(nudged(turn, best_order, random), loop.in_registers);
    give_way();
  }
  const LoopTurn first = first_turn_of(gates);
  Allocator opening(first, any_order(first, random), registers, loop.in_registers);
  loop.opening = std::move(opening.instructions);
  loop.stack_words = std::max(loop.stack_words, opening.stack_words);
  return loop;
}

}  // namespace golad::cpu
