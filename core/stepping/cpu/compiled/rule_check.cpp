
#include "core/base/error.h"
#include "core/stepping/cpu/compiled/kernel.h"
#include "core/stepping/reference_stepper.h"

namespace golad::cpu {
namespace {

/// So that each of the loop's four rows meets every block.
constexpr int kRows = 4;
constexpr int kBlocks = 2 * kArrangementCount;

/// The cells of three columns, for one bit of their words.
using Strip = std::array<std::array<Cell, 3>, kRows + 2>;

/// Random cells, of which those in `row` and the two below are live as `block` says.
Strip strip_around(unsigned block, int row, const std::array<std::vector<Cell>, 2>& by_life,
                   Random& random) {
  Strip strip{};
  for (int y = 0; y < kRows + 2; ++y) {
    for (int x = 0; x < 3; ++x) {
      const bool is_given = y >= row && y < row + 3;
      const auto& cells = by_life[(is_given ? block >> (3 * (y - row) + x) : random.bits()) & 1];
      // Half of those that are not live are dead, however many dying states there are.
      const bool is_dead = cells[0] == Cell::Dead && random.bits() % 2 == 0;
      strip[y][x] = cells[is_dead ? 0 : random.between(0, std::ssize(cells) - 1)];
    }
  }
  return strip;
}

Cell next_in(const Strip& strip, int row, const Program& program) {
  const auto& [above, here, below] = std::tie(strip[row], strip[row + 1], strip[row + 2]);
  return next_cell(here[1],
                   {above[0], above[1], above[2], here[0], here[2], below[0], below[1], below[2]},
                   program.rule, program.kinds().colors);
}

/// A column of words, as `Columns` has them.
class Column {
 public:
  Column(const compiler::Gates& gates, const Program& program, std::size_t word_bytes)
      : planes_(gates.planes()), word_bytes_(word_bytes) {
    for (const Cell cell : program.cells())
      codes_[index_of(cell)] = gates.from_stored.evaluate(plane_bits(cell));
  }

  void clear() { bytes.assign(std::size_t{kRows + 2} * planes_ * word_bytes_, 0); }

  void set(std::size_t row, std::size_t bit, Cell cell) {
    for (std::size_t plane = 0; plane < planes_; ++plane) {
      bytes[(row * planes_ + plane) * word_bytes_ + bit / 8] |=
          (codes_[index_of(cell)] >> plane & 1) << bit % 8;
    }
  }

  std::vector<std::uint8_t> bytes;

 private:
  std::size_t planes_;
  std::size_t word_bytes_;
  std::array<std::uint64_t, index_of(cell_in_state(kMaxStates, kMaxStates))> codes_{};
};

}  // namespace

void check_against_rule(const ColumnStepper& stepper, const compiler::Gates& gates,
                        const Program& program, int word_bytes) {
  std::array<std::vector<Cell>, 2> by_life;
  for (const Cell cell : program.cells()) by_life[is_live(cell) ? 1 : 0].push_back(cell);
  std::vector columns(4, Column(gates, program, word_bytes));
  Column& expected = columns[3];
  Random random(1);
  for (int first = 0; first < kRows * kBlocks; first += 8 * word_bytes) {
    for (Column& column : columns) column.clear();
    for (int bit = 0; bit < 8 * word_bytes; ++bit) {
      const Strip strip =
          strip_around((first + bit) % kBlocks, (first + bit) / kBlocks, by_life, random);
      for (int y = 0; y < kRows + 2; ++y) {
        for (int x = 0; x < 3; ++x) columns[x].set(y, bit, strip[y][x]);
        expected.set(y, bit, y < kRows ? next_in(strip, y, program) : strip[y][0]);
      }
    }
    std::uint8_t* left = columns[0].bytes.data();
    stepper.step({left, columns[1].bytes.data(), columns[2].bytes.data(), left, kRows});
    if (columns[0].bytes != expected.bytes) {
      throw Failure("the circuit that was compiled for " + to_string(program.rule) +
                    " does not follow the rule; the backend reference needs none");
    }
  }
}

}  // namespace golad::cpu
