#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/board/geometry.h"
#include "core/rules/program.h"

// Boards of two colors that fit in a word for each.

namespace golad::solver {

/// Cell x,y is bit y * width + x.
using CellBits = std::uint32_t;
inline constexpr int kMostCells = 30;

/// A gray cell is in both planes.
struct WordBoard {
  CellBits mine = 0;
  CellBits theirs = 0;

  [[nodiscard]] constexpr CellBits live() const { return mine | theirs; }
  [[nodiscard]] constexpr CellBits gray() const { return mine & theirs; }
  [[nodiscard]] constexpr CellBits only_mine() const { return mine & ~theirs; }
  [[nodiscard]] constexpr CellBits only_theirs() const { return theirs & ~mine; }

  friend constexpr bool operator==(WordBoard, WordBoard) = default;
};

/// Steps many small boards side by side, with the circuits for Life-like rules.
class WordStepper {
 public:
  WordStepper(Size size, Automaton automaton);

  [[nodiscard]] CellBits whole_board() const { return shifts_.whole_board; }
  /// A generation of each board, in place. Without `any_gray`, Life takes a cheaper circuit.
  void step(std::span<WordBoard> boards, bool any_gray) const;

  /// How to move every cell of a word to its neighbor.
  struct Shifts {
    int width;
    /// From the first row to the last.
    int rows;
    CellBits whole_board;
    CellBits first_column;
    CellBits last_column;
    bool wraps;
  };

 private:
  Shifts shifts_;
  kernels::RuleTerms terms_;
  bool is_life_;
};

/// The turns, reflections and, on a torus, shifts that leave the game on a board the same.
class Symmetries {
 public:
  Symmetries(Size size, Edges edges);

  /// The least of the board's images, with `mine` in the high half.
  [[nodiscard]] std::uint64_t least_image(WordBoard board) const;

 private:
  /// The number of symmetries is a multiple of this.
  static constexpr int kAtOnce = 4;
  using Images = CellBits __attribute__((vector_size(kAtOnce * sizeof(CellBits))));
  /// By a byte's place in a plane and its value: what four symmetries make of it.
  using ImagesOfBytes = std::array<std::array<Images, 256>, sizeof(CellBits)>;

  std::vector<ImagesOfBytes> groups_;
};

}  // namespace golad::solver
