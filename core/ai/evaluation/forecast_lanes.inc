// Counts what the evaluation weighs, on all the boards of a `BoardLanes` at once.

/// Squares this near a dead edge are not inland.
constexpr int kShoreWidth = 2;
constexpr int kTerritoryCensuses = 3;
constexpr int kTerritorySteps = 3;

GOLAD_FN Word operator+(Word a, Word b) { return Word(hn::Add(a.bits, b.bits)); }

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

/// Counts the set bits of each board. Carry-save adders fold four words into one, which spares most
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

  GOLAD_FN void store_to(std::uint16_t* counts, const ColumnLayout& columns) const {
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

/// Where one measure of a word's boards goes.
struct CountOutputs {
  std::uint16_t* ours;
  std::uint16_t* theirs;
};

/// Counts the squares of `count` columns. It empties the next few, up to a multiple of four.
void count_sides(const ColumnLayout& columns, Sides* sides, int count, CountOutputs counts) {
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
void count_inland(const ColumnLayout& columns, const SmallBoard& board, Sides* sides,
                  CountOutputs counts) {
  const int shore = board.wraps ? 0 : kShoreWidth;
  const int count = std::max(columns.width - 2 * shore, 0);
  const Word rows = columns.repeated(low_bits(board.height) >> 2 * shore << shore);
  for (int x = 0; x < count; ++x) {
    const Sides& column = sides[x + shore];
    sides[x] = {{column.plane[0] & rows, column.plane[1] & rows}};
  }
  count_sides(columns, sides, count, counts);
}

/// Each side takes the free squares next to its own. Both get those that they reach together.
void claim_ring(const ColumnLayout columns, Sides* sides) {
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

template <class Cells>
GOLAD_FN Word cells_of(PlayerSet players, const Cells& cells) {
  Word all(0);
  for (int player = 0; player < kMaxColors; ++player) {
    if ((players >> player & 1) != 0) all = all | cells.plane[player];
  }
  return all;
}

template <class Logic>
GOLAD_FN void take_sides(const BoardLanes<Logic>& boards, int width, const MeasureOptions& options,
                         Sides* sides) {
  if constexpr (Logic::kStoredPlanes == 2) {
    const int red = options.ours == 1 ? 0 : 1;
    for (int x = 0; x < width; ++x) {
      const auto stored = boards.stored_column(x);
      sides[x].plane[red] = stored.plane[0] & ~stored.plane[1];
      sides[x].plane[1 - red] = stored.plane[1] & ~stored.plane[0];
    }
  } else {
    for (int x = 0; x < width; ++x) {
      sides[x] = {
          {cells_of(options.ours, boards.column(x)), cells_of(options.theirs, boards.column(x))}};
    }
  }
}

/// Gives each board's `sides` to its own one of `outlooks`.
template <class Column>
void copy_sides(const Sides* sides, int width, int census, std::span<Outlook> outlooks) {
  for (int x = 0; x < width; ++x) {
    Column lanes[2][kWordBytes / sizeof(Column)];
    for (int side = 0; side < 2; ++side)
      store(reinterpret_cast<std::uint8_t*>(lanes[side]), sides[x].plane[side]);
    for (std::size_t board = 0; board < outlooks.size(); ++board) {
      outlooks[board].ours[census][x] = lanes[0][board];
      outlooks[board].theirs[census][x] = lanes[1][board];
    }
  }
}

/// Steps `boards`, and fills in their `outlooks`, and `measures` from edit `first` on.
template <class Logic>
void measure_lanes(BoardLanes<Logic>& boards, const ColumnLayout& columns, const SmallBoard& board,
                   const MeasureOptions& options, Measures& measures, int first,
                   std::span<Outlook> outlooks) {
  const int width = columns.width;
  const auto counts = [&](int measure) {
    return CountOutputs{&measures.ours[measure][first], &measures.theirs[measure][first]};
  };
  Sides sides[kSmallSide + 1];
  Sides territory[kSmallSide + 1];
  for (int census = 0; census < kCensuses; ++census) {
    boards.advance(census == 0 ? options.first : 1);
    take_sides(boards, width, options, sides);
    count_sides(columns, sides, width, counts(census));
    if (census < kSeenGenerations && !outlooks.empty()) {
      const auto copy = columns.bytes == 2 ? copy_sides<std::uint16_t> : copy_sides<std::uint32_t>;
      copy(sides, width, census, outlooks);
    }
    if (census >= kTerritoryCensuses) continue;
    for (int x = 0; x < width; ++x) {
      territory[x] = census == 0 ? sides[x] : either(territory[x], sides[x]);
    }
    if (kInland + census < kTerritory)
      count_inland(columns, board, sides, counts(kInland + census));
  }
  for (int step = 0; step < kTerritorySteps; ++step) claim_ring(columns, territory);
  count_sides(columns, territory, width, counts(kTerritory));
  claim_ring(columns, sides);
  count_sides(columns, sides, width, counts(kReach));
}
