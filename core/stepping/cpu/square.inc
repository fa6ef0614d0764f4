// Steps a block of 64 cells by `kRows` that stays in registers, with a row in each lane. Row y is
// in word y % kWords and lane y / kWords, so the rows above and below are in the same lane of the
// words before and after. What comes in at the edges is wrong, and goes a cell further each
// generation.
//
// It follows word.inc and kernels/circuits.inc.

constexpr int kLanes = kWordBytes / sizeof(std::uint64_t);

/// Each lane takes what is so many further on.
GOLAD_FN Word rotated(Word word, int by) {
  const auto from = hn::And(hn::Iota(Lanes(), kLanes + by), hn::Set(Lanes(), kLanes - 1));
  return Word(hn::TableLookupLanes(word.bits, hn::IndicesFromVec(Lanes(), from)));
}

/// For a built-in circuit.
template <int kWords, class Logic>
class BuiltInSquare {
 public:
  GOLAD_FN explicit BuiltInSquare(Logic& logic) : logic_(logic) {}

  static constexpr int planes() { return Logic::kStoredPlanes; }
  GOLAD_FN Word& at(std::int64_t word, int plane) { return cells_[word].plane[plane]; }

  GOLAD_FN void step(int generations) {
    for (Cells& cells : cells_) cells = logic_.from_stored(cells);
    for (int generation = 0; generation < generations; ++generation) step();
    for (Cells& cells : cells_) cells = logic_.to_stored(cells);
  }

 private:
  using Cells = typename Logic::Cells;
  using Row = typename Logic::Row;

  GOLAD_FN Row sum_of(Cells middle) {
    Cells left = middle;
    Cells right = middle;
    GOLAD_UNROLL
    for (int plane = 0; plane < Logic::kPlanes; ++plane) {
      left.plane[plane] = shift_up<1>(middle.plane[plane]);
      right.plane[plane] = shift_down<1>(middle.plane[plane]);
    }
    return logic_.sum_row(left, middle, right);
  }

  GOLAD_FN static Cells all_rotated(Cells cells, int by) {
    GOLAD_UNROLL
    for (Word& word : cells.plane) word = rotated(word, by);
    return cells;
  }

  /// Steps two words, whose rows share the gates that read only those two.
  GOLAD_FN void step_pair(int word, Row& above, Row& upper, Cells after_last) {
    const Row lower = sum_of(cells_[word + 1]);
    const Row below = sum_of(word + 2 < kWords ? cells_[word + 2] : after_last);
    cells_[word] = logic_.next_cells(above, upper, lower, cells_[word]);
    cells_[word + 1] = logic_.next_cells(below, upper, lower, cells_[word + 1]);
    above = lower;
    upper = below;
  }

  GOLAD_FN void step() {
    const Cells after_last = all_rotated(cells_[0], 1);
    Row above = sum_of(all_rotated(cells_[kWords - 1], -1));
    Row upper = sum_of(cells_[0]);
    // Only the small circuits have registers to gain from unrolling.
    if constexpr (Logic::kCircuit <= Circuit::LifeRedOrBlue && kLanes >= 4) {
      GOLAD_UNROLL
      for (int word = 0; word < kWords; word += 2) step_pair(word, above, upper, after_last);
    } else {
      _Pragma("GCC unroll 1") for (int word = 0; word < kWords; word += 2) {
        step_pair(word, above, upper, after_last);
      }
    }
  }

  Logic& logic_;
  Cells cells_[kWords]{};
};

/// For compiled gates, as three columns: the square, and copies of it that are moved to each side.
template <int kWords>
class CompiledSquare {
 public:
  explicit CompiledSquare(const cpu::Kernel& kernel) : stepper_(*kernel.compiled) {
    with_circuit(kernel.circuit, {}, [&]<class Logic>(const Logic&) HWY_ATTR {
      planes_ = Logic::kStoredPlanes + kernel.age_planes();
      pitch_ = Logic::kPlanes + kernel.age_planes();
      enter_ = convert<Logic, true>;
      leave_ = convert<Logic, false>;
    });
  }

  [[nodiscard]] int planes() const { return planes_; }
  Word& at(std::int64_t word, int plane) { return row(word)[plane]; }

  void step(int generations) {
    enter_(row(0), pitch_);
    for (; generations > 0; --generations) step();
    leave_(row(0), pitch_);
  }

 private:
  static constexpr int kMostWords = (kWords + 2) * kMaxPlanes;

  Word* row(std::int64_t word) { return &middle_[now_][(word + 1) * pitch_]; }

  /// Takes the colors into the working planes, or out of them. Ages stay as they are.
  template <class Logic, bool kEntering>
  static void convert(Word* rows, int pitch) {
    Logic logic;
    for (int word = 0; word < kWords; ++word, rows += pitch) {
      typename Logic::Cells cells;
      std::copy_n(rows, std::size(cells.plane), cells.plane);
      std::ranges::copy((kEntering ? logic.from_stored(cells) : logic.to_stored(cells)).plane,
                        rows);
    }
  }

  void step() {
    for (int plane = 0; plane < pitch_; ++plane) {
      row(-1)[plane] = rotated(row(kWords - 1)[plane], -1);
      row(kWords)[plane] = rotated(row(0)[plane], 1);
    }
    Word* middle = row(-1);
    for (int at = 0, words = (kWords + 2) * pitch_; at < words; ++at) {
      left_[at] = shift_up<1>(middle[at]);
      right_[at] = shift_down<1>(middle[at]);
    }
    now_ = 1 - now_;
    const auto bytes = [](Word* words) { return reinterpret_cast<std::uint8_t*>(words); };
    stepper_.step({bytes(left_), bytes(middle), bytes(right_), bytes(row(0)), kWords});
  }

  Word left_[kMostWords];
  Word middle_[2][kMostWords];
  Word right_[kMostWords];
  const cpu::ColumnStepper& stepper_;
  int planes_ = 0;
  int pitch_ = 0;
  void (*enter_)(Word* rows, int pitch) = nullptr;
  void (*leave_)(Word* rows, int pitch) = nullptr;
  int now_ = 0;
};

/// Calls `job(square, index)` for each index below `count`. The job fills the square and steps it.
template <int kWords, class Job>
GOLAD_FN void for_each_square(const cpu::Kernel& kernel, std::size_t count, Job job) {
  if (kernel.compiled) {
    CompiledSquare<kWords> square(kernel);
    for (std::size_t index = 0; index < count; ++index) job(square, index);
    return;
  }
  with_circuit(kernel.circuit, kernel.terms, [&]<class Logic>(Logic logic) HWY_ATTR {
    for (std::size_t index = 0; index < count; ++index) {
      BuiltInSquare<kWords, Logic> square(logic);
      job(square, index);
    }
  });
}
