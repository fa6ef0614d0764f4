#include "core/solver/graphviz.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/base/error.h"
#include "core/base/vector_of.h"

namespace golad::solver {
namespace {

/// By `GameValue`. Orange and blue differ for color-blind eyes too.
constexpr std::array kColors{"#fdb777", "#e0e0e0", "#9ecdf0"};

/// Ranks and rows go under each other, and so does whatever follows them.
std::string label_of(std::string text) {
  const std::size_t last_row = text.rfind('/');
  if (last_row == std::string::npos) return text;
  if (const std::size_t end = text.find(' ', last_row); end != std::string::npos) text[end] = '/';
  std::string label;
  for (const char letter : text) label += letter == '/' ? "\\n" : std::string(1, letter);
  return label;
}

}  // namespace

GameGraph::GameGraph(const AnyGame& game, const Node& root) : game_(game) {
  std::map<std::pair<Key, std::string>, std::size_t> numbers;
  const auto number_of = [&](const Node& node) {
    const auto [entry, is_new] =
        numbers.try_emplace({node.key, node.is_open() ? "" : game.text(node)}, nodes_.size());
    if (is_new) nodes_.push_back(node);
    if (nodes_.size() > kMostDrawnPositions) {
      throw BadInput(fmt::format("a graph has room for {} positions, and this game has more",
                                 kMostDrawnPositions));
    }
    return entry->second;
  };
  number_of(root);
  while (arrows_.size() < nodes_.size()) {
    const Node node = nodes_[arrows_.size()];
    std::vector<std::size_t>& targets = arrows_.emplace_back();
    if (!node.is_open()) continue;
    for (const Choice& choice : game.choices(node)) {
      const std::size_t target = number_of(choice.next);
      if (std::ranges::find(targets, target) == targets.end()) targets.push_back(target);
    }
  }
}

std::string GameGraph::as_dot(Oracle& oracle, const Resources& resources) const {
  const std::vector scores = vector_of(nodes_, [&](const Node& node) {
    return node.is_open() ? oracle.scores({&node.key, 1}, resources)[0] : score_of(node.ending);
  });
  std::string dot = fmt::format(R"(digraph positions {{
  label="{}\nThe player to move wins on blue and loses on orange; gray is a draw. Best moves are bold."
  labelloc=t; fontname=sans
  node [shape=box, style="filled,rounded", fontname=monospace]
  edge [color="#b0b0b0"]
)",
                                game_.name());
  for (std::size_t from = 0; from < nodes_.size(); ++from) {
    dot += fmt::format("  {} [label=\"{}\\n{}\", fillcolor=\"{}\"]\n", from,
                       label_of(game_.text(nodes_[from])), to_string(scores[from]),
                       kColors[static_cast<int>(scores[from].value())]);
    for (const std::size_t to : arrows_[from]) {
      const bool best = scores[to].of_move_here() == scores[from];
      dot += fmt::format("  {} -> {}{}\n", from, to, best ? " [color=black, penwidth=2]" : "");
    }
  }
  return dot + "}\n";
}

}  // namespace golad::solver
