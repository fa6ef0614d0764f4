// For where no machine code can be made. Each gate runs over a block of rows before the next does,
// so that looking at it costs little.

#include <algorithm>
#include <cstring>

#include "core/rules/compiler/tape.h"
#include "core/stepping/cpu/compiled/column_stepper.h"

namespace golad::cpu {
namespace {

using namespace compiler;

/// One slot of the tape, for as many rows as it holds.
using Block = std::array<std::uint64_t, 32>;

template <GateTable kTable>
Block all_of(const Block& first, const Block& second) {
  Block result;
  for (std::size_t at = 0; at < result.size(); ++at)
    result[at] = apply(kTable, first[at], second[at], std::uint64_t{0});
  return result;
}

Block run(GateTable table, const Block& first, const Block& second) {
  constexpr auto kOnlyFirst = static_cast<GateTable>(kFirst & ~kSecond);
  constexpr auto kOnlySecond = static_cast<GateTable>(kSecond & ~kFirst);
  switch (table) {
    case kFirst& kSecond:
      return all_of<kFirst & kSecond>(first, second);
    case kFirst | kSecond:
      return all_of<kFirst | kSecond>(first, second);
    case kOnlyFirst:
      return all_of<kOnlyFirst>(first, second);
    case kOnlySecond:
      return all_of<kOnlySecond>(first, second);
    default:
      return all_of<kFirst ^ kSecond>(first, second);
  }
}

Tape tape_of(const Gates& gates) {
  Netlist cell(9 * gates.planes());
  cell.outputs = gates.add_cell_to(cell, Netlist::inputs(0, cell.input_count()));
  return Tape(cell);
}

template <std::int64_t kWordBytes>
class Interpreter final : public ColumnStepper {
 public:
  explicit Interpreter(const Gates& gates) : planes_(gates.planes()), tape_(tape_of(gates)) {}

  void step(const Columns& columns) const override {
    constexpr std::int64_t kRows = sizeof(Block) / kWordBytes;
    thread_local std::vector<Block> slots;
    slots.resize(std::max<std::size_t>(slots.size(), tape_.slots));
    for (std::int64_t top = 0; top < columns.rows; top += kRows) {
      const std::int64_t rows = std::min(kRows, columns.rows - top);
      load(columns, top, rows, slots);
      for (const Tape::Step& step : tape_.steps)
        slots[step.result] = run(step.table, slots[step.first], slots[step.second]);
      for (int plane = 0; plane < planes_; ++plane) {
        Block next = slots[tape_.outputs[plane].node];
        for (std::uint64_t& word : next) word = tape_.outputs[plane].is_inverted ? ~word : word;
        for (std::int64_t row = 0; row < rows; ++row) {
          std::memcpy(columns.next + offset_of(top + row, plane), word_of(next, row), kWordBytes);
        }
      }
    }
  }

 private:
  [[nodiscard]] std::int64_t offset_of(std::int64_t row, int plane) const {
    return (row * planes_ + plane) * kWordBytes;
  }

  static std::uint64_t* word_of(Block& block, std::int64_t row) {
    return &block[row * kWordBytes / sizeof block[0]];
  }

  void load(const Columns& columns, std::int64_t top, std::int64_t rows,
            std::vector<Block>& slots) const {
    const std::array from{columns.left, columns.middle, columns.right};
    for (int input = 0; input < 9 * planes_; ++input) {
      const int slot = tape_.inputs[input];
      const int cell = input / planes_;
      for (std::int64_t row = 0; row < rows && slot != 0; ++row) {
        std::memcpy(word_of(slots[slot], row),
                    from[cell % 3] + offset_of(top + row + cell / 3, input % planes_), kWordBytes);
      }
    }
  }

  int planes_;
  Tape tape_;
};

}  // namespace

std::unique_ptr<ColumnStepper> make_interpreter(const Gates& gates, int word_bytes) {
  if (word_bytes == 64) return std::make_unique<Interpreter<64>>(gates);
  if (word_bytes == 32) return std::make_unique<Interpreter<32>>(gates);
  if (word_bytes == 16) return std::make_unique<Interpreter<16>>(gates);
  return std::make_unique<Interpreter<8>>(gates);
}

}  // namespace golad::cpu
