// Many fields side by side in the lanes of a `Word`. Included once for each instruction set.
//
//     word x:  | column x of field 0 | column x of field 1 | ...     16 or 32 bits each
//
// So neighbors to the left and right are whole words, and those above and below are a shift away.

/// The generation, counted in censuses, from whose cells territory is measured.
constexpr int kTerritoryCensus = 2;

GOLAD_FN Word operator+(Word a, Word b) { return Word(hn::Add(a.bits, b.bits)); }

/// How a field's columns lie in a word.
class Columns {
 public:
  GOLAD_FN explicit Columns(const Field& field)
      : width(field.width),
        bytes(field.height <= 16 ? 2 : 4),
        all_rows(repeated(low_bits(field.height))),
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

GOLAD_FN Word bits_in_each_byte(Word word) {
  word = Word(hn::Sub(word.bits, (shift_down<1>(word) & Word(0x5555555555555555)).bits));
  word = (word & Word(0x3333333333333333)) + (shift_down<2>(word) & Word(0x3333333333333333));
  return (word + shift_down<4>(word)) & Word(0x0f0f0f0f0f0f0f0f);
}

GOLAD_FN Word sum_of_byte_pairs(Word word) {
  return (word & Word(0x00ff00ff00ff00ff)) + (shift_down<8>(word) & Word(0x00ff00ff00ff00ff));
}

/// Counts one side's squares in each field. Columns past the width must be empty, up to a multiple
/// of four, which carry-save adders then fold into one before the slow counting of bits.
void count_side(const Columns& columns, const Sides* sides, int side, std::uint16_t* counts) {
  Word ones(0);
  Word twos(0);
  Word fours(0);
  for (int x = 0; x < columns.width; x += 4) {
    const Sum first = add(ones, sides[x].plane[side], sides[x + 1].plane[side]);
    const Sum second = add(first.ones, sides[x + 2].plane[side], sides[x + 3].plane[side]);
    const Sum carries = add(twos, first.twos, second.twos);
    ones = second.ones;
    twos = carries.ones;
    fours = fours + bits_in_each_byte(carries.twos);
  }
  const Word rest = bits_in_each_byte(ones) + shift_up<1>(bits_in_each_byte(twos));
  const Word total = shift_up<2>(sum_of_byte_pairs(fours)) + sum_of_byte_pairs(rest);
  if (columns.bytes == 2) return store(reinterpret_cast<std::uint8_t*>(counts), total);
  std::uint16_t halves[kWordBytes / 2];
  std::memcpy(halves, &total, sizeof halves);
  for (std::int64_t at = 0; at < kWordBytes / 4; ++at)
    counts[at] = halves[2 * at] + halves[2 * at + 1];
}

void count_sides(const Columns& columns, Sides* sides, Measures& measures, int measure, int first) {
  for (int x = columns.width; x % 4 != 0; ++x) sides[x] = {{Word(0), Word(0)}};
  count_side(columns, sides, 0, &measures.ours[measure][first]);
  count_side(columns, sides, 1, &measures.theirs[measure][first]);
}

/// Each side takes the free squares next to its own. Both get those that they reach together.
void claim_ring(const Columns& columns, Sides* sides) {
  const auto any_of = [](const Sides& a, const Sides& b, const Sides& c) HWY_ATTR {
    return Sides{{a.plane[0] | b.plane[0] | c.plane[0], a.plane[1] | b.plane[1] | c.plane[1]}};
  };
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

  Variations(const Logic& logic, const Columns& columns, const Field& field, Cell mover,
             std::span<const Edit> edits)
      : logic_(logic), columns_(columns) {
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
    // A copy, which the compiler knows that no store to the cells can change.
    const Columns columns = columns_;
    using Row = typename Logic::Row;
    for (; generations > 0; --generations) {
      columns.sweep(
          cells_,
          [&](const Cells& above, const Cells& self, const Cells& below)
              HWY_ATTR { return logic_.sum_row(above, self, below); },
          [&](const Row& left, const Row& middle, const Row& right, const Cells& self) HWY_ATTR {
            Cells next = logic_.next_cells(left, middle, right, self);
            for (Word& word : next.plane) word = word & columns.all_rows;
            return next;
          });
    }
  }

  void measure(const Outlook& outlook, Measures& measures, int first) {
    Sides sides[kFieldSide + 1];
    for (int census = 0; census < outlook.censuses; ++census) {
      advance(census == 0 ? outlook.first : outlook.stride);
      take_sides(outlook, sides);
      count_sides(columns_, sides, measures, census, first);
      if (census != kTerritoryCensus || !outlook.with_territory) continue;
      for (int ring = 0; ring < kRings; ++ring) {
        claim_ring(columns_, sides);
        count_sides(columns_, sides, measures, kCensuses + ring, first);
      }
    }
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

  Logic logic_;
  const Columns& columns_;
  Cells cells_[kFieldSide + 1];
};

/// Calls `use` with the circuit of a game, which never has just one color.
template <class Use>
void with_game_circuit(const Program& program, Use use) {
  with_circuit(program.circuit, program.terms, [&]<class Logic>(const Logic& logic) HWY_ATTR {
    if constexpr (Logic::kStoredPlanes > 1) use(logic);
  });
}
