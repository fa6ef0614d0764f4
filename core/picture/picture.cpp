#include "core/picture/picture.h"

#include <bit>
#include <cassert>

#include "core/base/arithmetic.h"
#include "core/base/popcount.h"

namespace golad {
namespace {

/// Live cells of each color under one pixel, by `index_of`.
using Tally = std::array<std::uint64_t, kCellLetters.size()>;

GOLAD_FAST_POPCOUNT void tally_row(const Board& board, std::int64_t y, Cell cell,
                                   std::int64_t block, Tally* tallies) {
  const RowOfColor row(board, y, cell);
  const int shift = std::countr_zero(static_cast<std::uint64_t>(block));
  const std::int64_t piece = std::min<std::int64_t>(block, kWordBits);
  const std::uint64_t mask = low_bits(piece);
  for (std::int64_t word = 0, words = board.words_per_row(); word < words; ++word) {
    Tally* tally = tallies + (word * kWordBits >> shift);
    // Two shifts, because one of 64 is undefined.
    for (std::uint64_t bits = row[word]; bits != 0; bits = bits >> (piece - 1) >> 1, ++tally) {
      (*tally)[index_of(cell)] += std::popcount(bits & mask);
    }
  }
}

Color shade(const Tally& tally, float cells, const Palette& palette) {
  const Color dead = palette[index_of(Cell::Dead)];
  if (tally == Tally{}) return dead;
  float live = 0;
  for (const Cell cell : kLiveCells) live += static_cast<float>(tally[index_of(cell)]);
  const float brightness =
      std::min(1.0F, kFaintestBlock + (1 - kFaintestBlock) * live / (cells * kBrightestDensity));
  const auto channel = [&](std::uint8_t Color::*part) {
    float sum = 0;
    for (const Cell cell : kLiveCells) {
      sum += static_cast<float>(tally[index_of(cell)] * (palette[index_of(cell)].*part));
    }
    const float background = dead.*part;
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and lround is a slow call
    return static_cast<std::uint8_t>(background + (sum / live - background) * brightness + 0.5F);
  };
  return {channel(&Color::red), channel(&Color::green), channel(&Color::blue)};
}

}  // namespace

Picture draw_board(const Board& board, std::int64_t block, const Palette& palette,
                   const Progress& progress) {
  assert(std::has_single_bit(static_cast<std::uint64_t>(block)) && "blocks must not split words");
  Picture picture{{ceil_div(board.width(), block), ceil_div(board.height(), block)}, {}};
  picture.pixels.reserve(picture.size.width * picture.size.height);
  const auto cells = static_cast<float>(Size{block, block}.cells());
  std::vector<Tally> tallies;
  for (std::int64_t top = 0; top < board.height(); top += block) {
    tallies.assign(picture.size.width, {});
    for (std::int64_t y = top; y < std::min(top + block, board.height()); ++y) {
      for (const Cell cell : kLiveCells) {
        if (board.can_hold(cell)) tally_row(board, y, cell, block, tallies.data());
      }
    }
    for (const Tally& tally : tallies) picture.pixels.push_back(shade(tally, cells, palette));
    progress(static_cast<double>(top) / static_cast<double>(board.height()));
  }
  return picture;
}

Picture enlarged(const Picture& picture, std::int64_t factor) {
  Picture large{{picture.size.width * factor, picture.size.height * factor}, {}};
  large.pixels.reserve(large.size.width * large.size.height);
  for (std::int64_t y = 0; y < large.size.height; ++y) {
    for (std::int64_t x = 0; x < large.size.width; ++x) {
      large.pixels.push_back(picture.at({x / factor, y / factor}));
    }
  }
  return large;
}

}  // namespace golad
