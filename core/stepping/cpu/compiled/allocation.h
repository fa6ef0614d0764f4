#pragma once

#include "core/stepping/cpu/compiled/turn.h"

namespace golad::cpu {

/// As x86 has them. A copy has one input, and is to or from a register. Any other result is a
/// register, and only the last input may be in memory. A gate of three overwrites its first input,
/// and one of two is never `first & ~second`.
struct Instruction {
  compiler::GateTable table = compiler::kFirst;
  Place result;
  std::array<Place, 3> inputs{};
};

struct Loop {
  /// It leaves the bank that the first turn takes.
  std::vector<Instruction> opening;
  std::vector<Instruction> turn;
  /// So many carried words have registers: the first are of the bank that a turn takes, and as many
  /// after those of the other.
  int in_registers = 0;
  int carried = 0;
  int stack_words = 0;
};

/// The cheapest of several orders of the gates, and of several shares of the registers for the
/// carried words.
[[nodiscard]] Loop allocate_registers(const compiler::Gates& gates, int registers,
                                      compiler::Effort effort);

}  // namespace golad::cpu
