// Counts, checksums and pictures of a tree.

#include <unordered_set>
#include <utility>

#include "core/base/random.h"
#include "core/picture/tally_row.h"
#include "core/platform/popcount.h"
#include "core/universe/hashlife/squares.h"

namespace golad {

using namespace hashlife;

namespace {

GOLAD_FAST_POPCOUNT Population count_in_leaf(const Forest& forest, Id leaf, Rect part) {
  const LeafRow* rows = forest.rows(leaf);
  Population population;
  for (const Cell cell : kLiveCells) {
    if (!forest.kinds().can_hold(cell)) continue;
    std::uint64_t count = 0;
    for (std::int64_t y = part.y; y < part.bottom(); ++y) {
      LeafRow bits = columns_of(part);
      for (std::int64_t plane = 0; plane < forest.planes(); ++plane)
        bits &= rows[plane * kLeafSide + y] ^ ((plane_bits(cell) >> plane & 1) - 1);
      count += std::popcount(bits);
    }
    population[cell] = count;
  }
  for (std::int64_t y = part.y; y < part.bottom() && forest.kinds().states > 2; ++y)
    population.dying +=
        std::popcount(occupied_in(rows, forest.planes(), y) & ~rows[y] & columns_of(part));
  return population;
}

Summary summary_of_leaf(const Forest& forest, Id leaf) {
  std::array<LeafRow, kLeafSide> cells{};
  for (std::ptrdiff_t plane = 0; plane < forest.planes(); ++plane) {
    const LeafRow* rows = forest.rows(leaf) + plane * kLeafSide;
    for (int y = 0; y < kLeafSide; ++y) cells[y] |= rows[y];
  }
  // As a table, the shifts can be done in vectors.
  static constexpr auto kLineBits = [] {
    std::array<LeafRow, kLeafSide> bits{};
    for (int y = 0; y < kLeafSide; ++y) bits[y] = LeafRow{1} << y;
    return bits;
  }();
  LeafRow columns = 0;
  LeafRow lines = 0;
  for (int y = 0; y < kLeafSide; ++y) {
    columns |= cells[y];
    lines |= kLineBits[y] & -static_cast<LeafRow>(cells[y] != 0);
  }
  const Point first{std::countr_zero(columns), std::countr_zero(lines)};
  const Rect live =
      Rect::at(first, {std::bit_width(columns) - first.x, std::bit_width(lines) - first.y});
  return {count_in_leaf(forest, leaf, live), live};
}

/// So that a walk waits for the four together.
void prefetch_parts(const Forest& forest, Id node) {
  for (const Id part : forest.node(node).parts)
    part >= kLeafBit ? forest.prefetch_leaf(part) : forest.node(part).prefetch();
}

Summary summary_of(Forest& forest, Id id, int level) {
  if (id == kEmpty) return {};
  if (level == kLeafLevel) return summary_of_leaf(forest, id);
  prefetch_parts(forest, id);
  // The lowest nodes are most of all, and are soon counted again.
  const bool is_remembered = level > kLeafLevel + 1;
  if (is_remembered) {
    if (const auto known = forest.summaries.find(id); known != forest.summaries.end())
      return known->second;
  }
  Summary sum;
  for (int which = 0; which < 4; ++which) {
    const Square part = Square{id, level, {}}.part(forest, which);
    if (part.id == kEmpty) continue;
    const Summary more = summary_of(forest, part.id, part.level);
    sum.population += more.population;
    sum.live = hull(sum.live, more.live.moved(part.corner));
  }
  if (is_remembered) forest.summaries.emplace(id, sum);
  return sum;
}

/// For what the forest remembers of nodes.
template <class Known>
void forget_if_large(Known& known, const Tree& tree) {
  constexpr double kShareOfMemory = 0.05;
  constexpr std::size_t kEntryBytes = sizeof(typename Known::mapped_type) + 48;
  const auto bytes = static_cast<double>(known.size() * kEntryBytes);
  if (bytes > kShareOfMemory * tree.forest()->most_bytes() && !known.contains(tree.root()))
    known = {};
}

Summary summary_of(const Tree& tree) {
  forget_if_large(tree.forest()->summaries, tree);
  return summary_of(*tree.forest(), tree.root(), tree.level());
}

/// The sum of P·X^x·Y^y over all set bits of all planes, modulo a prime, with a P for each plane
/// and with x and y counted from the plane's corner. A square's sum is then the same anywhere but
/// for one factor.
class Checksum {
 public:
  Checksum() {
    for (int at = 0; at < kLeafSide; ++at) columns_[at] = power(kX, at);
    for (std::size_t row = 0; row < rows_.size(); ++row)
      rows_[row] =
          times(power(kY, static_cast<int>(row % kLeafSide)), kPlaneFactors[row / kLeafSide]);
    for (int level = 0; level < kPlaneLevel; ++level) {
      const std::int64_t side = std::int64_t{1} << level;
      parts_[level] = {1, factor_at({side, 0}), factor_at({0, side}), factor_at({side, side})};
    }
  }

  std::uint64_t of(Forest& forest, const Square& root) const {
    return Random(times(of(forest, root.id, root.level), factor_at(root.corner - kPlane.corner())))
        .bits();
  }

 private:
  using Wide = unsigned __int128;
  static constexpr std::uint64_t kPrime = (std::uint64_t{1} << 61) - 1;
  static constexpr std::uint64_t kX = 0x1b873593cc9e2d51;
  static constexpr std::uint64_t kY = 0x0d6e8feb86659fd9;
  static constexpr std::array<std::uint64_t, kMaxPlanes> kPlaneFactors{1,
                                                                       0x165667b19e3779f9,
                                                                       0x07d4eb2f165667c5,
                                                                       0x1f83d9abfb41bd6b,
                                                                       0x05ebca77c2b2ae63,
                                                                       0x1be0cd19137e2179,
                                                                       0x110e527fade682d1,
                                                                       0x0a09e667f3bcc909,
                                                                       0x1c6ef372fe94f82b};

  static std::uint64_t reduced(Wide sum) {
    return static_cast<std::uint64_t>((sum & kPrime) + (sum >> 61 & kPrime) + (sum >> 122)) %
           kPrime;
  }
  static std::uint64_t times(std::uint64_t a, std::uint64_t b) { return reduced(Wide{a} * b); }
  static std::uint64_t power(std::uint64_t base, std::int64_t exponent) {
    std::uint64_t product = 1;
    for (; exponent > 0; exponent /= 2, base = times(base, base)) {
      if (exponent % 2 == 1) product = times(product, base);
    }
    return product;
  }
  static std::uint64_t factor_at(Point place) {
    return times(power(kX, place.x), power(kY, place.y));
  }

  std::uint64_t of(Forest& forest, Id id, int level) const {
    if (id == kEmpty) return 0;
    Wide sum = 0;
    if (level > kLeafLevel) {
      prefetch_parts(forest, id);
      if (const auto known = forest.checksums.find(id); known != forest.checksums.end())
        return known->second;
      for (int which = 0; which < 4; ++which)
        sum += times(of(forest, forest.node(id).parts[which], level - 1), parts_[level - 1][which]);
      return forest.checksums[id] = reduced(sum);
    }
    for (int row = 0; row < forest.planes() * kLeafSide; ++row) {
      Wide in_row = 0;
      for (LeafRow bits = forest.rows(id)[row]; bits != 0; bits &= bits - 1)
        in_row += columns_[std::countr_zero(bits)];
      if (in_row != 0) sum += times(reduced(in_row), rows_[row]);
    }
    return reduced(sum);
  }

  std::array<std::uint64_t, kLeafSide> columns_{};
  std::array<std::uint64_t, std::tuple_size_v<Leaf>> rows_{};
  std::array<std::array<std::uint64_t, 4>, kPlaneLevel> parts_{};
};

}  // namespace

Population Tree::population() const {
  // A summary keeps a table's later states apart, for pictures.
  Population population = summary_of(*this).population;
  const CellCount later = std::exchange(population.dying, {});
  population.past_first_state(kinds()) += later;
  return population;
}

Rect Tree::live_bounds() const {
  return root() == kEmpty ? Rect{} : summary_of(*this).live.moved(Square::root_of(*this).corner);
}

std::uint64_t Tree::checksum() const {
  static const Checksum checksum;
  forget_if_large(forest_->checksums, *this);
  return checksum.of(*forest_, Square::root_of(*this));
}

std::size_t Tree::bytes() const {
  std::unordered_set<Id> seen{kEmpty};
  std::size_t leaves = 0;
  for (std::vector<Id> open{root()}; !open.empty();) {
    const Id id = open.back();
    open.pop_back();
    if (!seen.insert(id).second) continue;
    if (id >= kLeafBit) {
      ++leaves;
    } else {
      std::ranges::copy(forest_->node(id).parts, std::back_inserter(open));
    }
  }
  return forest_->bytes_of(seen.size() - leaves, leaves);
}

Picture Tree::draw(Rect region, std::int64_t block, const Palette& palette) const {
  constexpr std::int64_t kLargestBlockFromRows = 4;
  if (region.empty()) return {};
  if (block <= kLargestBlockFromRows) return draw_board(read(region), block, palette);
  if (const Rect grid = on_grid(region, block); grid != region) {
    const Rect whole_blocks = on_grid(Rect::of(region.size()), block);
    const Point middle =
        on_grid({whole_blocks.width / 2, whole_blocks.height / 2, 1, 1}, block).corner();
    return within(region)
        .moved(Point{} - region.corner() - middle)
        .draw(whole_blocks.moved(Point{} - middle), block, palette);
  }
  Forest& forest = *forest_;
  Picture picture = Picture::of_blocks(region.size(), block);
  const Palette for_blocks = palette_for_blocks(palette, kinds());
  std::ranges::fill(picture.pixels, for_blocks[index_of(Cell::Dead)]);
  const auto shade = [&](Point corner, const Population& population) {
    if (!region.contains(corner) || population == Population{}) return;
    picture.row((corner.y - region.y) / block)[(corner.x - region.x) / block] =
        shade_block(population, block, for_blocks);
  };
  const int level = std::max(kLeafLevel, std::countr_zero(static_cast<std::uint64_t>(block)));
  const int root_level = std::max(level_, level + 1);
  const Square root = Square::centered(padded(forest, *root_, root_level - level_), root_level);
  for_each_square(forest, root, region, level, [&](const Square& square) {
    if (block >= kLeafSide)
      return shade(square.corner, summary_of(forest, square.id, level).population);
    for (Point at; at.y < kLeafSide; at.y += block) {
      for (at.x = 0; at.x < kLeafSide; at.x += block)
        shade(square.corner + at, count_in_leaf(forest, square.id, Rect::at(at, {block, block})));
    }
  });
  return picture;
}

}  // namespace golad
