#pragma once

#include <vector>

#include "gpu/gl/driver.h"

namespace golad::gl {

/// Where the shaders expect the buffer that they write.
inline constexpr GLuint kOutputBinding = 3;

/// Some rows of a board: as many as one storage buffer holds.
struct RowBuffer {
  std::int64_t top = 0;
  std::int64_t rows = 0;
  Buffer cells;
  Buffer spare;
};

/// A board's storage buffers. The caller holds the context.
class RowBuffers {
 public:
  /// All dead. Throws `BadInput` if there is no room.
  RowBuffers(const Driver& driver, const gpu::BoardLayout& layout);

  [[nodiscard]] const std::vector<RowBuffer>& all() const { return bands_; }
  /// No shader may look further past a band than this.
  [[nodiscard]] std::int64_t reach() const;

  /// Sets up what shaders/bands.glsl reads.
  void bind(const RowBuffer& band, const gpu::PassGeometry& pass) const;
  void swap_with_spares();

 private:
  std::vector<RowBuffer> bands_;
  Buffer arguments_;
};

}  // namespace golad::gl
