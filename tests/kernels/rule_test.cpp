// The rule source against the reference, cell by cell, built from both kinds of gate.

#include "core/rules/program.h"

#include <span>
#include "core/stepping/reference_stepper.h"
#include "tests/support/boards.h"

#define GOLAD_FN inline
#define GOLAD_UNROLL

namespace golad {
namespace {

using Word = std::uint64_t;

namespace two_input {
#define GOLAD_LOOKS_UP
#include "kernels/circuits.inc"
#undef GOLAD_LOOKS_UP
}  // namespace two_input

namespace three_input {
/// What `vpternlog` and `lop3` compute.
Word look_up(int table, Word a, Word b, Word c) {
  Word result = 0;
  for (int entry = 0; entry < 8; ++entry) {
    if ((table >> entry & 1) == 0) continue;
    result |=
        ((entry & 4) != 0 ? a : ~a) & ((entry & 2) != 0 ? b : ~b) & ((entry & 1) != 0 ? c : ~c);
  }
  return result;
}
#define GOLAD_GATE3 look_up
#include "kernels/circuits.inc"
}  // namespace three_input

/// A 3x3 block, row by row.
using Block = std::array<Cell, 9>;

/// Steps up to 64 blocks at once, one to a bit. The row above or the row below can be the outer
/// one.
template <class Logic>
void check_batch(Logic logic, std::span<const Block> blocks, Rule rule, int colors) {
  std::array<typename Logic::Cells, 9> cells{};
  for (int at = 0; at < 9; ++at) {
    for (std::size_t bit = 0; bit < blocks.size(); ++bit) {
      for (int plane = 0; plane < Logic::kStoredPlanes; ++plane) {
        cells[at].plane[plane] |= Word{plane_bits(blocks[bit][at]) >> plane & 1} << bit;
      }
    }
    cells[at] = logic.from_stored(cells[at]);
  }
  const auto row = [&](int first) {
    return logic.sum_row(cells[first], cells[first + 1], cells[first + 2]);
  };
  const std::array results{logic.to_stored(logic.next_cells(row(0), row(3), row(6), cells[4])),
                           logic.to_stored(logic.next_cells(row(6), row(0), row(3), cells[4]))};
  for (std::size_t bit = 0; bit < blocks.size(); ++bit) {
    const Block& b = blocks[bit];
    const Cell expected =
        next_cell(b[4], {b[0], b[1], b[2], b[3], b[5], b[6], b[7], b[8]}, rule, colors);
    for (const auto& result : results) {
      unsigned bits = 0;
      for (int plane = 0; plane < Logic::kStoredPlanes; ++plane) {
        bits |= (result.plane[plane] >> bit & 1) << plane;
      }
      if (bits != plane_bits(expected)) FAIL() << rule << " on " << testing::PrintToString(b);
    }
  }
}

void check(std::span<const Block> blocks, Rule rule, int colors, bool has_gray) {
  const Program program = program_for(rule, colors, has_gray);
  const auto check_all = [&](auto logic) {
    for (std::size_t first = 0; first < blocks.size(); first += 64) {
      check_batch(logic, blocks.subspan(first, std::min<std::size_t>(64, blocks.size() - first)),
                  rule, colors);
      if (testing::Test::HasFailure()) return;
    }
  };
  two_input::with_circuit(*program.circuit(), program.terms(), check_all);
  three_input::with_circuit(*program.circuit(), program.terms(), check_all);
}

std::vector<Block> every_block(std::string_view letters) {
  std::vector<Block> blocks(1);
  for (int at = 0; at < 9; ++at) {
    std::vector<Block> longer;
    for (Block block : blocks) {
      for (const char letter : letters) {
        block[at] = cell_of_letter(letter).value();
        longer.push_back(block);
      }
    }
    blocks = std::move(longer);
  }
  return blocks;
}

constexpr Arrangements kAlways = counts({0, 1, 2, 3, 4, 5, 6, 7, 8});
constexpr Rule kAlwaysLive{kAlways, kAlways};

TEST(RuleSource, OneColorInEveryNeighborhood) {
  const std::vector blocks = every_block(".A");
  check(blocks, kLife, 1, false);
  for (int count = 0; count <= kMaxNeighbors; ++count) {
    check(blocks, {counts({count}), {}}, 1, false);
    check(blocks, {{}, counts({count})}, 1, false);
  }
}

TEST(RuleSource, EveryRuleAtEveryCount) {
  std::vector<Block> blocks;
  for (const Cell center : {Cell::Dead, Cell::Red}) {
    Block block{};
    block[4] = center;
    blocks.push_back(block);
    for (const int neighbor : {0, 1, 2, 3, 5, 6, 7, 8}) {
      block[neighbor] = Cell::Red;
      blocks.push_back(block);
    }
  }
  std::vector<Arrangements> sides(512);
  for (std::size_t bits = 0; bits < sides.size(); ++bits) sides[bits] = life_like(bits, 0).birth;
  for (const Arrangements& birth : sides) {
    for (const Arrangements& survival : sides) check(blocks, {birth, survival}, 1, false);
  }
}

TEST(RuleSource, RedAndBlueInEveryNeighborhood) { check(every_block(".AB"), kLife, 2, false); }

TEST(RuleSource, TwoColorsAndGrayInEveryNeighborhood) {
  const std::vector blocks = every_block(".ABE");
  for (const Rule& rule : {kLife, kAlwaysLive, Rule{counts({0, 2, 4, 8}), counts({1, 5, 8})}}) {
    check(blocks, rule, 2, true);
  }
}

TEST(RuleSource, FourColorsAndGrayInEveryNeighborhood) {
  const std::vector blocks = every_block(kCellLetters);
  for (const Rule& rule : {kLife, kQuadLife, kAlwaysLive}) check(blocks, rule, 4, true);
}

}  // namespace
}  // namespace golad
