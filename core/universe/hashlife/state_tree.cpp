#include "core/universe/hashlife/state_tree.h"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "core/board/bytes.h"
#include "core/universe/hashlife/squares.h"

namespace golad::hashlife {

namespace {

/// The states of a `Leaf`. Each row is a word long, which is what the conversions take.
using LeafStates = std::array<std::array<std::uint8_t, kWordBits>, kLeafSide>;

constexpr Point corner_of_part(int which, int level) {
  return {which % 2 << (level - 1), which / 2 << (level - 1)};
}

Id square_of_states(Forest& forest, const LeafStates& states, Point corner, int level) {
  if (level > kStateLeafLevel) {
    return join_each(forest, [&](int which) {
      return square_of_states(forest, states, corner + corner_of_part(which, level), level - 1);
    });
  }
  StateLeaf leaf;
  for (std::ptrdiff_t y = 0; y < kStateLeafSide; ++y)
    std::copy_n(&states[corner.y + y][corner.x], kStateLeafSide, &leaf[y * kStateLeafSide]);
  return forest.leaf(leaf);
}

void unfold_states(const Forest& forest, const Square& square, LeafStates& states) {
  for_each_square(forest, square, square.rect(), kStateLeafLevel, [&](const Square& leaf) {
    for (std::ptrdiff_t y = 0; y < kStateLeafSide; ++y) {
      std::copy_n(forest.states(leaf.id) + y * kStateLeafSide, kStateLeafSide,
                  &states[leaf.corner.y + y][leaf.corner.x]);
    }
  });
}

/// Copies a square into another forest, and has `convert` make each part of a `Leaf`'s size.
template <class Convert>
Id copy_square(const Forest& from, Forest& to, Id id, int level, const Convert& convert,
               std::unordered_map<Id, Id>& known) {
  if (id == kEmpty) return kEmpty;
  if (const auto copy = known.find(id); copy != known.end()) return copy->second;
  if (level == kLeafLevel) return known[id] = convert(id);
  return known[id] = join_each(to, [&](int which) {
           return copy_square(from, to, from.node(id).parts[which], level - 1, convert, known);
         });
}

}  // namespace

StateTree::StateTree(const RuleTable& table, double most_bytes)
    : table_(&table), forest_(std::make_shared<Forest>(most_bytes)) {}

void StateTree::take(const Tree& cells) {
  const Forest& from = *cells.forest();
  const auto convert = [&](Id leaf) {
    LeafStates states;
    for (std::ptrdiff_t y = 0; y < kLeafSide; ++y) {
      std::array<std::uint64_t, kMaxPlanes> bits{};
      for (std::ptrdiff_t plane = 0; plane < from.planes(); ++plane)
        bits[plane] = from.rows(leaf)[plane * kLeafSide + y];
      states_of_bits(bits.data(), from.planes(), 1, states[y].data());
    }
    return square_of_states(*forest_, states, {}, kLeafLevel);
  };
  forest_->make_room();
  std::unordered_map<Id, Id> known;
  root_ = forest_->hold(copy_square(from, *forest_, cells.root(), cells.level(), convert, known));
  level_ = cells.level();
}

bool StateTree::leap(int log_step, const LeapLimits& limits) {
  const std::optional future =
      hashlife::leap(*forest_, {*root_, level_}, *table_, log_step, limits);
  if (!future) return false;
  const Root least = trimmed_root(*forest_, *future);
  root_ = forest_->hold(least.id);
  level_ = least.level;
  return true;
}

Tree StateTree::cells_in(const Tree& other) const {
  Forest& to = *other.forest();
  const auto convert = [&](Id square) {
    LeafStates states{};
    unfold_states(*forest_, {square, kLeafLevel, {}}, states);
    Leaf leaf{};
    for (std::ptrdiff_t y = 0; y < kLeafSide; ++y) {
      std::array<std::uint64_t, kMaxPlanes> bits{};
      bits_of_states(states[y].data(), to.planes(), 1, bits.data(), 1);
      for (std::ptrdiff_t plane = 0; plane < to.planes(); ++plane)
        leaf[plane * kLeafSide + y] = static_cast<LeafRow>(bits[plane]);
    }
    return to.leaf(leaf);
  };
  to.make_room();
  std::unordered_map<Id, Id> known;
  return {other.forest(), copy_square(*forest_, to, *root_, level_, convert, known), level_};
}

}  // namespace golad::hashlife
