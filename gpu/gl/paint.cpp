#include "gpu/gl/paint.h"

#include "core/picture/picture.h"
#include "gpu/device/device_stepper.h"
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

}  // namespace

std::optional<Texture> paint(Stepper& stepper, Rect region, std::int64_t block,
                             const Palette& palette) {
  auto* on_device = dynamic_cast<gpu::DeviceStepper*>(&stepper.holder());
  auto* board = on_device != nullptr ? dynamic_cast<GlBoard*>(&on_device->board()) : nullptr;
  if (board == nullptr || region.empty() || region.right() > kFurthestColumn ||
      block > std::min(kLargestBlock, board->bands().reach())) {
    return std::nullopt;
  }
  Driver& driver = board->driver();
  const std::lock_guard current(driver.context());
  const Size size{ceil_div(region.width, block), ceil_div(region.height, block)};
  Texture texture;
  glBindTexture(GL_TEXTURE_2D, texture.name());
  glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, static_cast<GLsizei>(size.width),
                 static_cast<GLsizei>(size.height));
  glBindImageTexture(0, texture.name(), 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_RGBA8);
  driver.use(paint_shader());
  set_look(board->layout().planes(), block, palette);

  // Each band paints the rows of texels that start in it.
  for (const Band& band : board->bands().all()) {
    const std::int64_t top = std::max(region.y, round_up(band.top, block));
    const std::int64_t rows =
        ceil_div(std::min(region.bottom(), band.top + band.rows) - top, block);
    if (rows <= 0) continue;
    board->bands().bind(band, board->layout().band(band.top, band.rows));
    set_vector(3, region.x, top - band.top, (top - region.y) / block);
    set_vector(4, size.width, rows, region.bottom() - top);
    driver.dispatch(ceil_div(size.width * rows, kGroupSize), block * block * kGroupSize);
  }
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_TEXTURE_UPDATE_BARRIER_BIT);
  glFinish();
  check("drawing");
  return texture;
}

}  // namespace golad::gl
