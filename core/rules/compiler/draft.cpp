#include <algorithm>
#include <bit>
#include <functional>
#include <tuple>
#include <utility>

#include "core/base/vector_of.h"
#include "core/rules/compiler/stages.h"

namespace golad::compiler {

/// A `Word` for the rule source that computes nothing, but adds each gate to a netlist.
struct Wire {
  Wire() = default;
  /// `Word(0)`, the only constant that the source has.
  explicit Wire(int /*zero*/) {}
  Wire(Netlist& owner, Signal value) : netlist(&owner), signal(value) {}

  /// The netlist is null for a constant.
  Netlist* netlist = nullptr;
  Signal signal;
};

inline Wire operator~(Wire wire) {
  wire.signal = wire.signal.inverted_if(true);
  return wire;
}

inline Wire joined(GateTable table, Wire first, Wire second) {
  Netlist for_constants;
  Wire result = first.netlist != nullptr ? first : second;
  Netlist& netlist = result.netlist != nullptr ? *result.netlist : for_constants;
  result.signal = netlist.add(table, first.signal, second.signal);
  return result;
}

inline Wire operator&(Wire a, Wire b) { return joined(kFirst & kSecond, a, b); }
inline Wire operator|(Wire a, Wire b) { return joined(kFirst | kSecond, a, b); }
inline Wire operator^(Wire a, Wire b) { return joined(kFirst ^ kSecond, a, b); }

namespace {

using Word = Wire;
#define GOLAD_FN inline
#define GOLAD_UNROLL
#include "kernels/circuits.inc"

/// This stands in place of `Life` or `AnyRule`. Who lives is wired up before the colors are.
struct GivenDecision : RuleWords {
  Word decision;
  [[nodiscard]] Word lives(Sum /*outer*/, Sum /*upper*/, Sum /*lower*/, Word /*self*/) const {
    return decision;
  }
};

struct OddParents : RedOrBlue<GivenDecision> {
#include "kernels/rule/odd_parents.inc"
};

struct SummedPoints : TwoColors<GivenDecision> {
#include "kernels/rule/summed_points.inc"
};

#include "kernels/rule/dying.inc"

/// The same source, for a target with gates of three inputs.
namespace with_wide_gates {

Wire gate_of_three(GateTable table, Wire first, Wire second, Wire third) {
  return {*first.netlist, first.netlist->add(table, first.signal, second.signal, third.signal)};
}

#define GOLAD_GATE3 gate_of_three
#include "kernels/circuits.inc"
#undef GOLAD_GATE3

}  // namespace with_wide_gates

using Wires = std::vector<Wire>;

template <class Words>
Wires wires_in(const Words& words) {
  const auto all = std::bit_cast<std::array<Wire, sizeof words / sizeof(Wire)>>(words);
  return {all.begin(), all.end()};
}

template <class Words>
Words made_of(std::span<const Wire> wires) {
  std::array<Wire, sizeof(Words) / sizeof(Wire)> all;
  std::copy_n(wires.begin(), std::min(wires.size(), all.size()), all.begin());
  return std::bit_cast<Words>(all);
}

Wires wires_of(Netlist& netlist, const Signals& signals) {
  return vector_of(signals, [&](Signal each) { return Wire(netlist, each); });
}

Signals signals_of(const Wires& wires) { return vector_of(wires, &Wire::signal); }

/// The gates of `function`, whose arguments are of these types.
template <class... Arguments, class Function>
Netlist netlist_of(Function function) {
  Netlist netlist(static_cast<int>((0 + ... + sizeof(Arguments)) / sizeof(Wire)));
  int taken = 0;
  const auto next = [&]<class Words>(std::type_identity<Words>) {
    constexpr int kCount = sizeof(Words) / sizeof(Wire);
    return made_of<Words>(
        wires_of(netlist, Netlist::inputs(std::exchange(taken, taken + kCount), kCount)));
  };
  // Braces take the arguments in their order.
  const std::tuple<Arguments...> arguments{next(std::type_identity<Arguments>())...};
  netlist.outputs = signals_of(wires_in(std::apply(function, arguments)));
  return netlist;
}

template <class Logic>
Gates gates_of_circuit(Logic logic) {
  using Cells = typename Logic::Cells;
  using Row = typename Logic::Row;
  using Stored = std::array<Wire, Logic::kStoredPlanes>;
  return {
      netlist_of<Stored>([&](Stored cells) { return logic.from_stored(made_of<Cells>(cells)); }),
      netlist_of<Cells>(
          [&](Cells cells) { return made_of<Stored>(wires_in(logic.to_stored(cells))); }),
      netlist_of<Cells, Cells, Cells>([&](auto... cells) { return logic.sum_row(cells...); }),
      netlist_of<Row, Row, Row, Cells>([&](auto... parts) { return logic.next_cells(parts...); }),
      Logic::kSharesRows};
}

/// Wires up `sum_row` and `next_cells` for one way to color cells. Any planes for the ages of dying
/// cells come after those of the colors.
template <class Logic>
class Drafter {
 public:
  using Cells = typename Logic::Cells;
  using Row = typename Logic::Row;

  Drafter(const Rule& rule, int age_planes)
      : rule_(rule), logic_(with_terms<Logic>(kernels::make_rule_terms(0, 0, rule.fourth_color))) {
    const int planes = Logic::kPlanes + age_planes;
    gates_.from_stored = converter(Logic::kStoredPlanes, Logic::kPlanes, age_planes,
                                   [&](Cells cells) { return logic_.from_stored(cells); });
    gates_.to_stored = converter(Logic::kPlanes, Logic::kStoredPlanes, age_planes,
                                 [&](Cells cells) { return logic_.to_stored(cells); });
    gates_.shares_rows = is_moore() && rule.is_totalistic();
    gates_.sum_row = Netlist(3 * planes);
    for (int x = 0; x < 3; ++x)
      cells_[x] = made_of<Cells>(wires_of(gates_.sum_row, Netlist::inputs(x * planes, planes)));
    if (is_moore()) carry(wires_in(logic_.sum_row(cells_[0], cells_[1], cells_[2])));
    for (const Cells& cells : cells_) {
      if (!is_moore()) carry(wires_in(cells));
      if (!gates_.shares_rows) carry({logic_.is_live(cells)});
    }
    gates_.next_cells = Netlist(3 * gates_.fields() + planes);
    self_ = wires_of(gates_.next_cells, Netlist::inputs(3 * gates_.fields(), planes));
  }

  /// The count of the live cells in the block, as `add_rows` starts it.
  Gates count_neighbors() && {
    const std::array sums{row(0).live, row(1).live, row(2).live};
    add(sums[0].ones, sums[1].ones, sums[2].ones);
    add(sums[0].twos, sums[1].twos, sums[2].twos);
    return std::move(gates_);
  }

  Gates finish(const Gates& census) && {
    const Cells self = made_of<Cells>(self_);
    Signals inputs;
    for (int y = 0; y < 3; ++y) {
      Signals live(3);
      for (int x = 0; x < 3; ++x) live[x] = logic_.is_live(cells_[x]).signal;
      for (const Signal field : gates_.sum_row.add(census.sum_row, live))
        inputs.push_back(at(y, {gates_.sum_row, field}).signal);
    }
    inputs.push_back(logic_.is_live(self).signal);
    logic_.decision = {gates_.next_cells, gates_.next_cells.add(census.next_cells, inputs)[0]};
    Wires next = wires_in(logic_.next_cells(row(0), row(1), row(2), self));
    if (rule_.states > 2) {
      const Word lives = next[0];
      next = self_;
      age_cells(lives, next.data(), static_cast<int>(next.size()), rule_.states);
    }
    gates_.next_cells.outputs = signals_of(next);
    return std::move(gates_);
  }

 private:
  template <class Convert>
  static Netlist converter(int from, int to, int age_planes, Convert convert) {
    Netlist netlist(from + age_planes);
    netlist.outputs =
        signals_of(wires_in(convert(made_of<Cells>(wires_of(netlist, Netlist::inputs(0, from))))));
    netlist.outputs.resize(to);
    std::ranges::copy(Netlist::inputs(from, age_planes), std::back_inserter(netlist.outputs));
    return netlist.without_unneeded();
  }

  [[nodiscard]] bool is_moore() const { return rule_.neighborhood == Neighborhood::Moore; }

  /// Makes fields of these wires of `sum_row`.
  void carry(const Wires& wires) {
    Signals& fields = gates_.sum_row.outputs;
    for (const Wire& wire : wires) {
      const Signal field{wire.signal.node};
      if (std::ranges::count(fields, field) == 0) fields.push_back(field);
    }
  }

  /// Such a wire of row 0, 1 or 2, as `next_cells` has it.
  Wire at(int y, const Wire& carried) {
    const Signals& fields = gates_.sum_row.outputs;
    const auto field = std::ranges::find(fields, Signal{carried.signal.node}) - fields.begin();
    return {gates_.next_cells, Netlist::input(y * gates_.fields() + static_cast<int>(field))
                                   .inverted_if(carried.signal.is_inverted)};
  }

  template <class Words>
  Words all_at(int y, const Words& carried) {
    Wires wires = wires_in(carried);
    for (Wire& wire : wires) wire = at(y, wire);
    return made_of<Words>(wires);
  }

  /// Cells outside the neighborhood count as dead, so there the three rows differ in their gates.
  Row row(int y) {
    if (is_moore()) return all_at(y, logic_.sum_row(cells_[0], cells_[1], cells_[2]));
    const auto cell = [&](int x) {
      const bool counts = (block_of(all_of(rule_.neighborhood), true) >> (3 * y + x) & 1) != 0;
      return counts ? all_at(y, cells_[x]) : Cells{};
    };
    return logic_.sum_row(cell(0), cell(1), cell(2));
  }

  Rule rule_;
  Logic logic_;
  Gates gates_;
  /// Inputs of `sum_row`, and of `next_cells`.
  std::array<Cells, 3> cells_;
  Wires self_;
};

bool has_three_parents(const Rule& rule) {
  return counts({3}, rule.neighborhood).has_all(rule.birth);
}

}  // namespace

Gates gates_of_life(const Program& program, GateWidth width) {
  Gates gates;
  const auto take = [&]<class Logic>(const Logic& logic) {
    if constexpr (Logic::kCircuit <= Circuit::LifeFourColors) gates = gates_of_circuit(logic);
  };
  width == GateWidth::Three
      ? with_wide_gates::with_circuit(*program.circuit(), program.terms(), take)
      : with_circuit(*program.circuit(), program.terms(), take);
  return gates;
}

Gates draft_census(const Rule& rule) {
  return Drafter<OneColor<GivenDecision>>(rule, 0).count_neighbors();
}

Gates draft_with_census(const Program& program, const Gates& census, GateWidth width) {
  const Rule& rule = program.rule;
  const auto draft = [&]<class Logic>(const Logic&) {
    return Drafter<Logic>(rule, Kinds{1, rule.states}.age_planes()).finish(census);
  };
  if (program.coloring == Coloring::OneColor) return draft(OneColor<GivenDecision>{});
  if (program.coloring == Coloring::TwoColors)
    return width == GateWidth::Three ? draft(SummedPoints{}) : draft(TwoColors<GivenDecision>{});
  if (program.coloring == Coloring::RedOrBlue)
    return has_three_parents(rule) ? draft(RedOrBlue<GivenDecision>{}) : draft(OddParents{});
  return has_three_parents(rule) ? draft(ThreeParents<GivenDecision>{})
                                 : draft(FourColors<GivenDecision>{});
}

}  // namespace golad::compiler
