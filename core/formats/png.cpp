#include "core/formats/writers.h"

#include <zlib.h>
#include <algorithm>
#include <memory>
#include <new>
#include <span>

#include "core/base/arithmetic.h"
#include "core/picture/color_index.h"
#include "core/picture/layout.h"
#include "core/platform/system.h"

namespace golad {
namespace {

std::string big_endian(std::uint64_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16),
          static_cast<char>(number >> 8), static_cast<char>(number)};
}

void write_png_chunk(std::string_view type, std::string_view data, const Sink& sink) {
  const std::string body = std::string(type).append(data);
  sink(big_endian(data.size()) + body +
       big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size())));
}

/// Writes all that precedes the pixels. With no palette, a pixel has all four channels.
void write_png_heading(Size size, int bits, std::span<const Color> palette, const Sink& sink) {
  constexpr char kIndexed = 3;
  constexpr char kWithAlpha = 6;
  sink("\x89PNG\r\n\x1a\n");
  write_png_chunk(
      "IHDR",
      big_endian(size.width) + big_endian(size.height) +
          std::string{static_cast<char>(bits), palette.empty() ? kWithAlpha : kIndexed, 0, 0, 0},
      sink);
  if (palette.empty()) return;
  std::string colors;
  for (const Color color : palette) {
    for (const std::uint8_t part : {color.red, color.green, color.blue})
      colors += static_cast<char>(part);
  }
  write_png_chunk("PLTE", colors, sink);
}

/// Compresses and writes the rows. `fill` makes each, with the byte that names its filter in front.
void write_png_rows(std::int64_t rows, std::int64_t bytes_of_row, int strategy_if_large,
                    const std::function<void(std::int64_t y, std::uint8_t* row)>& fill,
                    const Sink& sink) {
  // On a large soup, zlib's search for repeats takes most of the time, and finds none that pay.
  constexpr std::int64_t kMostBytesToSearch = 2 << 20;
  constexpr int kUsualMemoryLevel = 8;
  const bool is_large = rows * bytes_of_row > kMostBytesToSearch;
  z_stream stream{};
  if (deflateInit2(&stream, is_large ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS,
                   kUsualMemoryLevel, is_large ? strategy_if_large : Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> owner(&stream, deflateEnd);
  std::vector<std::uint8_t> row(1 + bytes_of_row);
  std::string packed(1 << 16, '\0');
  for (std::int64_t y = 0; y < rows; ++y) {
    give_way();
    fill(y, row.data());
    stream.next_in = row.data();
    stream.avail_in = static_cast<uInt>(row.size());
    do {
      stream.next_out = reinterpret_cast<Bytef*>(packed.data());
      stream.avail_out = static_cast<uInt>(packed.size());
      deflate(&stream, y + 1 == rows ? Z_FINISH : Z_NO_FLUSH);
      if (stream.avail_out < packed.size())
        write_png_chunk("IDAT", {packed.data(), packed.size() - stream.avail_out}, sink);
    } while (stream.avail_out == 0);
  }
}

/// Writes nothing, and says so, unless the colors are opaque and few enough.
bool write_indexed_png(const Picture& picture, const Sink& sink) {
  const Size size = picture.size;
  ColorIndex index;
  std::vector<std::uint8_t> numbers(picture.pixels.size());
  for (std::int64_t y = 0; y < size.height; ++y) {
    give_way();
    for (std::int64_t at = y * size.width; at < (y + 1) * size.width; ++at) {
      const std::optional number = index.number_of(picture.pixels[at]);
      if (!number) return false;
      numbers[at] = *number;
    }
  }
  const std::vector<Color>& palette = index.colors();
  if (!std::ranges::all_of(palette, [](Color color) { return color.alpha == 255; })) return false;

  const int bits = palette.size() <= 2 ? 1 : palette.size() <= 4 ? 2 : palette.size() <= 16 ? 4 : 8;
  const std::int64_t bytes = ceil_div(size.width * bits, 8);
  const auto pack = [&](std::int64_t y, std::uint8_t* row) {
    std::fill_n(row, 1 + bytes, 0);
    const std::uint8_t* number = &numbers[y * size.width];
    for (std::int64_t bit = 0; bit < size.width * bits; bit += bits)
      row[1 + (bit >> 3)] |= static_cast<std::uint8_t>(*number++ << (8 - bits - (bit & 7)));
  };
  write_png_heading(size, bits, palette, sink);
  write_png_rows(size.height, bytes, Z_RLE, pack, sink);
  return true;
}

void write_full_color_png(const Picture& picture, const Sink& sink) {
  const std::int64_t bytes = picture.size.width * std::int64_t{sizeof(Color)};
  const auto copy = [&](std::int64_t y, std::uint8_t* row) {
    // Cells repeat their colors exactly, which any filter would hide from the compressor.
    row[0] = 0;
    std::copy_n(reinterpret_cast<const std::uint8_t*>(picture.pixels.data()) + y * bytes, bytes,
                row + 1);
  };
  write_png_heading(picture.size, 8, {}, sink);
  write_png_rows(picture.size.height, bytes, Z_DEFAULT_STRATEGY, copy, sink);
}

}  // namespace

void encode_png(const Picture& picture, const Sink& sink) {
  if (!write_indexed_png(picture, sink)) write_full_color_png(picture, sink);
  write_png_chunk("IEND", {}, sink);
}

void write_png(const PatternView& pattern, const Sink& sink, const WorkContext& context) {
  const Scale scale = scale_to_fit(pattern.picture_extent().size(), pattern.automaton().rule);
  encode_png(laid_out(pattern.picture(scale.block, kStandardPalette, context), scale.factor,
                      pattern.automaton(), kStandardPalette),
             sink);
}

}  // namespace golad
