#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

// The learned evaluation of a duel in Life. It scores a position for the side that has just moved.
//
//     each square    the sum of a row for its place, and one for its pattern in each generation
//     each region    a layer on the sum of 4×4 squares; there is a region at every second square
//     the board      a layer on all squares, all regions, the strongest region and the `Terms`
//
// Every stage has `kChannels` numbers, and drops those below zero. A mirrored or turned board of
// even sides gets the same score. All sums are in 16-bit integers, so every CPU agrees on them.
namespace golad::ai {

inline constexpr int kChannels = 32;

template <class Number>
using Channels = std::array<Number, kChannels>;

/// The network sees the board as it is, and the next generations as they would be if nobody acted.
inline constexpr int kSeenGenerations = 3;
/// A pattern is a square's owner, and how many cells each side has beside it and at its corners.
inline constexpr int kPatterns = 3 * 15 * 15;
/// A place is the distances to the two nearest edges, of which more than this count as this.
inline constexpr int kFarFromEdge = 3;
inline constexpr int kPlaces = (kFarFromEdge + 1) * (kFarFromEdge + 2) / 2;

/// What the last layer takes, in the order of its rows.
enum BoardInput : std::uint8_t { kAllSquares, kAllRegions, kStrongestRegion, kTerms, kBoardInputs };

/// The integers that stand for 1.
inline constexpr int kSquareUnit = 128;
inline constexpr int kSumUnit = 512;
inline constexpr int kInputUnit = 2048;
inline constexpr int kFactorUnit = 8192;
static_assert(kInputUnit * kFactorUnit == kSumUnit << 15);

/// No number of a network is further from 0, since -32768 would overflow in a product.
inline constexpr int kLargestInNetwork = 32767;

/// A square's channels stay below this, and those of a layer below `kLayerCeiling`.
inline constexpr int kSquareCeiling = 4;
inline constexpr int kLayerCeiling = 16;

/// A run of the network's rows that have one job.
struct NetworkPart {
  std::string_view name;
  int first = 0;
  int rows = 0;
  int unit = 0;

  [[nodiscard]] constexpr int end() const { return first + rows; }
};

inline constexpr NetworkPart kPatternRows{"patterns", 0, kSeenGenerations* kPatterns, kSquareUnit};
inline constexpr NetworkPart kPlaceRows{"places", kPatternRows.end(), kPlaces, kSquareUnit};
inline constexpr NetworkPart kRegionBias{"region-bias", kPlaceRows.end(), 1, kSumUnit};
inline constexpr NetworkPart kRegionRows{"region", kRegionBias.end(), kChannels, kFactorUnit};
inline constexpr NetworkPart kBoardRows{"board", kRegionRows.end(), kBoardInputs* kChannels,
                                        kFactorUnit};
inline constexpr NetworkPart kScoreRow{"score", kBoardRows.end(), 1, kFactorUnit};
inline constexpr std::array kNetworkParts{kPatternRows, kPlaceRows, kRegionBias,
                                          kRegionRows,  kBoardRows, kScoreRow};

template <class Number>
using NetworkRows = std::array<Channels<Number>, kScoreRow.end()>;

struct Network {
  alignas(64) NetworkRows<std::int16_t> rows{};

  friend bool operator==(const Network&, const Network&) = default;
};

/// A square that has a cell on it or next to it, in any generation that the network sees.
struct SeenSquare {
  /// The row of its pattern in each generation.
  std::array<std::uint16_t, kSeenGenerations> patterns;
  std::uint8_t place;
  /// Its block of 2×2 squares, counted column by column.
  std::uint8_t block;
};

/// A position, as the network takes it.
struct NetworkInput {
  int blocks_across = 0;
  int blocks_down = 0;
  std::vector<SeenSquare> squares;
  /// The measures' `Terms`, the banks and a constant, in `kInputUnit`.
  Channels<std::int16_t> terms{};

  /// Calls `use` with the first block of each region. Its others are the next, and those
  /// `blocks_down` further on.
  template <class Use>
  [[gnu::always_inline]] void for_each_region(Use use) const {
    for (int x = 0; x + 1 < blocks_across; ++x) {
      for (int y = 0; y + 1 < blocks_down; ++y) use(x * blocks_down + y);
    }
  }
};

}  // namespace golad::ai
