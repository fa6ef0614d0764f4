#include "core/rules/compiler/gates.h"

#include <set>

#include "core/base/recent.h"
#include "core/base/vector_of.h"
#include "core/rules/compiler/stages.h"

namespace golad::compiler {
namespace {

constexpr std::int64_t kThoroughWork = 60'000'000;
constexpr int kThoroughStarts = 8;
/// A search that ends above this, in halves of a gate, mostly does better from another start.
constexpr int kUsualLifeLikeCost = 17;
constexpr int kMostTries = 4;
/// With more cases, each step of the search takes too long for it to get anywhere.
constexpr std::size_t kMostCases = 40'000;

using Cases = std::vector<std::uint64_t>;

/// All that the inputs of `sum_row` can be.
Cases rows_of(const Gates& gates, const Cases& cells) {
  // As neighbors, all dying cells are alike.
  const std::span sides = std::span(cells).first(std::min(cells.size(), kCellLetters.size()));
  Cases rows;
  for (const std::uint64_t left : sides) {
    for (const std::uint64_t right : sides) {
      for (const std::uint64_t self : cells)
        rows.push_back(left | self << gates.planes() | right << 2 * gates.planes());
    }
  }
  return rows;
}

/// All that the inputs of `next_cells` can be, or nothing if that is too much.
Cases cases_of(const Gates& gates, const Cases& cells) {
  if (gates.next_cells.input_count() > 64) return {};
  const int planes = gates.planes();
  std::set<std::uint64_t> rows;
  std::set<std::pair<std::uint64_t, std::uint64_t>> own_rows;
  for (const std::uint64_t three : rows_of(gates, cells)) {
    const std::uint64_t row = gates.sum_row.evaluate(three);
    rows.insert(row);
    own_rows.emplace(row, three >> planes & ((1U << planes) - 1));
  }
  if (rows.size() * rows.size() * own_rows.size() * (gates.shares_rows ? 2 : 1) > kMostCases)
    return {};
  Cases cases;
  const auto add = [&, fields = gates.fields()](auto above, auto here, auto below, auto self) {
    cases.push_back(above | here << fields | below << 2 * fields | self << 3 * fields);
  };
  for (const std::uint64_t outer : rows) {
    for (const std::uint64_t other : rows) {
      for (const auto& [own, self] : own_rows) {
        add(outer, own, other, self);
        if (gates.shares_rows) add(outer, other, own, self);
      }
    }
  }
  return cases;
}

/// The working planes of each kind of cell that the program can meet.
Cases cells_of(const Program& program, const Gates& gates) {
  return vector_of(program.cells(),
                   [&](Cell cell) { return gates.from_stored.evaluate(plane_bits(cell)); });
}

/// Drops the gates and fields that nothing reads.
void trim(Gates& gates) {
  const std::vector needed = gates.next_cells.needed();
  const int fields = gates.fields();
  std::vector<int> kept;
  for (int field = 0; field < fields; ++field) {
    const auto is_read_at = [&](int y) { return needed[Netlist::input(y * fields + field).node]; };
    if (is_read_at(0) || is_read_at(1) || is_read_at(2)) kept.push_back(field);
  }
  const auto count = static_cast<int>(kept.size());
  Signals inputs(gates.next_cells.input_count());
  for (int at = 0; at < count; ++at) {
    gates.sum_row.outputs[at] = gates.sum_row.outputs[kept[at]];
    for (int y = 0; y < 3; ++y) inputs[y * fields + kept[at]] = Netlist::input(y * count + at);
  }
  std::ranges::copy(Netlist::inputs(3 * count, gates.planes()), inputs.end() - gates.planes());
  gates.sum_row.outputs.resize(count);
  gates.sum_row = gates.sum_row.without_unneeded();
  Netlist next(3 * count + gates.planes());
  next.outputs = next.add(gates.next_cells, inputs);
  gates.next_cells = std::move(next);
}

int cost(const Gates& gates) { return cost_of(gates.next_cells, gates.shared_inputs()); }

class Compiler {
 public:
  Compiler(const Program& program, GateWidth width, Effort effort)
      : program_(program), width_(width), is_thorough_(effort == Effort::Thorough) {}

  Gates run() {
    const bool is_plain = program_.kinds().planes() == 1;
    const std::int64_t work = is_plain ? kThoroughWork : kThoroughWork / 2;
    Gates census = make_census(work);
    for (int tries = 1; tries < kMostTries && is_unlucky(census); ++tries) {
      Gates other = make_census(work);
      if (cost(other) < cost(census)) census = std::move(other);
    }
    Gates gates = draft_with_census(program_, census, width_);
    trim(gates);
    merge(gates.sum_row);
    merge(gates.next_cells);
    if (!is_plain && is_thorough_) {
      const Cases cells = cells_of(program_, gates);
      gates.sum_row =
          shrunk(gates.sum_row, {rows_of(gates, cells), width_, 0, kThoroughWork / 8}, random_);
      const Cases cases = cases_of(gates, cells);
      if (!cases.empty()) shrink(gates, cases, kThoroughWork);
      trim(gates);
    }
    return gates;
  }

 private:
  [[nodiscard]] bool is_unlucky(const Gates& census) const {
    return is_thorough_ && width_ == GateWidth::Three && program_.rule.is_life_like() &&
           cost(census) > kUsualLifeLikeCost;
  }

  void merge(Netlist& netlist) const {
    if (width_ == GateWidth::Three) netlist = merged_into_threes(netlist);
  }

  void shrink(Gates& gates, const Cases& cases, std::int64_t work) {
    gates.next_cells =
        shrunk(gates.next_cells, {cases, width_, gates.shared_inputs(), work}, random_);
  }

  /// Each block of nine as a case, and above the inputs a bit for whether its center lives on.
  [[nodiscard]] Cases cases_with_outcomes(const Gates& census) const {
    std::set<std::uint64_t> cases;
    const int fields = census.fields();
    for (Arrangement around = 0; around < kArrangementCount; ++around) {
      for (const bool is_live : {false, true}) {
        const auto row = [&](int y) {
          return census.sum_row.evaluate(block_of(around, is_live) >> 3 * y & 7);
        };
        const std::uint64_t rest =
            row(0) |
            std::uint64_t{(is_live ? 1U : 0U) + (program_.rule.lives(is_live, around) ? 2U : 0U)}
                << 3 * fields;
        cases.insert(rest | row(1) << fields | row(2) << 2 * fields);
        if (census.shares_rows) cases.insert(rest | row(2) << fields | row(1) << 2 * fields);
      }
    }
    return {cases.begin(), cases.end()};
  }

  /// Who lives, if there were one color and two states.
  Gates make_census(std::int64_t work) {
    Gates census = draft_census(program_.rule);
    Netlist counting = census.next_cells;
    for (int node = counting.first_gate(); node < counting.size(); ++node)
      counting.outputs.push_back({node});
    merge(counting);
    const Cases cases = cases_with_outcomes(census);
    const Truth wanted = truth_of_input(cases, counting.input_count());
    int least = std::numeric_limits<int>::max();
    for (int start = 0; start < (is_thorough_ ? kThoroughStarts : 1); ++start) {
      Netlist netlist = counting;
      netlist.outputs = {synthesize(netlist, cases, wanted, width_, random_)};
      netlist = netlist.without_unneeded();
      const int cost = cost_of(netlist, census.shared_inputs());
      if (cost < least) census.next_cells = std::move(netlist);
      least = std::min(least, cost);
    }
    if (is_thorough_) shrink(census, cases, work);
    return census;
  }

  const Program& program_;
  GateWidth width_;
  bool is_thorough_;
  Random random_{1};
};

}  // namespace

std::uint64_t Gates::shared_inputs() const {
  return shares_rows ? ((std::uint64_t{1} << 2 * fields()) - 1) << fields() : 0;
}

double Gates::count() const {
  return sum_row.gate_count() + cost_of(next_cells, shared_inputs()) / 2.0;
}

Signals Gates::add_cell_to(Netlist& netlist, const Signals& block) const {
  const std::ptrdiff_t each = planes();
  Signals inputs;
  for (auto row = block.begin(); row != block.end(); row += 3 * each)
    std::ranges::copy(netlist.add(sum_row, {row, row + 3 * each}), std::back_inserter(inputs));
  inputs.insert(inputs.end(), block.begin() + 4 * each, block.begin() + 5 * each);
  return netlist.add(next_cells, inputs);
}

std::shared_ptr<const Gates> gates_for(const Program& program, GateWidth width, Effort effort) {
  static Recent<std::tuple<Program, GateWidth, Effort>, Gates> recent;
  return recent.get({program, width, effort}, [&] {
    return std::make_shared<Gates>(Compiler(program, width, effort).run());
  });
}

}  // namespace golad::compiler
