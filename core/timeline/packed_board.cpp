#include "core/timeline/packed_board.h"

#include <zstd.h>

#include <new>

#include "core/base/parallel.h"
#include "core/stepping/regions.h"

namespace golad {
namespace {

constexpr std::int64_t kBandWords = 1 << 15;
constexpr int kLevel = 1;

/// With buffers of the right size, only memory can fail.
std::size_t checked(std::size_t result) {
  if (ZSTD_isError(result) != 0) throw std::bad_alloc();
  return result;
}

}  // namespace

PackedBoard::PackedBoard(const Board& board) : size_(board.size()) { add(board, 0); }

PackedBoard::PackedBoard(Stepper& stepper, Size size) : size_(size) {
  for_each_part(stepper, Rect::of(size), 1,
                [&](const Board& rows, Rect /*all*/, std::int64_t top) { add(rows, top); });
}

void PackedBoard::add(const Board& rows, std::int64_t top) {
  colors_ = rows.colors();
  const std::int64_t height = ceil_div(kBandWords, rows.pitch());
  std::vector<Band> bands(ceil_div(rows.height(), height));
  parallel_for(std::ssize(bands), hardware_threads(), [&](std::int64_t index, int /*thread*/) {
    Band& band = bands[index];
    band = {top + index * height, std::min(height, rows.height() - index * height), {}};
    const std::uint64_t* words = rows.row(index * height, 0);
    const std::size_t count = band.rows * rows.pitch();
    if (std::all_of(words, words + count, [](std::uint64_t word) { return word == 0; })) return;
    const std::size_t room = ZSTD_compressBound(count * sizeof *words);
    const auto buffer = std::make_unique_for_overwrite<char[]>(room);
    band.packed.assign(buffer.get(), checked(ZSTD_compress(buffer.get(), room, words,
                                                           count * sizeof *words, kLevel)));
  });
  for (Band& band : bands) {
    if (band.packed.empty()) continue;
    bytes_ += sizeof band + band.packed.size();
    bands_.push_back(std::move(band));
  }
}

Board PackedBoard::unpack() const {
  Board board(size_, colors_);
  parallel_for(std::ssize(bands_), hardware_threads(), [&](std::int64_t index, int /*thread*/) {
    const Band& band = bands_[index];
    checked(ZSTD_decompress(board.row(band.top, 0),
                            band.rows * board.pitch() * sizeof(std::uint64_t), band.packed.data(),
                            band.packed.size()));
  });
  return board;
}

}  // namespace golad
