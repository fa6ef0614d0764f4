#include "core/formats/png.h"

#include <stb_image_write.h>

#include <new>

namespace golad {

void encode_png(const Picture& picture, const Sink& sink) {
  // The sink may throw, which must not happen inside the C library.
  std::string png;
  const auto append = [](void* to, void* bytes, int count) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), count);
  };
  if (stbi_write_png_to_func(append, &png, static_cast<int>(picture.size.width),
                             static_cast<int>(picture.size.height), sizeof(Color),
                             picture.pixels.data(), 0) == 0) {
    throw std::bad_alloc();
  }
  sink(png);
}

void write_png(const World& world, const Sink& sink, const Progress& progress) {
  constexpr std::int64_t kPreferredSide = 1024;
  constexpr std::int64_t kLongestSide = 4096;
  constexpr std::int64_t kLargestCell = 32;
  const std::int64_t side = std::max(world.board.width(), world.board.height());
  std::int64_t block = 1;
  while (side > block * kLongestSide) block *= 2;
  const Picture picture = draw_board(world.board, block, kStandardPalette, progress);
  encode_png(enlarged(picture, std::clamp<std::int64_t>(kPreferredSide / side, 1, kLargestCell)),
             sink);
}

}  // namespace golad
