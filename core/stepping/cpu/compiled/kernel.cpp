#include "core/stepping/cpu/compiled/kernel.h"

#include "core/base/recent.h"

namespace golad::cpu {

Kernel make_kernel(const Program& program, int word_bytes, compiler::Effort effort) {
  const bool assembles = can_make_machine_code(word_bytes);
  if (program.is_life() || (!assembles && program.circuit()))
    return make_built_in_kernel(program, word_bytes);
  static Recent<std::tuple<Program, int, compiler::Effort, bool>, ColumnStepper> recent;
  const auto compile = [&] {
    const std::shared_ptr gates = gates_for(
        program, assembles ? gate_width_for(word_bytes) : compiler::GateWidth::Two, effort);
    std::unique_ptr stepper = assembles ? make_machine_code(*gates, word_bytes, effort)
                                        : make_interpreter(*gates, word_bytes);
    check_against_rule(*stepper, *gates, program, word_bytes);
    return stepper;
  };
  return {program,
          program.circuit_for_planes(),
          {},
          recent.get({program, word_bytes, effort, assembles}, compile)};
}

Kernel make_built_in_kernel(const Program& program, int word_bytes) {
  const std::optional circuit = program.circuit();
  if (!circuit) return make_kernel(program, word_bytes, compiler::Effort::Quick);
  return {program, *circuit, program.terms(), nullptr};
}

}  // namespace golad::cpu
