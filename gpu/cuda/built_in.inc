// The threads of the kernels that are built into the program.
//
// Include it in a namespace inside golad::gpu, after the likes of intrinsics.inc, and after a
// `Word& slot(int)` that gives each lane words of its own.

// clang-format off
#include "kernels/circuits.inc"
#include "gpu/cuda/strip_thread.inc"
#include "gpu/cuda/interpreter.inc"
// clang-format on

#define GOLAD_CONSTANT static constexpr
struct CountThread : Memory {
#include "kernels/gpu/tally.inc"
};

#undef GOLAD_CONSTANT

/// Calls `use` with the `StripThread` of this shape, if that is the circuit's `kFirst` or a later
/// one. Its single generations come last.
template <std::size_t kFirst = 0, class Logic, class Use>
void with_shape(Logic logic, Memory memory, StripShape shape, Use use) {
  constexpr std::size_t kCount = shapes_of(Logic::kCircuit).size();
  constexpr StripShape kShape = kFirst < kCount ? shapes_of(Logic::kCircuit)[kFirst]
                                                : single_generation_shape(Logic::kCircuit);
  if (shape == kShape) {
    use(StripThread<Logic, kShape.words, kShape.generations, kShape.registers>{logic, memory});
  } else if constexpr (kFirst < kCount) {
    with_shape<kFirst + 1>(logic, memory, shape, use);
  } else {
    throw std::logic_error("no kernel was built in this shape");
  }
}

/// Calls `launch(thread, strips)` with the `StripThread` for one pass. `groups_at_once(thread)` is
/// how many warps of it the device runs at a time.
template <class GroupsAtOnce, class Launch>
void plan_pass(const BuiltIn& kernel, Plan plan, Memory memory, GroupsAtOnce groups_at_once,
               Launch launch) {
  const auto run = [&](auto thread) {
    const std::int64_t strips = cut_into_strips(thread.pass, plan, groups_at_once(thread));
    launch(thread, strips);
  };
  if (kernel.tape.planes > 0) return with_interpreter(kernel.tape, memory, run);
  with_circuit(kernel.circuit, kernel.terms,
               [&](auto logic) { with_shape(logic, memory, plan.shape, run); });
}
