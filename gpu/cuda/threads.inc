// What one CUDA thread does. It compiles for the host too, where the tests run it.
//
// Include it in a namespace inside golad::gpu that has a 32-bit `Word`, `funnel`, `count_bits`,
// `store_if` and `shuffle_down`, with the macros that kernels/circuits.inc needs.

#include "kernels/circuits.inc"

#define GOLAD_CONSTANT static constexpr

/// The board as a kernel's argument.
struct Memory {
  PassGeometry pass;
  const Word* from;
  Word* to;

  /// From a word's address in row 0, one multiply-add gives that in any other.
  template <class Item>
  [[nodiscard]] GOLAD_FN Item* address(Item* board, Index row, int plane, Index word) const {
    const std::uint64_t bytes = std::uint64_t{Word(row)} * Word(4 * pass.row_pitch);
    using Byte = std::conditional_t<std::is_const_v<Item>, const char, char>;
    const Index before_plane = plane * pass.plane_pitch;
    Item* in_first_row = board + before_plane + word;
    return reinterpret_cast<Item*>(reinterpret_cast<Byte*>(in_first_row) + bytes);
  }

  [[nodiscard]] GOLAD_FN Word load_word(Index row, int plane, Index word) const {
    return *address(from, row, plane, word);
  }

  [[nodiscard]] GOLAD_FN Index resolve_row(Index row) const {
    // Never far outside, and never below.
    while (row < 0) row += pass.rows;
    return row;
  }

  [[nodiscard]] GOLAD_FN Index row_after(Index row) const {
    return row + 1 == pass.rows ? 0 : row + 1;
  }

  [[nodiscard]] GOLAD_FN Word load_outer_word(Index row, int plane, Index word) const {
    return load_word(row, plane, word);
  }

  GOLAD_FN void store_word_if(bool wanted, Index row, int plane, Index word, Word value) const {
    store_if(wanted, address(to, row, plane, word), value);
  }
};

template <class Logic, int kWordCount, int kGenerationCount, int kRegisterCount>
struct StripThread : Logic, Memory {
  using Logic::from_stored;
  using Logic::kPlanes;
  using Logic::kStoredPlanes;
  using Logic::next_cells;
  using Logic::sum_row;
  using Logic::to_stored;
  using typename Logic::Cells;
  using typename Logic::Row;

  static constexpr int kWords = kWordCount;
  static constexpr int kGenerations = kGenerationCount;
  static constexpr int kRegisters = kRegisterCount;

  struct RowPair {
    Cells even;
    Cells odd;
  };

  GOLAD_FN RowPair from_next_lane(int /*stage*/, Cells even, Cells odd) {
    RowPair next;
    GOLAD_UNROLL
    for (int plane = 0; plane < kPlanes; ++plane) {
      next.even.plane[plane] = shuffle_down(even.plane[plane]);
      next.odd.plane[plane] = shuffle_down(odd.plane[plane]);
    }
    return next;
  }

#include "kernels/gpu/rows.inc"
#include "kernels/gpu/strip.inc"
};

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
void plan_pass(const Program& program, Plan plan, Memory memory, GroupsAtOnce groups_at_once,
               Launch launch) {
  with_circuit(program.circuit, program.terms, [&](auto logic) {
    with_shape(logic, memory, plan.shape, [&](auto thread) {
      const std::int64_t strips = cut_into_strips(thread.pass, plan, groups_at_once(thread));
      launch(thread, strips);
    });
  });
}
