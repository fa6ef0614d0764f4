#include "gpu/gl/bands.h"

#include <array>
#include <limits>

namespace golad::gl {

RowBuffers::RowBuffers(const Driver& driver, const gpu::BoardLayout& layout) {
  const std::int64_t most_rows = driver.largest_buffer_bytes() / layout.row_bytes();
  if (most_rows == 0) {
    throw BadInput("one row of a " + to_string(layout.size) + " board is more than a buffer of " +
                   driver.info().name + " holds; try option `backend=cpu`");
  }
  // Software renderers and integrated GPUs take main memory, and are not told when there is none.
  check_board(layout.size, layout.kinds, 3);

  const std::int64_t count = ceil_div(layout.size.height, most_rows);
  bands_.resize(count);
  std::int64_t top = 0;
  for (std::int64_t index = 0; index < count; ++index) {
    RowBuffer& band = bands_[index];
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
        gpu::throw_no_room(layout, driver.info().name);
      }
    }
  }
}

std::int64_t RowBuffers::reach() const {
  // The first band is the shortest, and a lone band is its own neighbor however far one looks.
  return bands_.size() == 1 ? std::numeric_limits<int>::max() : bands_.front().rows;
}

void RowBuffers::bind(const RowBuffer& band, const gpu::PassGeometry& pass) const {
  const RowBuffer& above = &band == &bands_.front() ? bands_.back() : *(&band - 1);
  const RowBuffer& below = &band == &bands_.back() ? bands_.front() : *(&band + 1);
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, band.cells.name());
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, above.cells.name());
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 2, below.cells.name());

  // As std140 lays them out.
  const struct {
    gpu::PassGeometry pass;
    alignas(16) std::array<GLint, 4> neighbor_rows;
  } arguments{pass, {static_cast<GLint>(above.rows), static_cast<GLint>(below.rows)}};
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, arguments_.name());
  glBufferData(GL_UNIFORM_BUFFER, sizeof arguments, &arguments, GL_STREAM_DRAW);
}

void RowBuffers::swap_with_spares() {
  for (RowBuffer& band : bands_) std::swap(band.cells, band.spare);
}

}  // namespace golad::gl
