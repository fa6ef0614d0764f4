#include <fmt/core.h>

#include <algorithm>

#include "core/formats/readers/comments.h"
#include "core/formats/readers/marks.h"
#include "core/formats/readers/readers.h"
#include "core/formats/writers.h"
#include "core/io/text.h"
#include "core/universe/hashlife/squares.h"

namespace golad {
namespace {

/// A file of two states draws squares of this level, and one of more states has none.
constexpr int kDrawnLevel = 3;
constexpr int kDrawnSide = 8;

/// A square of 2^level cells a side. Node 0 is the empty square of any level.
struct FileNode {
  int level = 0;
  /// Whether a later node holds it.
  bool is_used = false;
  /// Northwest, northeast, southwest, southeast. At level 1 they are cells.
  std::array<std::uint32_t, 4> parts{};
  /// Instead, if it is drawn: a byte to a row.
  std::uint64_t cells = 0;
};

FileNode read_drawn(const TextReader& text, std::string_view line) {
  FileNode node{.level = kDrawnLevel};
  Point at;
  for (const char c : line) {
    if (c == '$') {
      at = {0, at.y + 1};
      continue;
    }
    if ((c != '.' && c != '*') || at.x >= kDrawnSide || at.y >= kDrawnSide) {
      text.fail("a leaf should be 8x8 cells of . and *, with $ after each row");
    }
    if (c == '*') node.cells |= std::uint64_t{1} << (at.y * kDrawnSide + at.x);
    ++at.x;
  }
  return node;
}

Cell read_state(const TextReader& text, std::string_view word, Outline& outline) {
  const std::optional state = parse_number<std::uint64_t>(word);
  if (!state) text.fail(in_quotes(word) + " is not a state");
  if (outline.marks != Marks::None) return cell_without_mark(text, *state, outline);
  if (outline.states > 2) return read_generations_state(text, *state, outline);
  if (*state > kLiveCells.size())
    text.fail(fmt::format("state {} is no color; they go from 1 to 5", *state));
  outline.colors = std::max({outline.colors, 2, colors_needed(static_cast<Cell>(*state))});
  if (*state > 1) outline.has_more_states = true;
  return static_cast<Cell>(*state);
}

FileNode read_branch(const TextReader& text, std::string_view line, std::vector<FileNode>& nodes,
                     Outline& outline) {
  const std::vector words = split(line);
  if (words.size() != 5) text.fail("a node should be its level and four node numbers");
  FileNode node{.level = parse_number<int>(words[0]).value_or(0)};
  if (node.level < 1 || node.level > kPlaneLevel)
    text.fail(fmt::format("a node's level should be from 1 to {}, not {}", kPlaneLevel,
                          in_quotes(words[0])));
  for (int part = 0; part < 4; ++part) {
    if (node.level == 1) {
      node.parts[part] = index_of(read_state(text, words[part + 1], outline));
      continue;
    }
    const std::size_t index = parse_number<std::size_t>(words[part + 1]).value_or(nodes.size());
    if (index >= nodes.size() || (index != 0 && nodes[index].level != node.level - 1)) {
      text.fail(in_quotes(words[part + 1]) + " is not an earlier node of the level below");
    }
    node.parts[part] = static_cast<std::uint32_t>(index);
    nodes[index].is_used = true;
  }
  return node;
}

void read_comment(TextReader& text, Outline& outline) {
  const std::string line = take_comment(text);
  if (line.starts_with("#FRAME")) text.fail("macrocell timelines are not supported");
  if (const auto rule = rule_in_comment(line)) {
    if (outline.last_state > 1) text.fail("the rule must stand before the nodes");
    note_rule(text, *rule, outline);
  } else if (const auto generation = value_after("#G", line); generation && !generation->empty()) {
    outline.generation = read_generation(text, *generation);
  } else {
    keep_note(line, outline);
  }
}

/// `node` is no larger than a leaf.
void paint(const std::vector<FileNode>& nodes, const FileNode& node, Point corner,
           hashlife::Leaf& leaf) {
  for (int y = 0; y < kDrawnSide && node.cells != 0; ++y)
    leaf[corner.y + y] |= (node.cells >> y * kDrawnSide & 0xff) << corner.x;
  for (int part = 0; part < 4; ++part) {
    if (node.parts[part] == 0) continue;
    const Point at = corner + Point{part % 2 << (node.level - 1), part / 2 << (node.level - 1)};
    if (node.level > 1) {
      paint(nodes, nodes[node.parts[part]], at, leaf);
      continue;
    }
    for (std::int64_t plane = 0; plane < kMaxPlanes; ++plane) {
      leaf[plane * hashlife::kLeafSide + at.y] |=
          (plane_bits(static_cast<Cell>(node.parts[part])) >> plane & 1) << at.x;
    }
  }
}

/// With the center of the last node at (0,0).
Tree tree_of(const std::vector<FileNode>& nodes, Kinds kinds) {
  using namespace hashlife;
  const Tree empty(kinds);
  Forest& forest = *empty.forest();
  const auto leaf_of = [&](const FileNode& node) {
    Leaf leaf{};
    paint(nodes, node, {}, leaf);
    return forest.leaf(leaf);
  };
  const FileNode& root = nodes.back();
  if (root.level <= kLeafLevel) {
    const std::int64_t half = (std::int64_t{1} << root.level) / 2;
    return Tree(empty.forest(), forest.join({kEmpty, kEmpty, kEmpty, leaf_of(root)}),
                kLeafLevel + 1)
        .moved({-half, -half});
  }
  std::vector<Id> ids(nodes.size());
  for (std::size_t at = 0; at < nodes.size(); ++at) {
    if (nodes[at].level == kLeafLevel) ids[at] = leaf_of(nodes[at]);
    if (nodes[at].level > kLeafLevel)
      ids[at] = join_each(forest, [&](int part) { return ids[nodes[at].parts[part]]; });
  }
  return {empty.forest(), ids.back(), root.level};
}

}  // namespace

void read_macrocell(TextReader& text, Canvas& canvas) {
  Outline& outline = canvas.outline;
  std::vector<FileNode> nodes(1);
  text.skip_space();
  text.take_line();
  for (text.skip_space(); text.peek() != TextReader::kEnd; text.skip_space()) {
    if (text.peek() == '#') {
      read_comment(text, outline);
      continue;
    }
    const std::string line = text.take_line();
    if (nodes.size() > kMostMacrocellNodes)
      text.fail("more than " + with_commas(kMostMacrocellNodes) + " nodes");
    nodes.push_back(is_digit(line[0]) ? read_branch(text, line, nodes, outline)
                                      : read_drawn(text, line));
  }
  // The last node of a whole file holds all the others.
  if (nodes.size() > 1 && !std::all_of(nodes.begin() + 1, nodes.end() - 1,
                                       [](const FileNode& node) { return node.is_used; })) {
    outline.warnings.emplace_back("it looks cut short: its last node does not hold all the others");
  }
  outline.tree = tree_of(nodes, {outline.colors, outline.colors == 1 ? outline.states : 2});
  outline.live = outline.tree->live_bounds();
  if (!outline.live.empty()) outline.position = kMacrocellOrigin;
}

}  // namespace golad
