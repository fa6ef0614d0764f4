#pragma once

#include "core/stepping/cpu/compiled/column_stepper.h"

namespace golad::cpu {

/// A program, ready for the CPU.
struct Kernel {
  Program program;
  /// It gives the planes, and the gates too unless there are `compiled` ones.
  kernels::Circuit circuit = kernels::Circuit::LifeOneColor;
  kernels::RuleTerms terms{};
  std::shared_ptr<const ColumnStepper> compiled;

  [[nodiscard]] int age_planes() const { return program.kinds().age_planes(); }
};

/// The fastest for words of this size, of Life's own circuits, machine code, the circuits for any
/// Life-like rule, and the interpreter. What it compiles, it first checks against `next_cell`.
[[nodiscard]] Kernel make_kernel(const Program& program, int word_bytes, compiler::Effort effort);
/// Machine code or else the interpreter, for Life too.
[[nodiscard]] std::shared_ptr<const ColumnStepper> make_column_stepper(const Program& program,
                                                                       int word_bytes,
                                                                       compiler::Effort effort);

/// As `make_kernel`, but with a built-in circuit wherever there is one.
[[nodiscard]] Kernel make_built_in_kernel(const Program& program, int word_bytes);

/// Throws `Failure` unless it steps every block of nine rightly, in several colorings of each.
void check_against_rule(const ColumnStepper& stepper, const compiler::Gates& gates,
                        const Program& program, int word_bytes);

}  // namespace golad::cpu
