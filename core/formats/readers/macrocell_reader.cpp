#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <vector>

#include "core/formats/readers/comments.h"
#include "core/formats/readers/marks.h"
#include "core/formats/readers/readers.h"
#include "core/io/text.h"

namespace golad {
namespace {

constexpr int kLeafLevel = 3;
constexpr int kLeafSide = 8;
constexpr int kDeepestLevel = 60;
constexpr std::size_t kMostNodes = 4'000'000;

/// A square of 2^level cells a side. Node 0 is the empty square of any level.
struct Node {
  int level = 0;
  /// Whether a later node holds it.
  bool is_used = false;
  /// Up to a leaf's level: the cells, a byte to a row.
  std::uint64_t cells = 0;
  /// Northwest, northeast, southwest, southeast.
  std::array<std::size_t, 4> children{};
  Rect live;
};

Point corner_of_child(const Node& node, int child) {
  const std::int64_t half = std::int64_t{1} << (node.level - 1);
  return {child % 2 * half, child / 2 * half};
}

Node read_leaf(const TextReader& text, std::string_view line) {
  Node leaf;
  leaf.level = kLeafLevel;
  Point at;
  for (const char c : line) {
    if (c == '$') {
      at = {0, at.y + 1};
      continue;
    }
    if ((c != '.' && c != '*') || at.x >= kLeafSide || at.y >= kLeafSide) {
      text.fail("a leaf should be 8x8 cells of . and *, with $ after each row");
    }
    if (c == '*') {
      leaf.cells |= std::uint64_t{1} << (at.y * kLeafSide + at.x);
      leaf.live = hull(leaf.live, Rect::at(at, {1, 1}));
    }
    ++at.x;
  }
  return leaf;
}

/// A file of several states has no leaves, but nodes of 2x2 states.
Node read_states(const TextReader& text, std::span<const std::string_view> words,
                 Outline& outline) {
  if (outline.marks == Marks::None)
    text.fail("multi-state macrocell files are not supported, except of History and Super rules");
  Node node;
  node.level = 1;
  for (int child = 0; child < 4; ++child) {
    const std::optional state = parse_number<std::uint64_t>(words[child]);
    if (!state) text.fail(in_quotes(words[child]) + " is not a state");
    if (cell_without_mark(text, *state, outline) == Cell::Dead) continue;
    const Point at = corner_of_child(node, child);
    node.cells |= std::uint64_t{1} << (at.y * kLeafSide + at.x);
    node.live = hull(node.live, Rect::at(at, {1, 1}));
  }
  return node;
}

Node read_branch(const TextReader& text, std::string_view line, std::vector<Node>& nodes,
                 Outline& outline) {
  const std::vector words = split(line);
  if (words.size() != 5) text.fail("a node should be its level and four node numbers");
  Node node;
  node.level = parse_number<int>(words[0]).value_or(0);
  if (node.level == 1) return read_states(text, std::span(words).subspan(1), outline);
  const int least_level = outline.marks == Marks::None ? kLeafLevel + 1 : 2;
  if (node.level < least_level || node.level > kDeepestLevel) {
    text.fail("a node's level should be from 4 to 60, not " + in_quotes(words[0]));
  }
  for (int child = 0; child < 4; ++child) {
    const std::size_t index = parse_number<std::size_t>(words[child + 1]).value_or(nodes.size());
    if (index >= nodes.size() || (index != 0 && nodes[index].level != node.level - 1)) {
      text.fail(in_quotes(words[child + 1]) + " is not an earlier node of the level below");
    }
    const Point corner = corner_of_child(node, child);
    node.children[child] = index;
    node.live = hull(node.live, nodes[index].live.moved(corner));
    if (node.level <= kLeafLevel)
      node.cells |= nodes[index].cells << (corner.y * kLeafSide + corner.x);
    nodes[index].is_used = true;
  }
  return node;
}

void read_comment(TextReader& text, Outline& outline) {
  const std::string line = take_comment(text);
  if (line.starts_with("#FRAME")) text.fail("macrocell timelines are not supported");
  if (const auto rule = rule_in_comment(line)) {
    note_rule(text, *rule, outline);
  } else if (const auto generation = value_after("#G", line); generation && !generation->empty()) {
    outline.generation = read_generation(text, *generation);
  } else {
    keep_note(line, outline);
  }
}

void paint(const std::vector<Node>& nodes, const Node& node, Point corner, Canvas& canvas) {
  if (node.live.empty()) return;
  if (node.level > kLeafLevel) {
    for (int child = 0; child < 4; ++child) {
      paint(nodes, nodes[node.children[child]], corner + corner_of_child(node, child), canvas);
    }
    return;
  }
  for (int y = 0; y < kLeafSide; ++y) {
    for (unsigned row = node.cells >> y * kLeafSide & 0xff; row != 0;) {
      const int x = std::countr_zero(row);
      const int length = std::countr_one(row >> x);
      canvas.add_run(corner + Point{x, y}, length, Cell::Red);
      row &= ~0U << (x + length);
    }
  }
}

}  // namespace

void read_macrocell(TextReader& text, Canvas& canvas) {
  Outline& outline = canvas.outline;
  std::vector<Node> nodes(1);
  text.skip_space();
  text.take_line();
  for (text.skip_space(); text.peek() != TextReader::kEnd; text.skip_space()) {
    if (text.peek() == '#') {
      read_comment(text, outline);
      continue;
    }
    const std::string line = text.take_line();
    if (nodes.size() > kMostNodes) text.fail("more than " + with_commas(kMostNodes) + " nodes");
    nodes.push_back(is_digit(line[0]) ? read_branch(text, line, nodes, outline)
                                      : read_leaf(text, line));
  }
  // The last node of a whole file holds all the others.
  if (nodes.size() > 1 && !std::all_of(nodes.begin() + 1, nodes.end() - 1,
                                       [](const Node& node) { return node.is_used; })) {
    outline.warnings.emplace_back("it looks cut short: its last node does not hold all the others");
  }
  const Node& root = nodes.back();
  if (root.live.empty()) return;
  // The root is centered on Golly's origin, whose y axis is off by one in this format.
  const std::int64_t half = std::int64_t{1} << (root.level - 1);
  outline.position = Point{-half, 1 - half};
  // A few lines can stand for more cells than any board holds, so measuring never unfolds them.
  outline.live = root.live;
  if (!canvas.measuring()) paint(nodes, root, {}, canvas);
}

}  // namespace golad
