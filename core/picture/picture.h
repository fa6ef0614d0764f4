#pragma once

#include <vector>

#include "core/board/palette.h"
#include "core/stepping/stepper.h"

namespace golad {

struct Picture {
  Size size;
  /// Row by row from the top.
  std::vector<Color> pixels;

  /// All black, with a pixel for each block of these cells.
  [[nodiscard]] static Picture of_blocks(Size cells, std::int64_t block);

  [[nodiscard]] Color at(Point point) const { return pixels[point.y * size.width + point.x]; }
  [[nodiscard]] Color* row(std::int64_t y) { return &pixels[y * size.width]; }
};

/// A picture that a GPU has drawn, and keeps.
class Painting {
 public:
  Painting& operator=(Painting&&) = delete;
  virtual ~Painting() = default;

  /// By which the window's renderer knows it, or 0 if that cannot draw it.
  [[nodiscard]] virtual unsigned texture() const = 0;
  /// On the thread that painted it.
  [[nodiscard]] virtual Picture read_back() const = 0;
};

/// A painting if there is one, and otherwise a picture.
struct Drawing {
  std::shared_ptr<const Painting> painting;
  Picture picture;
};

/// A painting that the window cannot draw is read back.
[[nodiscard]] Drawing drawing_of(std::shared_ptr<const Painting> painting);

/// A block with one live cell is at least this bright, so that a lone glider shows at any zoom.
inline constexpr float kFaintestBlock = 0.45F;
/// A block this full is at full brightness.
inline constexpr float kBrightestDensity = 0.25F;

/// A pixel for each square of `block` cells a side, which must be a power of two. Its hue is the
/// mix of the live cells under it, and its brightness their density.
[[nodiscard]] Picture draw_board(const Board& board, std::int64_t block, const Palette& palette);
/// The same for any region of a stepper's board.
[[nodiscard]] Picture draw_region(Stepper& stepper, Rect region, std::int64_t block,
                                  const Palette& palette);

/// Each pixel as a square of `factor` pixels a side.
[[nodiscard]] Picture enlarged(const Picture& picture, std::int64_t factor);

/// The smallest block at which `cells` take no more than `longest` pixels a side.
[[nodiscard]] std::int64_t block_to_fit(Size cells, std::int64_t longest);

/// How cells become the pixels of a saved picture: in blocks, which are then enlarged.
struct Scale {
  std::int64_t block = 1;
  std::int64_t factor = 1;

  /// For a picture of about `preferred` pixels on its longer side, and at most `longest`.
  [[nodiscard]] static Scale to_fit(Size cells, std::int64_t preferred = 1024,
                                    std::int64_t longest = 4096);
};

}  // namespace golad
