#include "core/ai/search/tiles.h"

#include <algorithm>
#include <bit>

#include "core/base/arithmetic.h"
#include "core/platform/popcount.h"

namespace golad::ai {
namespace {

constexpr std::size_t kMostTiles = 1 << 16;
/// More cells than this in a tile make its future no easier to steer.
constexpr int kPlenty = 12;

struct Tile {
  int promise;
  std::uint64_t luck;
  Point corner;
};

GOLAD_FAST_POPCOUNT void list_band(const Board& board, std::int64_t top, Cell mover, Random& random,
                                   std::vector<Tile>& tiles) {
  const std::int64_t across = ceil_div(board.width(), kTileSide);
  std::vector<int> live(across);
  std::vector<int> own(across);
  for (std::int64_t y = top; y < std::min(top + kTileSide, board.height()); ++y) {
    const RowOfColor own_row(board, y, mover);
    for (std::int64_t word = 0; word < board.words_per_row(); ++word) {
      std::uint64_t own_bits = own_row[word];
      std::uint64_t live_bits = board.row(y, 0)[word] | board.row(y, 1)[word];
      for (std::int64_t tile = word * (kWordBits / kTileSide); live_bits != 0; ++tile) {
        live[tile] += std::popcount(live_bits & low_bits(kTileSide));
        own[tile] += std::popcount(own_bits & low_bits(kTileSide));
        live_bits >>= kTileSide;
        own_bits >>= kTileSide;
      }
    }
  }
  for (std::int64_t tile = 0; tile < across; ++tile) {
    if (live[tile] == 0) continue;
    const int promise = std::min(own[tile], kPlenty) + std::min(live[tile] - own[tile], kPlenty);
    tiles.push_back({promise, random.bits(), {tile * kTileSide, top}});
  }
}

}  // namespace

std::vector<Rect> lively_tiles(const Board& board, Cell mover, Random& random,
                               const ThinkingLimits& limits) {
  const std::int64_t bands = ceil_div(board.height(), kTileSide);
  const std::int64_t first = random.between(0, bands - 1);
  std::vector<Tile> tiles;
  for (std::int64_t band = 0; band < bands && tiles.size() < kMostTiles; ++band) {
    if (!tiles.empty() && limits.is_spent(0.3)) break;
    list_band(board, (first + band) % bands * kTileSide, mover, random, tiles);
  }
  std::ranges::sort(tiles, std::greater(),
                    [](const Tile& tile) { return std::pair(tile.promise, tile.luck); });
  std::vector<Rect> areas;
  areas.reserve(tiles.size());
  for (const Tile& tile : tiles) {
    areas.push_back(intersection(Rect::at(tile.corner, {kTileSide, kTileSide}), board.bounds()));
  }
  return areas;
}

}  // namespace golad::ai
