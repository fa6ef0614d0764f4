// The loops of window.inc that depend on the circuit. Each goes down columns, in which a row is a
// word of each working plane.

/// Eight columns.
using EightColumns = std::array<std::uint8_t*, 8>;

template <class Logic>
struct LoopsOf {
  using Cells = typename Logic::Cells;
  static constexpr int kPlanes = Logic::kPlanes;
  static constexpr int kStoredPlanes = Logic::kStoredPlanes;
  static constexpr std::int64_t kRowBytes = kPlanes * kWordBytes;

  GOLAD_FN static Cells load_cells(const std::uint8_t* at) {
    Cells cells;
    GOLAD_UNROLL
    for (int plane = 0; plane < kPlanes; ++plane)
      cells.plane[plane] = load(at + plane * kWordBytes);
    return cells;
  }

  GOLAD_FN static void store_cells(std::uint8_t* at, const Cells& cells) {
    GOLAD_UNROLL
    for (int plane = 0; plane < kPlanes; ++plane)
      store(at + plane * kWordBytes, cells.plane[plane]);
  }

  /// The inner loop. Two rows a turn, because they share the gates on the rows between them.
#if HWY_ARCH_X86 && !HWY_COMPILER_CLANG
  // GCC otherwise keeps the gates in the order of the source, and spills more.
  [[gnu::optimize("schedule-insns", "sched-pressure")]]
#endif
  static void
  step(const RuleWords& words, const Columns& columns) {
    // Copies, which the compiler knows that no store to the cells can change.
    Logic logic;
    static_cast<RuleWords&>(logic) = words;
    const auto [left, middle, right, next, rows] = columns;
    auto above = sum_row(logic, left, middle, right, 0);
    auto upper = sum_row(logic, left, middle, right, kRowBytes);
    for (std::int64_t at = 0; at < rows * kRowBytes; at += 2 * kRowBytes) {
      const auto lower = sum_row(logic, left, middle, right, at + 2 * kRowBytes);
      store_cells(next + at,
                  logic.next_cells(above, upper, lower, load_cells(middle + at + kRowBytes)));
      const auto below = sum_row(logic, left, middle, right, at + 3 * kRowBytes);
      store_cells(next + at + kRowBytes,
                  logic.next_cells(below, upper, lower, load_cells(middle + at + 2 * kRowBytes)));
      above = lower;
      upper = below;
    }
  }

  GOLAD_FN static auto sum_row(Logic& logic, const std::uint8_t* left, const std::uint8_t* middle,
                               const std::uint8_t* right, std::int64_t at) {
    return logic.sum_row(load_cells(left + at), load_cells(middle + at), load_cells(right + at));
  }

  /// Trades bands for columns, eight by eight. That takes them into the layout and the working
  /// planes, or out of them.
  template <bool kEntering>
  static void turn(EightColumns columns, std::int64_t bytes) {
    Logic logic;
    for (std::int64_t at = 0; at < bytes; at += kRowBytes) {
      Word words[kStoredPlanes][8];
      GOLAD_UNROLL
      for (int x = 0; x < 8; ++x) {
        Cells stored = load_cells(columns[x] + at);
        if (!kEntering) stored = logic.to_stored(stored);
        GOLAD_UNROLL
        for (int plane = 0; plane < kStoredPlanes; ++plane) words[plane][x] = stored.plane[plane];
      }
      GOLAD_UNROLL
      for (auto& plane : words) transpose(plane);
      GOLAD_UNROLL
      for (int x = 0; x < 8; ++x) {
        Cells stored;
        GOLAD_UNROLL
        for (int plane = 0; plane < kPlanes; ++plane)
          stored.plane[plane] = plane < kStoredPlanes ? words[plane][x] : Word(std::uint64_t{0});
        if (kEntering) stored = logic.from_stored(stored);
        store_cells(columns[x] + at, stored);
      }
    }
  }
};

struct Loops {
  RuleWords words;
  int planes;
  void (*step)(const RuleWords& words, const Columns& columns);
  void (*enter)(EightColumns columns, std::int64_t bytes);
  void (*leave)(EightColumns columns, std::int64_t bytes);
  /// If there is one, it steps in place of `step`.
  const ColumnStepper* compiled;

  GOLAD_FN void step_columns(const Columns& columns) const {
    compiled != nullptr ? compiled->step(columns) : step(words, columns);
  }
};

/// The planes of ages turn as more rows of one color would.
Loops loops_of(const Kernel& kernel) {
  Loops loops;
  with_circuit(kernel.circuit, kernel.terms, [&]<class Logic>(const Logic& logic) HWY_ATTR {
    using Own = LoopsOf<Logic>;
    loops = {logic,
             Logic::kPlanes + kernel.age_planes(),
             Own::step,
             Own::template turn<true>,
             Own::template turn<false>,
             kernel.compiled.get()};
  });
  return loops;
}
