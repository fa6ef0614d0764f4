#include <array>
#include <bit>
#include <vector>

#include "core/base/text.h"
#include "core/formats/readers.h"

namespace golad {
namespace {

constexpr int kLeafLevel = 3;
constexpr int kLeafSide = 8;
constexpr int kDeepestLevel = 60;
constexpr std::size_t kMostNodes = 4'000'000;

/// A square of 2^level cells a side. Node 0 is the empty square of any level.
struct Node {
  int level = 0;
  /// A leaf's cells, a byte to a row.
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

Node read_branch(const TextReader& text, std::string_view line, const std::vector<Node>& nodes) {
  const std::vector words = split(line);
  if (words.size() != 5) text.fail("a node should be its level and four node numbers");
  Node node;
  node.level = parse_number<int>(words[0]).value_or(0);
  if (node.level == 1) text.fail("multi-state macrocell files are not supported");
  if (node.level <= kLeafLevel || node.level > kDeepestLevel) {
    text.fail("a node's level should be from 4 to 60, not " + in_quotes(words[0]));
  }
  for (int child = 0; child < 4; ++child) {
    const std::size_t index = parse_number<std::size_t>(words[child + 1]).value_or(nodes.size());
    if (index >= nodes.size() || (index != 0 && nodes[index].level != node.level - 1)) {
      text.fail(in_quotes(words[child + 1]) + " is not an earlier node of the level below");
    }
    node.children[child] = index;
    node.live = hull(node.live, nodes[index].live.moved(corner_of_child(node, child)));
  }
  return node;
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
    const std::string line = text.take_line();
    if (line.starts_with("#R ")) note_rule(text, line.substr(2), outline);
    if (line.starts_with("#G ")) outline.generation = read_generation(text, line.substr(2));
    if (line.starts_with("#FRAME")) text.fail("macrocell timelines are not supported");
    if (line.starts_with('#')) continue;
    if (nodes.size() > kMostNodes) text.fail("more than " + with_commas(kMostNodes) + " nodes");
    nodes.push_back(is_digit(line[0]) ? read_branch(text, line, nodes) : read_leaf(text, line));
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
