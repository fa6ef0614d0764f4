// Steps many small boards side by side in the lanes of a `Word`. It follows word.inc and
// kernels/circuits.inc, once for each instruction set.
//
//     word x:  | column x of board 0 | column x of board 1 | ...     16 or 32 bits each
//
// So neighbors to the left and right are whole words, and those above and below are a shift away.

/// How a board's columns lie in a word.
class ColumnLayout {
 public:
  GOLAD_FN explicit ColumnLayout(const SmallBoard& board)
      : width(board.width),
        bytes(board.height <= 16 ? 2 : 4),
        all_rows(repeated(low_bits(board.height))),
        wraps_(board.wraps),
        last_row_(board.height - 1),
        first_row_(repeated(1)),
        below_first_(repeated(low_bits(board.height) - 1)),
        above_last_(repeated(low_bits(board.height) >> 1)) {}

  [[nodiscard]] GOLAD_FN int boards() const { return static_cast<int>(kWordBytes) / bytes; }
  [[nodiscard]] GOLAD_FN Word repeated(std::uint64_t column) const {
    return Word(column * (bytes == 2 ? 0x0001000100010001 : 0x0000000100000001));
  }

  /// Replaces each of `columns` by `next(left, middle, right, itself)`, where the first three are
  /// what `summarize(above, itself, below)` gives. There must be room for one more column.
  template <class Column, class Summarize, class Next>
  GOLAD_FN void sweep(Column* columns, Summarize summarize, Next next) const {
    wraps_ ? sweep<true>(columns, summarize, next) : sweep<false>(columns, summarize, next);
  }

  const int width;
  const int bytes;
  const Word all_rows;

 private:
  template <bool kWraps, class Column, class Summarize>
  GOLAD_FN auto summary_of(const Column& column, Summarize summarize) const {
    constexpr std::size_t kPlanes = sizeof(Column) / sizeof(Word);
    Column above;
    Column below;
    GOLAD_UNROLL
    for (std::size_t plane = 0; plane < kPlanes; ++plane) {
      const Word word = column.plane[plane];
      above.plane[plane] = shift_up<1>(word) & below_first_;
      below.plane[plane] = shift_down<1>(word) & above_last_;
      if constexpr (kWraps) {
        const Word last = Word(hn::ShiftRightSame(word.bits, last_row_)) & first_row_;
        const Word first = Word(hn::ShiftLeftSame((word & first_row_).bits, last_row_));
        above.plane[plane] = above.plane[plane] | last;
        below.plane[plane] = below.plane[plane] | first;
      }
    }
    return summarize(above, column, below);
  }

  template <bool kWraps, class Column, class Summarize, class Next>
  GOLAD_FN void sweep(Column* columns, Summarize summarize, Next next) const {
    Column dead;
    for (Word& word : dead.plane) word = Word(0);
    columns[width] = kWraps ? columns[0] : dead;
    auto left = summary_of<kWraps>(kWraps ? columns[width - 1] : dead, summarize);
    auto middle = summary_of<kWraps>(columns[0], summarize);
    for (int x = 0; x < width; ++x) {
      const auto right = summary_of<kWraps>(columns[x + 1], summarize);
      columns[x] = next(left, middle, right, columns[x]);
      left = middle;
      middle = right;
    }
  }

  const bool wraps_;
  const int last_row_;
  const Word first_row_;
  const Word below_first_;
  const Word above_last_;
};

/// As many copies of a board as a word holds, each with one of `edits` made.
template <class Logic>
class BoardLanes {
 public:
  using Cells = typename Logic::Cells;

  BoardLanes(Logic& logic, const cpu::Kernel& kernel, const ColumnLayout& columns,
             const SmallBoard& board, Cell mover, std::span<const Flips> edits)
      : logic_(logic), compiled_(kernel.compiled.get()), columns_(columns) {
    for (int x = 0; x < columns.width; ++x) {
      for (int plane = 0; plane < Logic::kStoredPlanes; ++plane) {
        cells_[x].plane[plane] = columns.repeated(board.planes[plane][x]);
      }
    }
    for (std::size_t lane = 0; lane < edits.size(); ++lane) {
      for (int at = 0; at < edits[lane].size; ++at) {
        const SquareIndex square = edits[lane].squares[at];
        const unsigned flipped = board.flipped_planes(square, mover);
        for (int plane = 0; plane < Logic::kStoredPlanes; ++plane) {
          auto* bytes = reinterpret_cast<std::uint8_t*>(&cells_[x_of(square)].plane[plane]);
          bytes[lane * columns.bytes + y_of(square) / 8] ^= (flipped >> plane & 1)
                                                            << y_of(square) % 8;
        }
      }
    }
    for (int x = 0; x < columns.width; ++x) cells_[x] = logic_.from_stored(cells_[x]);
  }

  [[gnu::noinline]] void advance(std::int64_t generations) {
    if (compiled_ != nullptr) return advance_compiled(generations);
    // Copies, which the compiler knows that no store to the cells can change.
    const ColumnLayout columns = columns_;
    Logic logic = logic_;
    using Row = typename Logic::Row;
    for (; generations > 0; --generations) {
      columns.sweep(
          cells_,
          [&](const Cells& above, const Cells& self, const Cells& below)
              HWY_ATTR { return logic.sum_row(above, self, below); },
          [&](const Row& left, const Row& middle, const Row& right, const Cells& self) HWY_ATTR {
            Cells next = logic.next_cells(left, middle, right, self);
            for (Word& word : next.plane) word = word & columns.all_rows;
            return next;
          });
    }
  }

  [[nodiscard]] GOLAD_FN const Cells& column(int x) const { return cells_[x]; }
  [[nodiscard]] GOLAD_FN Cells stored_column(int x) const { return logic_.to_stored(cells_[x]); }

  void copy_first_to(SmallBoard& board) {
    for (int x = 0; x < columns_.width; ++x) {
      const Cells stored = stored_column(x);
      for (int plane = 0; plane < Logic::kStoredPlanes; ++plane) {
        board.planes[plane][x] = hn::GetLane(stored.plane[plane].bits) & low_bits(board.height);
      }
    }
  }

 private:
  [[gnu::noinline]] void advance_compiled(std::int64_t generations) {
    const int width = columns_.width;
    // With the columns beyond both sides, and a spare one to make their number even.
    Cells lines[3][kSmallSide + 3];
    const auto bytes = [&](int line) { return reinterpret_cast<std::uint8_t*>(lines[line]); };
    for (; generations > 0; --generations) {
      int x = 0;
      const auto keep = [&](const Cells& above, const Cells& self, const Cells& below) HWY_ATTR {
        lines[0][x] = above;
        lines[1][x] = self;
        lines[2][x] = below;
        return ++x;
      };
      columns_.sweep(cells_, keep, [](int, int, int, const Cells& self) HWY_ATTR { return self; });
      keep(cells_[0], cells_[0], cells_[0]);
      compiled_->step({bytes(0), bytes(1), bytes(2), bytes(0), width + width % 2});
      for (x = 0; x < width; ++x) {
        cells_[x] = lines[0][x];
        for (Word& word : cells_[x].plane) word = word & columns_.all_rows;
      }
    }
  }

  Logic& logic_;
  const cpu::ColumnStepper* compiled_;
  const ColumnLayout& columns_;
  Cells cells_[kSmallSide + 1];
};

/// Calls `use` with the circuit of a game, which never has just one color.
template <class Use>
void with_game_circuit(const cpu::Kernel& kernel, Use use) {
  with_circuit(kernel.circuit, kernel.terms, [&]<class Logic>(Logic logic) HWY_ATTR {
    if constexpr (Logic::kStoredPlanes > 1) use(logic);
  });
}
