// Steps a block that stays in registers, with a row of 32 or 64 cells, its `RowBits`, in each lane.
// Row y is in word y % kWords and lane y / kWords, so the rows above and below are in the same lane
// of the words before and after. What comes in at the edges is wrong, and goes a cell further each
// generation.
//
// It follows word.inc and kernels/circuits.inc.

template <class RowBits>
constexpr int kRowsInWord = kWordBytes / sizeof(RowBits);

/// Each row takes what is one lane further on, or with -1 one lane back.
template <class RowBits, int kBy>
GOLAD_FN Word rotated(Word word) {
#if HWY_TARGET == HWY_SCALAR
  return Word(std::rotr(word.bits.raw, kBy * std::numeric_limits<RowBits>::digits));
#elif HWY_TARGET == HWY_AVX2
  // AMD's CPUs take twice as long over a lookup that crosses the vector's halves.
  const auto swapped = hn::ConcatLowerUpper(Lanes(), word.bits, word.bits);
  return Word(kBy > 0
                  ? hn::CombineShiftRightBytes<sizeof(RowBits)>(Lanes(), swapped, word.bits)
                  : hn::CombineShiftRightBytes<16 - sizeof(RowBits)>(Lanes(), word.bits, swapped));
#else
  constexpr int kRows = kRowsInWord<RowBits>;
  const hn::Repartition<RowBits, Lanes> rows;
  const auto from = hn::And(hn::Iota(rows, kRows + kBy), hn::Set(rows, kRows - 1));
  return Word(hn::BitCast(
      Lanes(), hn::TableLookupLanes(hn::BitCast(rows, word.bits), hn::IndicesFromVec(rows, from))));
#endif
}

/// What a circuit needs to know of each cell of a row, and of the two beside it.
template <class Logic>
GOLAD_FN typename Logic::Row sum_of(Logic& logic, typename Logic::Cells middle) {
  auto left = middle;
  auto right = middle;
  GOLAD_UNROLL
  for (int plane = 0; plane < Logic::kPlanes; ++plane) {
    left.plane[plane] = shift_up<1>(middle.plane[plane]);
    right.plane[plane] = shift_down<1>(middle.plane[plane]);
  }
  return logic.sum_row(left, middle, right);
}

/// For a built-in circuit.
template <class RowBits, int kWords, class Logic>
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

  /// For a struct of nothing but words.
  template <int kBy, class Words>
  GOLAD_FN static Words all_rotated(const Words& words) {
    auto each = std::bit_cast<std::array<Word, sizeof(Words) / sizeof(Word)>>(words);
    GOLAD_UNROLL
    for (Word& word : each) word = rotated<RowBits, kBy>(word);
    return std::bit_cast<Words>(each);
  }

  /// Steps two words, whose rows share the gates that read only those two.
  GOLAD_FN void step_pair(int word, Row& above, Row& upper, const Row& first, const Row& last) {
    const Row lower = word + 2 < kWords ? sum_of(logic_, cells_[word + 1]) : last;
    const Row below = word + 2 < kWords ? sum_of(logic_, cells_[word + 2]) : all_rotated<1>(first);
    cells_[word] = logic_.next_cells(above, upper, lower, cells_[word]);
    cells_[word + 1] = logic_.next_cells(below, upper, lower, cells_[word + 1]);
    above = lower;
    upper = below;
  }

  GOLAD_FN void step() {
    const Row last = sum_of(logic_, cells_[kWords - 1]);
    const Row first = sum_of(logic_, cells_[0]);
    Row above = all_rotated<-1>(last);
    Row upper = first;
    // Only the small circuits have registers to gain from unrolling.
    if constexpr (Logic::kCircuit <= Circuit::LifeRedOrBlue && kWords <= 8) {
      GOLAD_UNROLL
      for (int word = 0; word < kWords; word += 2) step_pair(word, above, upper, first, last);
    } else {
      _Pragma("GCC unroll 1") for (int word = 0; word < kWords; word += 2) {
        step_pair(word, above, upper, first, last);
      }
    }
  }

  Logic& logic_;
  Cells cells_[kWords]{};
};

/// For compiled gates, as three columns: the square, and copies of it that are moved to each side.
template <class RowBits, int kWords>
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
      row(-1)[plane] = rotated<RowBits, -1>(row(kWords - 1)[plane]);
      row(kWords)[plane] = rotated<RowBits, 1>(row(0)[plane]);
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

// Each kind of square has a function to itself, so that a call with few squares sets up no other.
template <class RowBits, int kWords, class Job>
[[gnu::noinline]] void for_each_compiled_square(const cpu::Kernel& kernel, std::size_t count,
                                                const Job& job) {
  CompiledSquare<RowBits, kWords> square(kernel);
  for (std::size_t index = 0; index < count; ++index) job(square, index);
}

template <class RowBits, int kWords, class Logic, class Job>
[[gnu::noinline]] void for_each_built_in_square(const cpu::Kernel& kernel, std::size_t count,
                                                const Job job) {
  Logic logic = with_terms<Logic>(kernel.terms);
  for (std::size_t index = 0; index < count; ++index) {
    BuiltInSquare<RowBits, kWords, Logic> square(logic);
    job(square, index);
  }
}

/// Calls `job(square, index)` for each index below `count`. The job fills the square and steps it.
template <class RowBits, int kWords, class Job>
GOLAD_FN void for_each_square(const cpu::Kernel& kernel, std::size_t count, const Job& job) {
  if (kernel.compiled) return for_each_compiled_square<RowBits, kWords>(kernel, count, job);
  with_circuit(kernel.circuit, {}, [&]<class Logic>(const Logic&) HWY_ATTR {
    for_each_built_in_square<RowBits, kWords, Logic>(kernel, count, job);
  });
}
