#include "core/board/symmetry.h"

#include <utility>

#include "core/base/error.h"

namespace golad {
namespace {

// An image of a cell is some of these, done in this order.
constexpr unsigned kSwap = 1;
constexpr unsigned kAcross = 2;
constexpr unsigned kDown = 4;
constexpr unsigned kHalfTurn = kAcross | kDown;

/// A bit for each image.
constexpr unsigned images_of(Symmetry symmetry) {
  constexpr unsigned kC2 = 1 << kHalfTurn;
  constexpr unsigned kC4 = kC2 | 1 << (kSwap | kAcross) | 1 << (kSwap | kDown);
  constexpr unsigned kD4Plus = kC2 | 1 << kAcross | 1 << kDown;
  constexpr unsigned kD4Cross = kC2 | 1 << kSwap | 1 << (kSwap | kHalfTurn);
  constexpr std::array kImages{0U,          kC2,     kC4,      1U << kAcross,
                               1U << kSwap, kD4Plus, kD4Cross, kC4 | kD4Plus | kD4Cross};
  return kImages[static_cast<int>(symmetry)];
}

Point first_image(Point cell, Size size, unsigned images) {
  Point first = cell;
  for (; images != 0; images &= images - 1) {
    const unsigned steps = std::countr_zero(images);
    Point image = (steps & kSwap) != 0 ? Point{cell.y, cell.x} : cell;
    if ((steps & kAcross) != 0) image.x = size.width - 1 - image.x;
    if ((steps & kDown) != 0) image.y = size.height - 1 - image.y;
    if (std::pair(image.y, image.x) < std::pair(first.y, first.x)) first = image;
  }
  return first;
}

}  // namespace

void check_symmetry(Symmetry symmetry, Size size) {
  constexpr unsigned kImagesThatSwap = 0xaa;
  constexpr double kMostCells = 1 << 28;
  if (symmetry == Symmetry::C1) return;
  if (size.cells() > kMostCells) throw BadInput("a symmetric soup is at most 16384x16384");
  if ((images_of(symmetry) & kImagesThatSwap) == 0 || size.width == size.height) return;
  throw BadInput(std::string(kSymmetryNames[static_cast<int>(symmetry)]) +
                 " needs a square soup, not " + to_string(size));
}

void impose(Symmetry symmetry, Board& board) {
  check_symmetry(symmetry, board.size());
  if (symmetry == Symmetry::C1) return;
  for (Point cell; cell.y < board.height(); ++cell.y) {
    for (cell.x = 0; cell.x < board.width(); ++cell.x)
      board.set(cell, board.at(first_image(cell, board.size(), images_of(symmetry))));
  }
}

}  // namespace golad
