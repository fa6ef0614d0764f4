// Highway compiles this file once for each instruction set, and picks one at run time.

#include "core/universe/hashlife/leaf_step.h"

// Vectors of unknown size cannot be members of the rule's structs; those CPUs use NEON or scalars.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/universe/hashlife/leaf_step.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace golad::hashlife::HWY_NAMESPACE {
namespace {

// Each builds on the one before.
// clang-format off
#include "core/stepping/cpu/word.inc"
#include "kernels/circuits.inc"
// clang-format on

constexpr int kRows = 2 * kLeafSide;
constexpr int kLanes = kWordBytes / sizeof(std::uint64_t);
constexpr int kWords = kRows / kLanes;

/// Four leaves, with a row in each lane. Row y is in word y % kWords and lane y / kWords, so the
/// rows above and below are in the same lane of the words before and after. What comes in at the
/// edges is wrong, but does not reach the center in time.
template <class Logic>
class Square {
 public:
  GOLAD_FN explicit Square(const FourLeaves& leaves) {
    for (std::int64_t plane = 0; plane < Logic::kStoredPlanes; ++plane) {
      HWY_ALIGN std::uint64_t rows[kRows];
      for (std::int64_t half = 0; half < 2; ++half) {
        const LeafRow* west = leaves[2 * half] + plane * kLeafSide;
        const LeafRow* east = leaves[2 * half + 1] + plane * kLeafSide;
        _Pragma("GCC unroll 32") for (int y = 0; y < kLeafSide; ++y) {
          rows[place_of(half * kLeafSide + y)] = west[y] | std::uint64_t{east[y]} << kLeafSide;
        }
      }
      for (std::int64_t word = 0; word < kWords; ++word)
        cells_[word].plane[plane] = Word(hn::Load(Lanes(), rows + word * kLanes));
    }
  }

  GOLAD_FN void step(Logic& logic, int generations) {
    for (Cells& cells : cells_) cells = logic.from_stored(cells);
    for (int generation = 0; generation < generations; ++generation) step(logic);
    for (Cells& cells : cells_) cells = logic.to_stored(cells);
  }

  GOLAD_FN void store_center(Leaf& leaf) const {
    for (std::int64_t plane = 0; plane < Logic::kStoredPlanes; ++plane) {
      HWY_ALIGN std::uint64_t rows[kRows];
      for (std::int64_t word = 0; word < kWords; ++word)
        hn::Store(shift_down<kLeafSide / 2>(cells_[word].plane[plane]).bits, Lanes(),
                  rows + word * kLanes);
      _Pragma("GCC unroll 32") for (int y = 0; y < kLeafSide; ++y) {
        leaf[plane * kLeafSide + y] = static_cast<LeafRow>(rows[place_of(y + kLeafSide / 2)]);
      }
    }
  }

 private:
  using Cells = typename Logic::Cells;
  using Row = typename Logic::Row;

  static constexpr std::int64_t place_of(std::int64_t y) {
    return y % kWords * kLanes + y / kWords;
  }

  GOLAD_FN static Row sum_of(Logic& logic, Cells middle) {
    Cells left = middle;
    Cells right = middle;
    GOLAD_UNROLL
    for (int plane = 0; plane < Logic::kPlanes; ++plane) {
      left.plane[plane] = shift_up<1>(middle.plane[plane]);
      right.plane[plane] = shift_down<1>(middle.plane[plane]);
    }
    return logic.sum_row(left, middle, right);
  }

  /// Each lane takes what is so many further on.
  GOLAD_FN static Cells rotated(Cells cells, int by) {
    const auto from = hn::And(hn::Iota(Lanes(), kLanes + by), hn::Set(Lanes(), kLanes - 1));
    GOLAD_UNROLL
    for (int plane = 0; plane < Logic::kPlanes; ++plane) {
      cells.plane[plane] =
          Word(hn::TableLookupLanes(cells.plane[plane].bits, hn::IndicesFromVec(Lanes(), from)));
    }
    return cells;
  }

  /// Steps two words, whose rows share the gates that read only those two.
  GOLAD_FN void step_pair(Logic& logic, int word, Row& above, Row& upper, Cells after_last) {
    const Row lower = sum_of(logic, cells_[word + 1]);
    const Row below = sum_of(logic, word + 2 < kWords ? cells_[word + 2] : after_last);
    cells_[word] = logic.next_cells(above, upper, lower, cells_[word]);
    cells_[word + 1] = logic.next_cells(below, upper, lower, cells_[word + 1]);
    above = lower;
    upper = below;
  }

  GOLAD_FN void step(Logic& logic) {
    const Cells after_last = rotated(cells_[0], 1);
    Row above = sum_of(logic, rotated(cells_[kWords - 1], -1));
    Row upper = sum_of(logic, cells_[0]);
    // Only the small circuits have registers to gain from unrolling.
    if constexpr (Logic::kCircuit <= Circuit::LifeRedOrBlue && kLanes >= 4) {
      GOLAD_UNROLL
      for (int word = 0; word < kWords; word += 2) step_pair(logic, word, above, upper, after_last);
    } else {
      _Pragma("GCC unroll 1") for (int word = 0; word < kWords; word += 2) {
        step_pair(logic, word, above, upper, after_last);
      }
    }
  }

  Cells cells_[kWords]{};
};

}  // namespace

void step_leaves(const Program& program, int generations, std::span<const FourLeaves> squares,
                 Leaf* centers) {
  with_circuit(program.circuit, program.terms, [&]<class Logic>(Logic logic) HWY_ATTR {
    for (const FourLeaves& leaves : squares) {
      Square<Logic> square(leaves);
      square.step(logic, generations);
      square.store_center(*centers++);
    }
  });
}

}  // namespace golad::hashlife::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace golad::hashlife {

HWY_EXPORT(step_leaves);

void step_leaves(const Program& program, int generations, std::span<const FourLeaves> squares,
                 Leaf* centers) {
  HWY_DYNAMIC_DISPATCH(step_leaves)(program, generations, squares, centers);
}

}  // namespace golad::hashlife
#endif
