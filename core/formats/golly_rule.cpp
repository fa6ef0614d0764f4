#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <vector>

#include "core/base/error.h"
#include "core/formats/writers.h"
#include "core/picture/palette.h"
#include "core/rules/rule_text.h"
#include "core/stepping/reference_stepper.h"

namespace golad {
namespace {

constexpr int kStates = static_cast<int>(kCellLetters.size());

/// Golly's decision tree: it branches on each neighbor in turn, and last on the cell itself.
class RuleTree {
 public:
  RuleTree(Rule rule, int colors) : rule_(rule), colors_(colors) { node_after({}); }

  /// A line to a node, children first.
  [[nodiscard]] const std::vector<std::string>& lines() const { return lines_; }

 private:
  int node_after(std::vector<Cell> seen) {
    // The order of neighbors makes no difference, which keeps the tree small.
    std::ranges::sort(seen);
    if (const auto known = nodes_.find(seen); known != nodes_.end()) return known->second;
    const int level = kMaxNeighbors + 1 - static_cast<int>(seen.size());
    std::string line = std::to_string(level);
    for (int state = 0; state < kStates; ++state) {
      line += fmt::format(" {}", branch(seen, static_cast<Cell>(state)));
    }
    const auto [entry, is_new] = numbers_.try_emplace(line, static_cast<int>(lines_.size()));
    if (is_new) lines_.push_back(line);
    return nodes_[seen] = entry->second;
  }

  int branch(std::vector<Cell> seen, Cell cell) {
    if (seen.size() < kMaxNeighbors) {
      seen.push_back(cell);
      return node_after(std::move(seen));
    }
    Neighbors neighbors{};
    std::ranges::copy(seen, neighbors.begin());
    return index_of(next_cell(cell, neighbors, rule_, colors_));
  }

  Rule rule_;
  int colors_;
  std::map<std::vector<Cell>, int> nodes_;
  std::map<std::string, int> numbers_;
  std::vector<std::string> lines_;
};

}  // namespace

void write_golly_rule(Rule rule, int colors, const Sink& sink) {
  if (rule.is_born(0)) throw BadInput("Golly's rule files cannot have B0");
  const RuleTree tree(rule, colors);
  sink(fmt::format(
      "@RULE {}\n\n{} in the Game of Life and Death.\n"
      "States 1 to 5 are red, blue, green, yellow and gray.\n\n"
      "@TREE\nnum_states={}\nnum_neighbors={}\nnum_nodes={}\n",
      golly_rule_name(rule, colors), to_string(rule), kStates, kMaxNeighbors, tree.lines().size()));
  for (const std::string& line : tree.lines()) sink(line + '\n');
  sink("\n@COLORS\n");
  for (int state = 0; state < kStates; ++state) {
    const Color color = kStandardPalette[state];
    sink(fmt::format("{} {} {} {}\n", state, color.red, color.green, color.blue));
  }
}

}  // namespace golad
