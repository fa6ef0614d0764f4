#include "core/base/random.h"
#include "core/formats/writers.h"
#include "tests/core/film/decoding.h"
#include "tests/support/boards.h"

namespace golad {
namespace {

/// It has so many colors, all of them in its first pixels.
Picture speckled(Size size, std::uint32_t colors, std::uint8_t alpha = 255) {
  Random random(colors);
  Picture picture = Picture::of_blocks(size, 1);
  for (std::uint32_t at = 0; at < picture.pixels.size(); ++at) {
    const auto number =
        at < colors ? at : static_cast<std::uint32_t>(random.between(0, colors - 1));
    picture.pixels[at] = {static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(number >> 8),
                          7, alpha};
  }
  return picture;
}

std::string png_file_of(const Picture& picture) {
  std::string png;
  encode_png(picture, [&](std::string_view bytes) { png += bytes; });
  return png;
}

TEST(Png, KeepsEveryPixelWithAsFewBitsAsItsColorsNeed) {
  constexpr std::size_t kPlaceOfBits = 24;
  for (const auto& [colors, bits] : std::vector<std::pair<int, int>>{
           {1, 1}, {2, 1}, {3, 2}, {4, 2}, {5, 4}, {16, 4}, {17, 8}, {256, 8}, {257, 8}}) {
    for (const std::int64_t width : {1, 7, 8, 33}) {
      const Picture picture = speckled({width, 300}, colors);
      const std::string png = png_file_of(picture);
      EXPECT_EQ(png[kPlaceOfBits], bits) << colors;
      EXPECT_EQ(decoded_picture(png).size, picture.size);
      EXPECT_TRUE(decoded_picture(png).pixels == picture.pixels) << colors << ' ' << width;
    }
  }
}

TEST(Png, KeepsTransparencyAndPicturesOfManyChunks) {
  for (const Picture& picture :
       {speckled({9, 9}, 3, 100), speckled({900, 700}, 60'000), speckled({2100, 1100}, 200)})
    EXPECT_TRUE(decoded_picture(png_file_of(picture)).pixels == picture.pixels);
}

}  // namespace
}  // namespace golad
