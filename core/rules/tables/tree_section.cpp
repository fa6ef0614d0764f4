#include <fmt/core.h>

#include <limits>
#include <utility>

#include "core/io/text.h"
#include "core/rules/tables/decision_tree.h"
#include "core/rules/tables/sections.h"

namespace golad {

namespace {

class TreeSection {
 public:
  explicit TreeSection(RuleSections& lines) : lines_(lines) {}

  DecisionTree read() && {
    while (const auto line = lines_.next_definition()) {
      const std::vector words = split(*line, " =");
      if (depths_.empty() && words.size() == 2) {
        read_setting(words[0], words[1]);
      } else {
        read_node(words);
      }
    }
    if (depths_.empty()) fail("the tree has no nodes");
    if (std::ssize(depths_) != nodes_)
      fail(fmt::format("num_nodes is {}, but the tree has {}", nodes_, depths_.size()));
    if (depths_.back() != std::ssize(tree_.inputs))
      fail(fmt::format("the last node must have depth {}", tree_.inputs.size()));
    tree_.root = (nodes_ - 1) * tree_.states;
    return std::move(tree_);
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const { lines_.text().fail(cause); }

  void read_setting(std::string_view key, std::string_view value) {
    using enum Compass;
    if (key == "num_states") {
      tree_.states = lines_.number(value, 2, kMostTableStates, key);
    } else if (key == "num_nodes") {
      nodes_ = lines_.number(value, 1, std::numeric_limits<int>::max(), key);
    } else if (key != "num_neighbors") {
      fail("a tree has no setting " + in_quotes(key));
    } else if (value == "4") {
      tree_.inputs = {N, W, E, S, Center};
    } else if (value == "8") {
      tree_.inputs = {NW, NE, SW, SE, N, W, E, S, Center};
    } else {
      fail("num_neighbors must be 4 or 8, not " + in_quotes(value));
    }
  }

  void read_node(const std::vector<std::string_view>& words) {
    if (tree_.states == 0 || tree_.inputs.empty() || nodes_ == 0)
      fail("num_states, num_neighbors and num_nodes must come before the nodes");
    if (std::ssize(words) != tree_.states + 1)
      fail(fmt::format("a node needs its depth and {} branches", tree_.states));
    const int depth = lines_.number(words[0], 1, static_cast<int>(tree_.inputs.size()), "a depth");
    for (int state = 0; state < tree_.states; ++state) {
      const std::string_view word = words[state + 1];
      tree_.branches.push_back(depth == 1 ? lines_.number(word, 0, tree_.states - 1, "a state")
                                          : start_of_node(word, depth - 1));
    }
    depths_.push_back(depth);
  }

  [[nodiscard]] int start_of_node(std::string_view word, int depth) const {
    const std::optional node = parse_number<unsigned>(word);
    if (!node || *node >= depths_.size() || depths_[*node] != depth)
      fail(fmt::format("{} is not an earlier node of depth {}", in_quotes(word), depth));
    return static_cast<int>(*node) * tree_.states;
  }

  RuleSections& lines_;
  DecisionTree tree_{0, {}, {}};
  int nodes_ = 0;
  std::vector<int> depths_;
};

}  // namespace

std::unique_ptr<RuleTable> read_tree_section(RuleSections& lines) {
  return table_of(TreeSection(lines).read());
}

}  // namespace golad
