#include "core/picture/picture.h"
#include "gpu/gl/gl_board.h"
#include "gpu/gl/shaders.h"

namespace golad::gl {
namespace {

/// One thread counts a whole block, and the shader has x in an int.
constexpr std::int64_t kLargestBlock = 512;
constexpr std::int64_t kFurthestColumn = std::int64_t{1} << 30;

void set_look(int planes, std::int64_t block, const Palette& palette) {
  glUniform1i(1, planes);
  glUniform1i(2, static_cast<GLint>(block));
  glUniform2f(5, kFaintestBlock, kBrightestDensity);
  GLint location = 6;
  for (const Color color : palette) {
    const auto share = [](std::uint8_t part) { return static_cast<float>(part) / 255; };
    glUniform3f(location++, share(color.red), share(color.green), share(color.blue));
  }
}

/// It may go only where a context that shares its texture is current.
class GlPainting final : public Painting {
 public:
  GlPainting(Texture texture, Size size) : texture_(std::move(texture)), size_(size) {}

  [[nodiscard]] unsigned texture() const override { return texture_.name(); }

  [[nodiscard]] Picture read_back() const override {
    Picture picture = Picture::of_blocks(size_, 1);
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels.data());
    return picture;
  }

 private:
  Texture texture_;
  Size size_;
};

}  // namespace

std::shared_ptr<const Painting> GlBoard::paint(Rect region, std::int64_t block,
                                               const Palette& palette) {
  if (region.empty() || layout().kinds.states > 2 || region.right() > kFurthestColumn ||
      block > std::min(kLargestBlock, bands_->reach())) {
    return nullptr;
  }
  const std::lock_guard current(driver_.context());
  const Size size{ceil_div(region.width, block), ceil_div(region.height, block)};
  Texture texture;
  glBindTexture(GL_TEXTURE_2D, texture.name());
  glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, static_cast<GLsizei>(size.width),
                 static_cast<GLsizei>(size.height));
  glBindImageTexture(0, texture.name(), 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_RGBA8);
  driver_.use(paint_shader());
  set_look(layout().planes(), block, palette);

  // Each band paints the rows of texels that start in it.
  for (const RowBuffer& band : bands_->all()) {
    const std::int64_t top = std::max(region.y, round_up(band.top, block));
    const std::int64_t rows =
        ceil_div(std::min(region.bottom(), band.top + band.rows) - top, block);
    if (rows <= 0) continue;
    bands_->bind(band, layout().band(band.top, band.rows));
    set_vector(3, region.x, top - band.top, (top - region.y) / block);
    set_vector(4, size.width, rows, region.bottom() - top);
    driver_.dispatch(ceil_div(size.width * rows, kGroupSize), block * block * kGroupSize);
  }
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_TEXTURE_UPDATE_BARRIER_BIT);
  glFinish();
  check("drawing");
  return std::make_shared<GlPainting>(std::move(texture), size);
}

}  // namespace golad::gl
