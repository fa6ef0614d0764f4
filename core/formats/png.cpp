#include "core/formats/png.h"

#include <stb_image_write.h>

#include <new>

#include "core/board/bands.h"
#include "core/universe/hashlife/tree_survey.h"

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

void write_png(const Pattern& pattern, const Sink& sink, const Progress& progress) {
  if (const Tree* plane = pattern.tree()) {
    const Rect region = framed(plane->live_bounds());
    const Scale scale = Scale::to_fit(region.size());
    return encode_png(
        enlarged(draw_tree(*plane, region, scale.block, kStandardPalette), scale.factor), sink);
  }
  const Scale scale = Scale::to_fit(pattern.size());
  Picture picture = Picture::of_blocks(pattern.size(), scale.block);
  for_each_band(pattern, pattern.bounds(), scale.block, [&](const Board& rows, std::int64_t top) {
    std::ranges::copy(draw_board(rows, scale.block, kStandardPalette).pixels,
                      picture.row(top / scale.block));
    progress(static_cast<double>(top) / static_cast<double>(pattern.size().height));
  });
  encode_png(enlarged(picture, scale.factor), sink);
}

}  // namespace golad
