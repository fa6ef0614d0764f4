// What one CUDA thread does. It compiles for the host too, where the tests run it.
//
// Include it in a namespace inside golad::gpu that has a 32-bit `Word`, `funnel`, `count_bits` and
// `shuffle_down`, with the macros that kernels/circuits.inc needs.

#include "kernels/circuits.inc"

#define GOLAD_CONSTANT static constexpr

/// The board as a kernel's argument.
struct Memory {
  Pass pass;
  const Word* from;
  Word* to;

  [[nodiscard]] GOLAD_FN Index index_of(Index row, int plane, Index word) const {
    return row * pass.row_pitch + plane * pass.plane_pitch + word;
  }

  [[nodiscard]] GOLAD_FN Word load_word(Index row, int plane, Index word) const {
    return from[index_of(row, plane, word)];
  }

  [[nodiscard]] GOLAD_FN Index resolve_row(Index row) const {
    // Never far outside, and a 64-bit remainder is a long routine on a GPU.
    while (row < 0) row += pass.rows;
    while (row >= pass.rows) row -= pass.rows;
    return row;
  }

  [[nodiscard]] GOLAD_FN Word load_outer_word(Index row, int plane, Index word) const {
    return load_word(row, plane, word);
  }

  GOLAD_FN void store_word(Index row, int plane, Index word, Word value) const {
    to[index_of(row, plane, word)] = value;
  }
};

template <class Logic, bool kFused>
struct StripThread : Logic, Memory {
  using Logic::from_stored;
  using Logic::kPlanes;
  using Logic::kStoredPlanes;
  using Logic::next_cells;
  using Logic::sum_row;
  using Logic::to_stored;
  using typename Logic::Cells;
  using typename Logic::Row;

  static constexpr int kWords = shape_for_planes(kStoredPlanes).words;
  static constexpr int kGenerations = kFused ? shape_for_planes(kStoredPlanes).generations : 1;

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

#include "kernels/gpu/strip.inc"
};

struct CountThread : Memory {
#include "kernels/gpu/tally.inc"
};

#undef GOLAD_CONSTANT

/// Calls `launch(thread, strips)` with the `StripThread` for one pass. `groups_at_once(thread)` is
/// how many warps of it the device runs at a time.
template <class GroupsAtOnce, class Launch>
void plan_pass(const Program& program, bool fused, Memory memory, GroupsAtOnce groups_at_once,
               Launch launch) {
  const auto cut_and_launch = [&](auto thread) {
    const StripShape shape{thread.kWords, thread.kGenerations};
    const Index strips = cut_into_strips(thread.pass, shape, groups_at_once(thread));
    launch(thread, strips);
  };
  with_circuit(program.circuit, program.terms, [&](auto logic) {
    using Logic = decltype(logic);
    if (fused) return cut_and_launch(StripThread<Logic, true>{logic, memory});
    cut_and_launch(StripThread<Logic, false>{logic, memory});
  });
}
