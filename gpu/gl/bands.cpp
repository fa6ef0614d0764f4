#include "gpu/gl/bands.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace golad::gl {

Bands::Bands(const Driver& driver, const gpu::Layout& layout) {
  const std::int64_t most_rows = driver.largest_buffer_bytes() / layout.row_bytes();
  if (most_rows == 0) {
    throw BadInput("one row of a " + to_string(layout.size) + " board is more than a buffer of " +
                   driver.renderer() + " holds; try --backend cpu");
  }
  // Software renderers and integrated GPUs take main memory, and are not told when there is none.
  check_board(layout.size, layout.colors, 3);

  const std::int64_t count = ceil_div(layout.size.height, most_rows);
  bands_.resize(count);
  std::int64_t top = 0;
  for (std::int64_t index = 0; index < count; ++index) {
    Band& band = bands_[index];
    band.top = top;
    band.rows = (layout.size.height - top) / (count - index);
    top += band.rows;
    for (const Buffer* buffer : {&band.cells, &band.spare}) {
      glBindBuffer(GL_SHADER_STORAGE_BUFFER, buffer->name());
      check("allocating");
      glBufferData(GL_SHADER_STORAGE_BUFFER, band.rows * layout.row_bytes(), nullptr,
                   GL_DYNAMIC_COPY);
      glClearBufferData(GL_SHADER_STORAGE_BUFFER, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT,
                        nullptr);
      if (glGetError() != GL_NO_ERROR) {
        glGetError();  // Each of the two calls may have left one.
        gpu::throw_no_room(layout, driver.renderer());
      }
    }
  }
}

std::int64_t Bands::reach() const {
  // The first band is the shortest, and a lone band is its own neighbor however far one looks.
  return bands_.size() == 1 ? std::numeric_limits<int>::max() : bands_.front().rows;
}

void Bands::bind(const Band& band, const gpu::Pass& pass) const {
  const Band& above = &band == &bands_.front() ? bands_.back() : *(&band - 1);
  const Band& below = &band == &bands_.back() ? bands_.front() : *(&band + 1);
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, band.cells.name());
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, above.cells.name());
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 2, below.cells.name());

  // In the std140 layout, the fields of `Pass` as ints, and then a vector on a 16-byte boundary.
  constexpr std::size_t kFields = sizeof pass / sizeof(gpu::Index);
  constexpr std::size_t kVector = round_up(kFields, 4);
  std::array<GLint, kVector + 4> arguments{};
  std::ranges::transform(std::bit_cast<std::array<gpu::Index, kFields>>(pass), arguments.begin(),
                         [](gpu::Index field) { return static_cast<GLint>(field); });
  arguments[kVector] = static_cast<GLint>(above.rows);
  arguments[kVector + 1] = static_cast<GLint>(below.rows);
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, arguments_.name());
  glBufferData(GL_UNIFORM_BUFFER, sizeof arguments, arguments.data(), GL_STREAM_DRAW);
}

void Bands::swap_with_spares() {
  for (Band& band : bands_) std::swap(band.cells, band.spare);
}

}  // namespace golad::gl
