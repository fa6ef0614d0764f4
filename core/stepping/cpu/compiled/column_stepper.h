#pragma once

#include <cstdint>
#include <memory>

#include "core/rules/compiler/gates.h"

namespace golad::cpu {

/// Three columns of cells side by side. Each row of one is a word of each working plane, and the
/// three have two rows more than `next`.
struct Columns {
  const std::uint8_t* left;
  const std::uint8_t* middle;
  const std::uint8_t* right;
  /// Its first row is what becomes of the middle's second. It may be `left`.
  std::uint8_t* next;
  /// Even, and not 0.
  std::int64_t rows;
};

/// Compiled gates, as the CPU runs them: the inner loop of a board, of HashLife and of the AI.
class ColumnStepper {
 public:
  ColumnStepper& operator=(ColumnStepper&&) = delete;
  virtual ~ColumnStepper() = default;

  /// Any threads may call it at once.
  virtual void step(const Columns& columns) const = 0;
};

/// `gates` must be of two inputs each.
[[nodiscard]] std::unique_ptr<ColumnStepper> make_interpreter(const compiler::Gates& gates,
                                                              int word_bytes);

/// Whether words of this size are those of AVX2, AVX-512 or a page, and the system lets new code
/// run.
[[nodiscard]] bool can_make_machine_code(int word_bytes);
/// `gates` must be of the `gate_width_for` such words. Null if the system refuses the code.
[[nodiscard]] std::unique_ptr<ColumnStepper> make_machine_code(const compiler::Gates& gates,
                                                               int word_bytes,
                                                               compiler::Effort effort);

constexpr compiler::GateWidth gate_width_for(int word_bytes) {
  return word_bytes == 64 ? compiler::GateWidth::Three : compiler::GateWidth::Two;
}

}  // namespace golad::cpu
