#include "core/universe/dense/packed_board.h"

#include <algorithm>
#include <new>

#include "core/io/packing.h"
#include "core/platform/parallel.h"
#include "core/stepping/regions.h"

namespace golad {
namespace {

constexpr std::int64_t kBandWords = 1 << 15;

}  // namespace

PackedBoard::PackedBoard(const Board& board) : size_(board.size()) { add(board, 0); }

PackedBoard::PackedBoard(Stepper& stepper) : size_(stepper.size()) {
  for_each_part(stepper, Rect::of(size_), 1,
                [&](const Board& rows, Rect /*all*/, std::int64_t top) { add(rows, top); });
}

void PackedBoard::add(const Board& rows, std::int64_t top) {
  kinds_ = rows.kinds();
  const std::int64_t height = ceil_div(kBandWords, rows.pitch());
  std::vector<PackedBand> bands(ceil_div(rows.height(), height));
  parallel_for(std::ssize(bands), hardware_threads(), [&](std::int64_t index, int /*thread*/) {
    PackedBand& band = bands[index];
    band = {top + index * height, std::min(height, rows.height() - index * height), {}};
    const std::span words(rows.row(index * height, 0), band.rows * rows.pitch());
    if (std::ranges::all_of(words, [](std::uint64_t word) { return word == 0; })) return;
    band.packed = pack(std::as_bytes(words));
  });
  for (PackedBand& band : bands) {
    if (band.packed.empty()) continue;
    bytes_ += sizeof band + band.packed.size();
    bands_.push_back(std::move(band));
  }
}

void PackedBoard::unpack(const PackedBand& band, Board& board, std::int64_t top) {
  const std::span words(board.row(top, 0), band.rows * board.pitch());
  // We packed it ourselves, so only memory can fail.
  if (!golad::unpack(band.packed, std::as_writable_bytes(words))) throw std::bad_alloc();
}

Board PackedBoard::read(Rect region) const {
  Board cells(region.size(), kinds_);
  if (region == bounds()) {
    parallel_for(std::ssize(bands_), hardware_threads(), [&](std::int64_t index, int /*thread*/) {
      unpack(bands_[index], cells, bands_[index].top);
    });
    return cells;
  }
  const auto lies_above = [&](const PackedBand& band) { return band.top + band.rows <= region.y; };
  for (auto band = std::ranges::partition_point(bands_, lies_above);
       band != bands_.end() && band->top < region.bottom(); ++band) {
    Board rows({size_.width, band->rows}, kinds_);
    unpack(*band, rows, 0);
    const Rect part = intersection(rows.bounds().moved({0, band->top}), region);
    cells.paste(part.corner() - region.corner(), rows.copy(part.moved({0, -band->top})));
  }
  return cells;
}

}  // namespace golad
