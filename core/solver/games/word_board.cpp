#include "core/solver/games/word_board.h"

#include <algorithm>
#include <limits>

namespace golad::solver {
namespace {

using Word = CellBits;
#define GOLAD_FN [[gnu::always_inline]] inline
#define GOLAD_UNROLL
#include "kernels/circuits.inc"

/// The compiler turns this loop into vector code, a board to a lane.
template <bool kWraps, class Logic>
void step_each(Logic logic, WordStepper::Shifts shifts, std::span<WordBoard> boards) {
  using Cells = typename Logic::Cells;
  const auto from_left = [&](Word bits) {
    const Word around = kWraps ? bits >> (shifts.width - 1) & shifts.first_column : 0;
    return (bits << 1 & ~shifts.first_column) | around;
  };
  const auto from_right = [&](Word bits) {
    const Word around = kWraps ? bits << (shifts.width - 1) & shifts.last_column : 0;
    return (bits >> 1 & ~shifts.last_column) | around;
  };
  // These two may leave bits past the board, which never come back onto it.
  const auto from_above = [&](Word bits) {
    return bits << shifts.width | (kWraps ? bits >> shifts.rows : 0);
  };
  const auto from_below = [&](Word bits) {
    return bits >> shifts.width | (kWraps ? bits << shifts.rows : 0);
  };
  const auto moved = [](Cells cells, auto from) {
    return Cells{{from(cells.plane[0]), from(cells.plane[1])}};
  };
  const auto row = [&](Cells cells) {
    return logic.sum_row(moved(cells, from_left), cells, moved(cells, from_right));
  };
  for (WordBoard& board : boards) {
    const Cells cells = logic.from_stored({{board.mine, board.theirs}});
    const Cells next = logic.to_stored(logic.next_cells(row(moved(cells, from_above)), row(cells),
                                                        row(moved(cells, from_below)), cells));
    board.mine = next.plane[0] & shifts.whole_board;
    board.theirs = next.plane[1] & shifts.whole_board;
  }
}

template <class Logic>
[[gnu::flatten]] void step_by(const kernels::RuleTerms& terms, WordStepper::Shifts shifts,
                              std::span<WordBoard> boards) {
  const auto logic = with_terms<Logic>(terms);
  shifts.wraps ? step_each<true>(logic, shifts, boards) : step_each<false>(logic, shifts, boards);
}

/// For each symmetry, where each cell goes.
std::vector<std::vector<int>> cell_maps(Size size, Edges edges) {
  const auto width = static_cast<int>(size.width);
  const auto height = static_cast<int>(size.height);
  const int shifts = edges == Edges::Wrap ? width * height : 1;
  const int turns = width == height ? 8 : 4;
  std::vector<std::vector<int>> maps;
  for (int symmetry = 0; symmetry < shifts * turns; ++symmetry) {
    const int shift = symmetry / turns;
    const int turn = symmetry % turns;
    maps.emplace_back();
    for (int cell = 0; cell < width * height; ++cell) {
      int x = (cell + shift) % width;
      int y = (cell / width + shift / width) % height;
      if ((turn & 1) != 0) x = width - 1 - x;
      if ((turn & 2) != 0) y = height - 1 - y;
      if ((turn & 4) != 0) std::swap(x, y);
      maps.back().push_back(y * width + x);
    }
  }
  return maps;
}

}  // namespace

WordStepper::WordStepper(Size size, Automaton automaton)
    : terms_(Program{automaton.rule}.terms()), is_life_(automaton.rule == kLife) {
  const auto width = static_cast<int>(size.width);
  const auto cells = static_cast<int>(size.cells());
  const CellBits whole_board = (CellBits{1} << cells) - 1;
  const CellBits first_column = whole_board / ((CellBits{1} << width) - 1);
  shifts_ = {width,
             cells - width,
             whole_board,
             first_column,
             first_column << (width - 1),
             automaton.edges == Edges::Wrap};
}

void WordStepper::step(std::span<WordBoard> boards, bool any_gray) const {
  (is_life_ && !any_gray ? step_by<RedOrBlue<Life>> : step_by<TwoColors<AnyRule>>)(terms_, shifts_,
                                                                                   boards);
}

Symmetries::Symmetries(Size size, Edges edges) {
  const std::vector maps = cell_maps(size, edges);
  groups_.resize(maps.size() / kAtOnce);
  for (std::size_t symmetry = 0; symmetry < maps.size(); ++symmetry) {
    for (std::size_t cell = 0; cell < maps[symmetry].size(); ++cell) {
      auto& images_by_value = groups_[symmetry / kAtOnce][cell / 8];
      for (unsigned byte = 0; byte < images_by_value.size(); ++byte) {
        images_by_value[byte][symmetry % kAtOnce] |= (byte >> cell % 8 & 1) << maps[symmetry][cell];
      }
    }
  }
}

std::uint64_t Symmetries::least_image(WordBoard board) const {
  std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
  for (const ImagesOfBytes& group : groups_) {
    Images mine{};
    Images theirs{};
    for (std::size_t byte = 0; byte < group.size(); ++byte) {
      mine |= group[byte][board.mine >> 8 * byte & 0xff];
      theirs |= group[byte][board.theirs >> 8 * byte & 0xff];
    }
    for (int lane = 0; lane < kAtOnce; ++lane) {
      least = std::min(least, std::uint64_t{mine[lane]} << 32 | theirs[lane]);
    }
  }
  return least;
}

}  // namespace golad::solver
