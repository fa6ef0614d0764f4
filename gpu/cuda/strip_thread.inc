// What one CUDA thread does. It compiles with nvcc, with NVRTC, which has no standard library, and
// for the host, where the tests run it.
//
// Include it where `PassArguments` and `kLanes` are known, after the likes of intrinsics.inc.

#define GOLAD_CONSTANT static constexpr

/// How a thread reaches the board.
struct Memory : PassArguments {
  /// From a word's address in row 0, one multiply-add gives that in any other.
  template <class Item>
  [[nodiscard]] GOLAD_FN Item* address(Item* board, Index row, int plane, Index word) const {
    const auto bytes = static_cast<unsigned long long>(Word(row)) * Word(4 * pass.row_pitch);
    const Index before_plane = plane * pass.plane_pitch;
    const char* in_first_row = reinterpret_cast<const char*>(board + before_plane + word);
    return reinterpret_cast<Item*>(const_cast<char*>(in_first_row + bytes));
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

  [[nodiscard]] GOLAD_FN Word load_stepped_word(Index row, int plane, Index word) const {
    return *address(to, row, plane, word);
  }
  [[nodiscard]] GOLAD_FN Word load_stamp(Index strip) const { return stamps[strip]; }
  GOLAD_FN void store_next_stamp(Index strip, Word stamp) const { next_stamps[strip] = stamp; }

#include "kernels/gpu/settling.inc"
};

template <class Logic, int kWordCount, int kGenerationCount, int kRegisterCount>
struct StripThread : Logic, Memory {
  using Logic::from_stored;
  using Logic::kPlanes;
  using Logic::kSharesRows;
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

  GOLAD_FN void step_if_due(Index strip, Index lane) {
    if (is_due(strip)) step_strip(strip, lane);
  }
};

#undef GOLAD_CONSTANT
