// Many fields side by side in the lanes of a `Word`. Included once for each instruction set.
//
//     word x:  | column x of field 0 | column x of field 1 | ...     16 or 32 bits each
//
// So neighbors to the left and right are whole words, and those above and below are a shift away.

constexpr int kShoreWidth = 2;
constexpr int kTerritoryCensuses = 3;
constexpr int kTerritorySteps = 3;

GOLAD_FN Word operator+(Word a, Word b) { return Word(hn::Add(a.bits, b.bits)); }

/// How a field's columns lie in a word.
class Columns {
 public:
  GOLAD_FN explicit Columns(const Field& field)
      : width(field.width),
        bytes(field.height <= 16 ? 2 : 4),
        shore(field.wraps_x ? 0 : kShoreWidth),
        all_rows(repeated(low_bits(field.height))),
        inland_rows(repeated(low_bits(field.height) >> 2 * shore << shore)),
        wraps_x_(field.wraps_x),
        wraps_y_(field.wraps_y),
        last_row_(field.height - 1),
        first_row_(repeated(1)),
        below_first_(repeated(low_bits(field.height) - 1)),
        above_last_(repeated(low_bits(field.height) >> 1)) {}

  [[nodiscard]] GOLAD_FN int fields() const { return static_cast<int>(kWordBytes) / bytes; }
  [[nodiscard]] GOLAD_FN Word repeated(std::uint64_t column) const {
    return Word(column * (bytes == 2 ? 0x0001000100010001 : 0x0000000100000001));
  }

  /// Replaces each of `columns` by `next(left, middle, right, itself)`, where the first three are
  /// what `summarize(above, itself, below)` gives. There must be room for one more column.
  template <class Column, class Summarize, class Next>
  GOLAD_FN void sweep(Column* columns, Summarize summarize, Next next) const {
    wraps_y_ ? sweep<true>(columns, summarize, next) : sweep<false>(columns, summarize, next);
  }

  const int width;
  const int bytes;
  const int shore;
  const Word all_rows;
  const Word inland_rows;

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
    columns[width] = wraps_x_ ? columns[0] : dead;
    auto left = summary_of<kWraps>(wraps_x_ ? columns[width - 1] : dead, summarize);
    auto middle = summary_of<kWraps>(columns[0], summarize);
    for (int x = 0; x < width; ++x) {
      const auto right = summary_of<kWraps>(columns[x + 1], summarize);
      columns[x] = next(left, middle, right, columns[x]);
      left = middle;
      middle = right;
    }
  }

  const bool wraps_x_;
  const bool wraps_y_;
  const int last_row_;
  const Word first_row_;
  const Word below_first_;
  const Word above_last_;
};

/// One column's squares of our side, and of theirs.
struct Sides {
  Word plane[2];
};

GOLAD_FN Sides either(const Sides& a, const Sides& b) {
  return {{a.plane[0] | b.plane[0], a.plane[1] | b.plane[1]}};
}

GOLAD_FN Word bits_in_each_byte(Word word) {
  word = Word(hn::Sub(word.bits, (shift_down<1>(word) & Word(0x5555555555555555)).bits));
  word = (word & Word(0x3333333333333333)) + (shift_down<2>(word) & Word(0x3333333333333333));
  return (word + shift_down<4>(word)) & Word(0x0f0f0f0f0f0f0f0f);
}

GOLAD_FN Word sum_of_byte_pairs(Word word) {
  return (word & Word(0x00ff00ff00ff00ff)) + (shift_down<8>(word) & Word(0x00ff00ff00ff00ff));
}

/// Counts the set bits of each field. Carry-save adders fold four words into one, which spares most
/// of the slow counting of bits.
class BitCounter {
 public:
  GOLAD_FN BitCounter() : ones_(0), twos_(0), fours_(0) {}

  GOLAD_FN void take(Word a, Word b, Word c, Word d) {
    const Sum first = add(ones_, a, b);
    const Sum second = add(first.ones, c, d);
    const Sum carries = add(twos_, first.twos, second.twos);
    ones_ = second.ones;
    twos_ = carries.ones;
    fours_ = fours_ + bits_in_each_byte(carries.twos);
  }

  GOLAD_FN void store_to(std::uint16_t* counts, const Columns& columns) const {
    const Word rest = bits_in_each_byte(ones_) + shift_up<1>(bits_in_each_byte(twos_));
    const Word total = shift_up<2>(sum_of_byte_pairs(fours_)) + sum_of_byte_pairs(rest);
    if (columns.bytes == 2) return store(reinterpret_cast<std::uint8_t*>(counts), total);
    std::uint16_t halves[kWordBytes / 2];
    store(reinterpret_cast<std::uint8_t*>(halves), total);
    for (std::int64_t at = 0; at < kWordBytes / 4; ++at) {
      counts[at] = halves[2 * at] + halves[2 * at + 1];
    }
  }

 private:
  Word ones_;
  Word twos_;
  Word fours_;
};

/// Where one measure of a word's fields goes.
struct Counts {
  std::uint16_t* ours;
  std::uint16_t* theirs;
};

/// Counts the squares of `count` columns. It empties the next few, up to a multiple of four.
void count_sides(const Columns& columns, Sides* sides, int count, Counts counts) {
  for (int x = count; x % 4 != 0; ++x) sides[x] = {{Word(0), Word(0)}};
  BitCounter ours;
  BitCounter theirs;
  for (const Sides* at = sides; at < sides + count; at += 4) {
    ours.take(at[0].plane[0], at[1].plane[0], at[2].plane[0], at[3].plane[0]);
    theirs.take(at[0].plane[1], at[1].plane[1], at[2].plane[1], at[3].plane[1]);
  }
  ours.store_to(counts.ours, columns);
  theirs.store_to(counts.theirs, columns);
}

/// Counts the squares away from dead edges, and leaves `sides` in disorder.
void count_inland(const Columns& columns, Sides* sides, Counts counts) {
  const int count = std::max(columns.width - 2 * columns.shore, 0);
  const Word rows = columns.inland_rows;
  for (int x = 0; x < count; ++x) {
    const Sides& column = sides[x + columns.shore];
    sides[x] = {{column.plane[0] & rows, column.plane[1] & rows}};
  }
  count_sides(columns, sides, count, counts);
}

/// Each side takes the free squares next to its own. Both get those that they reach together.
void claim_ring(const Columns columns, Sides* sides) {
  const auto any_of = [](const Sides& a, const Sides& b, const Sides& c)
                          HWY_ATTR { return either(a, either(b, c)); };
  columns.sweep(sides, any_of,
                [&](const Sides& left, const Sides& middle, const Sides& right, const Sides& held)
                    HWY_ATTR {
                      const Sides near = any_of(left, middle, right);
                      return Sides{{held.plane[0] | (near.plane[0] & ~held.plane[1]),
                                    held.plane[1] | (near.plane[1] & ~held.plane[0])}};
                    });
}

/// As many variations of a field as a word holds.
template <class Logic>
class Variations {
 public:
  using Cells = typename Logic::Cells;

  Variations(Logic& logic, const cpu::Kernel& kernel, const Columns& columns, const Field& field,
             Cell mover, std::span<const Flips> edits)
      : logic_(logic), compiled_(kernel.compiled.get()), columns_(columns) {
    for (int x = 0; x < columns.width; ++x) {
      for (int plane = 0; plane < Logic::kStoredPlanes; ++plane) {
        cells_[x].plane[plane] = columns.repeated(field.planes[plane][x]);
      }
    }
    for (std::size_t lane = 0; lane < edits.size(); ++lane) {
      for (int at = 0; at < edits[lane].size; ++at) {
        const Square square = edits[lane].squares[at];
        const unsigned flipped = field.flipped_planes(square, mover);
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
    const Columns columns = columns_;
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

  /// Fills in `measures` from edit `first` on.
  void measure(const Outlook& outlook, Measures& measures, int first) {
    const int width = columns_.width;
    const auto counts = [&](int measure) {
      return Counts{&measures.ours[measure][first], &measures.theirs[measure][first]};
    };
    Sides sides[kFieldSide + 1];
    Sides territory[kFieldSide + 1];
    for (int census = 0; census < outlook.censuses; ++census) {
      advance(census == 0 ? outlook.first : outlook.stride);
      take_sides(outlook, sides);
      count_sides(columns_, sides, width, counts(census));
      if (outlook.censuses_only || census >= kTerritoryCensuses) continue;
      for (int x = 0; x < width; ++x) {
        territory[x] = census == 0 ? sides[x] : either(territory[x], sides[x]);
      }
      if (kInland + census < kTerritory) count_inland(columns_, sides, counts(kInland + census));
    }
    if (outlook.censuses_only) return;
    for (int step = 0; step < kTerritorySteps; ++step) claim_ring(columns_, territory);
    count_sides(columns_, territory, width, counts(kTerritory));
    claim_ring(columns_, sides);
    count_sides(columns_, sides, width, counts(kReach));
  }

  void copy_first_to(Field& field) {
    for (int x = 0; x < columns_.width; ++x) {
      const Cells stored = logic_.to_stored(cells_[x]);
      for (int plane = 0; plane < Logic::kStoredPlanes; ++plane) {
        field.planes[plane][x] = hn::GetLane(stored.plane[plane].bits) & low_bits(field.height);
      }
    }
  }

 private:
  [[gnu::noinline]] void advance_compiled(std::int64_t generations) {
    const int width = columns_.width;
    // With the columns beyond both sides, and a spare one to make their number even.
    Cells lines[3][kFieldSide + 3];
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

  GOLAD_FN void take_sides(const Outlook& outlook, Sides* sides) {
    const int width = columns_.width;
    if constexpr (Logic::kStoredPlanes == 2) {
      const int red = outlook.ours == 1 ? 0 : 1;
      for (int x = 0; x < width; ++x) {
        const Cells stored = logic_.to_stored(cells_[x]);
        sides[x].plane[red] = stored.plane[0] & ~stored.plane[1];
        sides[x].plane[1 - red] = stored.plane[1] & ~stored.plane[0];
      }
    } else {
      for (int x = 0; x < width; ++x) {
        sides[x] = {{cells_of(outlook.ours, cells_[x]), cells_of(outlook.theirs, cells_[x])}};
      }
    }
  }

  GOLAD_FN static Word cells_of(Players players, const Cells& cells) {
    Word all(0);
    for (int player = 0; player < kMaxColors; ++player) {
      if ((players >> player & 1) != 0) all = all | cells.plane[player];
    }
    return all;
  }

  Logic& logic_;
  const cpu::ColumnStepper* compiled_;
  const Columns& columns_;
  Cells cells_[kFieldSide + 1];
};

/// Calls `use` with the circuit of a game, which never has just one color.
template <class Use>
void with_game_circuit(const cpu::Kernel& kernel, Use use) {
  with_circuit(kernel.circuit, kernel.terms, [&]<class Logic>(Logic logic) HWY_ATTR {
    if constexpr (Logic::kStoredPlanes > 1) use(logic);
  });
}
