#include "core/formats/gif.h"

#include <gif_lib.h>

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "core/base/error.h"
#include "core/picture/color_index.h"
#include "core/platform/system.h"

namespace golad {
namespace {

struct IndexedPicture {
  std::vector<GifColorType> colors;
  std::vector<GifPixelType> pixels;
  int transparent = NO_TRANSPARENT_COLOR;
};

/// A GIF's image has at least one pixel, even if none has changed.
Rect changed_part(const Picture& before, const Picture& now) {
  if (before.pixels.empty()) return Rect::of(now.size);
  Rect changed;
  for (std::int64_t y = 0; y < now.size.height; ++y) {
    std::int64_t left = 0;
    std::int64_t right = now.size.width;
    while (left < right && before.at({left, y}) == now.at({left, y})) ++left;
    while (left < right && before.at({right - 1, y}) == now.at({right - 1, y})) --right;
    changed = hull(changed, {left, y, right - left, 1});
  }
  return changed.empty() ? Rect{0, 0, 1, 1} : changed;
}

/// Gives nothing if `index` has no room for the colors. With a picture `below`, the pixels that are
/// as they were there become transparent.
std::optional<IndexedPicture> index_colors(const Picture& picture, Rect part, const Picture* below,
                                           ColorIndex index) {
  IndexedPicture indexed;
  if (below != nullptr) {
    const std::optional clear = index.number_of({0, 0, 0, 0});
    if (!clear) return std::nullopt;
    indexed.transparent = *clear;
  }
  indexed.pixels.reserve(part.width * part.height);
  for (std::int64_t y = part.y; y < part.bottom(); ++y) {
    give_way();
    for (std::int64_t x = part.x; x < part.right(); ++x) {
      const Color color = picture.at({x, y});
      const std::optional number = below != nullptr && below->at({x, y}) == color
                                       ? static_cast<GifPixelType>(indexed.transparent)
                                       : index.number_of(color);
      if (!number) return std::nullopt;
      indexed.pixels.push_back(*number);
    }
  }
  for (const Color color : index.colors())
    indexed.colors.push_back({color.red, color.green, color.blue});
  indexed.colors.resize(std::bit_ceil(std::max<std::size_t>(indexed.colors.size(), 2)));
  return indexed;
}

/// As exactly as a palette allows.
IndexedPicture index_change(const Picture& before, const Picture& now, Rect part,
                            std::span<const Color> main_colors) {
  const Picture* below = before.pixels.empty() ? nullptr : &before;
  std::optional indexed = index_colors(now, part, below, ColorIndex());
  // Transparency takes the place of one color.
  if (!indexed && below != nullptr) indexed = index_colors(now, part, nullptr, ColorIndex());
  for (int ignored = 1; !indexed; ++ignored) {
    ColorIndex index(ignored);
    for (const Color color : main_colors) static_cast<void>(index.number_of(color));
    indexed = index_colors(now, part, below, index);
  }
  return std::move(*indexed);
}

void check(int result) {
  if (result != GIF_OK) throw Failure("cannot encode the GIF");
}

}  // namespace

void GifWriter::Close::operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }

GifWriter::GifWriter(Sink sink, int frames_per_second)
    : sink_(std::move(sink)), frames_per_second_(frames_per_second) {
  const auto append = [](GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
    return count;
  };
  file_.reset(EGifOpen(&bytes_, append, nullptr));
  check(file_ ? GIF_OK : GIF_ERROR);
}

void GifWriter::begin(Size size) {
  GifFileType* file = file_.get();
  EGifSetGifVersion(file, true);
  check(EGifPutScreenDesc(file, static_cast<int>(size.width), static_cast<int>(size.height), 8, 0,
                          nullptr));
  constexpr std::string_view kLooping = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> kForever{1, 0, 0};
  check(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(file, kLooping.size(), kLooping.data()));
  check(EGifPutExtensionBlock(file, kForever.size(), kForever.data()));
  check(EGifPutExtensionTrailer(file));
}

void GifWriter::add(const Picture& picture, int frames, std::span<const Color> main_colors) {
  if (frames_ == 0) begin(picture.size);
  const Rect part = changed_part(previous_, picture);
  IndexedPicture indexed = index_change(previous_, picture, part, main_colors);
  previous_ = picture;

  // Delays are whole hundredths of a second, so each frame makes up for the rounding before it.
  const int start = 100 * frames_ / frames_per_second_;
  frames_ += frames;
  const GraphicsControlBlock control{
      DISPOSE_DO_NOT, false, 100 * frames_ / frames_per_second_ - start, indexed.transparent};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
  const int colors = static_cast<int>(indexed.colors.size());
  const ColorMapObject map{colors, GifBitSize(colors), false, indexed.colors.data()};
  const auto width = static_cast<int>(part.width);
  check(EGifPutImageDesc(file_.get(), static_cast<int>(part.x), static_cast<int>(part.y), width,
                         static_cast<int>(part.height), false, &map));
  for (std::int64_t y = 0; y < part.height; ++y) {
    give_way();
    check(EGifPutLine(file_.get(), &indexed.pixels[y * width], width));
  }
  sink_(std::exchange(bytes_, {}));
}

void GifWriter::finish() {
  file_.reset();
  sink_(std::exchange(bytes_, {}));
}

}  // namespace golad
