#include "core/stepping/cpu/compiled/kernel.h"

#include "core/base/error.h"
#include "core/base/recent.h"
#include "core/platform/system.h"

namespace golad::cpu {
namespace {

using RecentSteppers = Recent<std::tuple<Program, int, compiler::Effort>, ColumnStepper>;

std::shared_ptr<const ColumnStepper> machine_code_for(const Program& program, int word_bytes,
                                                      compiler::Effort effort) {
  if (!can_make_machine_code(word_bytes)) return nullptr;
  static RecentSteppers recent;
  // Thorough code that is there already takes even less waiting for than quick code.
  if (recent.has({program, word_bytes, compiler::Effort::Thorough}))
    effort = compiler::Effort::Thorough;
  return recent.get({program, word_bytes, effort}, [&] {
    const std::shared_ptr gates = gates_for(program, gate_width_for(word_bytes), effort);
    std::unique_ptr code = make_machine_code(*gates, word_bytes, effort);
    try {
      if (code) check_against_rule(*code, *gates, program, word_bytes);
    } catch (const Failure&) {
      // In a page, the fault may be the browser's.
      if (!kInBrowser) throw;
      code.reset();
    }
    return code;
  });
}

std::shared_ptr<const ColumnStepper> interpreter_for(const Program& program, int word_bytes,
                                                     compiler::Effort effort) {
  static RecentSteppers recent;
  return recent.get({program, word_bytes, effort}, [&] {
    const std::shared_ptr gates = gates_for(program, compiler::GateWidth::Two, effort);
    std::unique_ptr interpreter = make_interpreter(*gates, word_bytes);
    check_against_rule(*interpreter, *gates, program, word_bytes);
    return interpreter;
  });
}

}  // namespace

Kernel make_kernel(const Program& program, int word_bytes, compiler::Effort effort) {
  std::shared_ptr compiled =
      program.is_life() ? nullptr : machine_code_for(program, word_bytes, effort);
  if (!compiled && program.circuit()) return make_built_in_kernel(program, word_bytes);
  if (!compiled) compiled = interpreter_for(program, word_bytes, effort);
  return {program, program.circuit_for_planes(), {}, std::move(compiled)};
}

std::shared_ptr<const ColumnStepper> make_column_stepper(const Program& program, int word_bytes,
                                                         compiler::Effort effort) {
  const std::shared_ptr code = machine_code_for(program, word_bytes, effort);
  return code ? code : interpreter_for(program, word_bytes, effort);
}

Kernel make_built_in_kernel(const Program& program, int word_bytes) {
  const std::optional circuit = program.circuit();
  if (!circuit) return make_kernel(program, word_bytes, compiler::Effort::Quick);
  return {program, *circuit, program.terms(), nullptr};
}

}  // namespace golad::cpu
