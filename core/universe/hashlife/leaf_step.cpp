// Highway compiles this file once for each instruction set, and picks one at run time.

#include "core/universe/hashlife/leaf_step.h"

#include <algorithm>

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

// Four leaves make a square, with a row in each lane. Row y is in word y % kWords and lane
// y / kWords, so the rows above and below are in the same lane of the words before and after. What
// comes in at the edges is wrong, but does not reach the center in time.

constexpr std::int64_t place_of(std::int64_t y) { return y % kWords * kLanes + y / kWords; }

/// Calls `take(word, cells)` with each word of one plane.
template <class Take>
GOLAD_FN void load_plane(const FourLeaves& leaves, std::int64_t plane, Take take) {
  HWY_ALIGN std::uint64_t rows[kRows];
  for (std::int64_t half = 0; half < 2; ++half) {
    const LeafRow* west = leaves[2 * half] + plane * kLeafSide;
    const LeafRow* east = leaves[2 * half + 1] + plane * kLeafSide;
    _Pragma("GCC unroll 32") for (int y = 0; y < kLeafSide; ++y) {
      rows[place_of(half * kLeafSide + y)] = west[y] | std::uint64_t{east[y]} << kLeafSide;
    }
  }
  for (std::int64_t word = 0; word < kWords; ++word)
    take(word, Word(hn::Load(Lanes(), rows + word * kLanes)));
}

template <class Give>
GOLAD_FN void store_center_of_plane(Leaf& leaf, std::int64_t plane, Give give) {
  HWY_ALIGN std::uint64_t rows[kRows];
  for (std::int64_t word = 0; word < kWords; ++word)
    hn::Store(shift_down<kLeafSide / 2>(give(word)).bits, Lanes(), rows + word * kLanes);
  _Pragma("GCC unroll 32") for (int y = 0; y < kLeafSide; ++y) {
    leaf[plane * kLeafSide + y] = static_cast<LeafRow>(rows[place_of(y + kLeafSide / 2)]);
  }
}

/// Each lane takes what is so many further on.
GOLAD_FN Word rotated(Word word, int by) {
  const auto from = hn::And(hn::Iota(Lanes(), kLanes + by), hn::Set(Lanes(), kLanes - 1));
  return Word(hn::TableLookupLanes(word.bits, hn::IndicesFromVec(Lanes(), from)));
}

/// For a built-in circuit.
template <class Logic>
class Square {
 public:
  GOLAD_FN explicit Square(const FourLeaves& leaves) {
    for (int plane = 0; plane < Logic::kStoredPlanes; ++plane) {
      load_plane(leaves, plane, [&](std::int64_t word, Word cells) HWY_ATTR {
        cells_[word].plane[plane] = cells;
      });
    }
  }

  GOLAD_FN void step(Logic& logic, int generations) {
    for (Cells& cells : cells_) cells = logic.from_stored(cells);
    for (int generation = 0; generation < generations; ++generation) step(logic);
    for (Cells& cells : cells_) cells = logic.to_stored(cells);
  }

  GOLAD_FN void store_center(Leaf& leaf) const {
    for (int plane = 0; plane < Logic::kStoredPlanes; ++plane) {
      store_center_of_plane(leaf, plane,
                            [&](std::int64_t word) HWY_ATTR { return cells_[word].plane[plane]; });
    }
  }

 private:
  using Cells = typename Logic::Cells;
  using Row = typename Logic::Row;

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

  GOLAD_FN static Cells all_rotated(Cells cells, int by) {
    GOLAD_UNROLL
    for (Word& word : cells.plane) word = rotated(word, by);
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
    const Cells after_last = all_rotated(cells_[0], 1);
    Row above = sum_of(logic, all_rotated(cells_[kWords - 1], -1));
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

/// For compiled gates, as three columns: the square, and copies of it that are moved to each side.
class CompiledSquare {
 public:
  CompiledSquare(const cpu::ColumnStepper& stepper, int stored_planes, int planes)
      : stepper_(stepper), stored_planes_(stored_planes), planes_(planes) {}

  void load(const FourLeaves& leaves) {
    for (int plane = 0; plane < stored_planes_; ++plane) {
      load_plane(leaves, plane,
                 [&](std::int64_t word, Word cells) HWY_ATTR { row(word)[plane] = cells; });
    }
  }

  /// Ages, which come after the colors, stay as they are.
  template <class Cells, class Change>
  GOLAD_FN void convert(Change change) {
    for (std::int64_t word = 0; word < kWords; ++word) {
      Cells cells;
      std::copy_n(row(word), std::size(cells.plane), cells.plane);
      std::ranges::copy(change(cells).plane, row(word));
    }
  }

  void step(int generations) {
    const auto bytes = [](Word* words) { return reinterpret_cast<std::uint8_t*>(words); };
    for (; generations > 0; --generations) {
      for (int plane = 0; plane < planes_; ++plane) {
        row(-1)[plane] = rotated(row(kWords - 1)[plane], -1);
        row(kWords)[plane] = rotated(row(0)[plane], 1);
      }
      const Word* middle = row(-1);
      for (int at = 0, words = (kWords + 2) * planes_; at < words; ++at) {
        left_[at] = shift_up<1>(middle[at]);
        right_[at] = shift_down<1>(middle[at]);
      }
      Word* before = row(-1);
      now_ = 1 - now_;
      stepper_.step({bytes(left_), bytes(before), bytes(right_), bytes(row(0)), kWords});
    }
  }

  void store_center(Leaf& leaf) {
    for (int plane = 0; plane < stored_planes_; ++plane)
      store_center_of_plane(leaf, plane,
                            [&](std::int64_t word) HWY_ATTR { return row(word)[plane]; });
  }

 private:
  static constexpr int kMostWords = (kWords + 2) * kMaxPlanes;

  Word* row(std::int64_t word) { return &middle_[now_][(word + 1) * planes_]; }

  Word left_[kMostWords];
  Word middle_[2][kMostWords];
  Word right_[kMostWords];
  const cpu::ColumnStepper& stepper_;
  int stored_planes_;
  int planes_;
  int now_ = 0;
};

template <class Logic>
void step_compiled(const cpu::Kernel& kernel, Logic logic, int generations,
                   std::span<const FourLeaves> squares, Leaf* centers) {
  using Cells = typename Logic::Cells;
  const int ages = kernel.age_planes();
  CompiledSquare square(*kernel.compiled, Logic::kStoredPlanes + ages, Logic::kPlanes + ages);
  for (const FourLeaves& leaves : squares) {
    square.load(leaves);
    square.convert<Cells>([&](Cells cells) HWY_ATTR { return logic.from_stored(cells); });
    square.step(generations);
    square.convert<Cells>([&](Cells cells) HWY_ATTR { return logic.to_stored(cells); });
    square.store_center(*centers++);
  }
}

}  // namespace

void step_leaves(const cpu::Kernel& kernel, int generations, std::span<const FourLeaves> squares,
                 Leaf* centers) {
  with_circuit(kernel.circuit, kernel.terms, [&]<class Logic>(Logic logic) HWY_ATTR {
    if (kernel.compiled) return step_compiled(kernel, logic, generations, squares, centers);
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

void step_leaves(const cpu::Kernel& kernel, int generations, std::span<const FourLeaves> squares,
                 Leaf* centers) {
  HWY_DYNAMIC_DISPATCH(step_leaves)(kernel, generations, squares, centers);
}

}  // namespace golad::hashlife
#endif
