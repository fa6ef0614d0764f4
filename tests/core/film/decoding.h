#pragma once

#include <stb_image.h>

#include <cstring>

#include "core/film/run_film.h"
#include "core/picture/picture.h"
#include "tests/support/system.h"

// By stb_image, which shares no code with our writers.

namespace golad {

using DecodedBytes = std::unique_ptr<void, void (*)(void*)>;

inline Picture picture_of_bytes(const void* bytes, Size size) {
  Picture picture = Picture::of_blocks(size, 1);
  if (bytes != nullptr)
    std::memcpy(static_cast<void*>(picture.pixels.data()), bytes, 4 * picture.pixels.size());
  return picture;
}

/// A PNG, or the first frame of a GIF.
inline Picture decoded_picture(const std::string& file) {
  int width = 0;
  int height = 0;
  int channels = 0;
  const DecodedBytes bytes(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()),
                            static_cast<int>(file.size()), &width, &height, &channels, 4),
      stbi_image_free);
  return picture_of_bytes(bytes.get(), {width, height});
}

struct DecodedGif {
  std::vector<Picture> frames;
  std::vector<int> milliseconds;
};

inline DecodedGif decoded_gif(const std::string& file) {
  int* delays = nullptr;
  int width = 0;
  int height = 0;
  int frames = 0;
  int channels = 0;
  stbi_uc* pixels = stbi_load_gif_from_memory(reinterpret_cast<const stbi_uc*>(file.data()),
                                              static_cast<int>(file.size()), &delays, &width,
                                              &height, &frames, &channels, 4);
  const DecodedBytes owned_pixels(pixels, stbi_image_free);
  const DecodedBytes owned_delays(delays, stbi_image_free);
  DecodedGif gif{{}, {delays, delays + frames}};
  for (std::int64_t frame = 0; frame < frames; ++frame)
    gif.frames.push_back(picture_of_bytes(pixels + 4 * frame * width * height, {width, height}));
  return gif;
}

/// The cells alone, one frame for so many generations.
inline FilmOptions plain_film(std::uint64_t every = 1, int rate = 20) {
  return {.grid = false, .caption = false, .every = every, .frames_per_second = rate};
}

inline std::string gif_of(Timeline& timeline, const Clip& clip, const FilmOptions& options) {
  const TempFolder folder;
  save_film(folder / "film.gif", timeline, clip, options);
  return read_file(folder / "film.gif");
}

}  // namespace golad
