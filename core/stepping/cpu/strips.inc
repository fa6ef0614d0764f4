// Steps an area by one generation, straight from the board's rows. A window's layout would cost
// several generations' time to enter and leave.
//
// It goes through strips of a few rows, a word at a time. Each such column is copied three times:
// as it is, and moved a cell to either side. Those are the columns that the inner loop takes.

constexpr std::int64_t kStripRows = 32;
/// How far along its row each load and store is announced, since a strip has more rows than the CPU
/// follows by itself.
constexpr std::int64_t kWordsAhead = 16;
/// The board's words in one of ours.
constexpr std::int64_t kWordsAtOnce = kWordBytes / sizeof(std::uint64_t);

/// One column of a strip.
struct StripColumn {
  /// The board's first word in it, and how many are to be written.
  std::int64_t word;
  std::int64_t words;
  std::int64_t top;
  std::int64_t rows;
};

/// A row of one plane, with each cell's neighbors in its place.
struct RowOfThree {
  Word left;
  Word middle;
  Word right;
};

/// Reads the rows of a column, and those above and below it.
class ColumnReader {
 public:
  GOLAD_FN ColumnReader(const Pass& pass, const StripColumn& column)
      : board_(pass.from),
        wraps_(pass.edges == Edges::Wrap),
        word_(column.word),
        last_word_(board_.words_per_row() - 1),
        last_bit_(static_cast<int>((board_.width() - 1) % kWordBits)),
        first_cell_(in_lane_of(0, 1)),
        last_cell_(in_lane_of(last_word_, std::uint64_t{1} << last_bit_)),
        is_at_edge_(word_ == 0 || word_ + kWordsAtOnce > last_word_) {}

  /// For a row that is so far from the board's ends that whole words can be loaded around it.
  [[nodiscard]] GOLAD_FN RowOfThree read(const std::uint64_t* row) const {
    return with_edges(moved(row + word_), row);
  }

  /// For any row, even one off the board.
  [[nodiscard]] HWY_NOINLINE RowOfThree read_with_care(std::int64_t y, int plane) const {
    const std::int64_t height = board_.height();
    if (!wraps_ && (y < 0 || y >= height)) return {Word(0), Word(0), Word(0)};
    const std::uint64_t* row = board_.row(floor_mod(y, height), plane);
    std::array<std::uint64_t, kWordsAtOnce + 2> words{};
    for (std::int64_t at = 0; at < std::ssize(words); ++at)
      words[at] = row[std::clamp<std::int64_t>(word_ + at - 1, 0, last_word_)];
    return with_edges(moved(&words[1]), row);
  }

  /// The bits that are cells of the board, in the lanes that are written.
  [[nodiscard]] GOLAD_FN Word cells() const {
    return ~in_lane_of(last_word_, ~low_bits(last_bit_ + 1));
  }

 private:
  [[nodiscard]] GOLAD_FN Word in_lane_of(std::int64_t word, std::uint64_t bits) const {
    const auto is_it = hn::Eq(hn::Iota(Lanes(), word_), hn::Set(Lanes(), word));
    return Word(hn::IfThenElseZero(is_it, hn::Set(Lanes(), bits)));
  }

  GOLAD_FN static RowOfThree moved(const std::uint64_t* words) {
    const Word middle = load(bytes_of(words));
    return {shift_up<1>(middle) | shift_down<kWordBits - 1>(load(bytes_of(words - 1))), middle,
            shift_down<1>(middle) | shift_up<kWordBits - 1>(load(bytes_of(words + 1)))};
  }

  /// Puts right what lies beyond the first and the last cell of `row`.
  [[nodiscard]] GOLAD_FN RowOfThree with_edges(RowOfThree three, const std::uint64_t* row) const {
    if (!is_at_edge_) return three;
    three.left = three.left & ~first_cell_;
    three.right = three.right & ~last_cell_;
    if (!wraps_) return three;
    three.left = three.left | (Word(row[last_word_] >> last_bit_) & first_cell_);
    three.right = three.right | (Word(row[0] << last_bit_) & last_cell_);
    return three;
  }

  const Board& board_;
  bool wraps_;
  std::int64_t word_;
  std::int64_t last_word_;
  int last_bit_;
  Word first_cell_;
  Word last_cell_;
  bool is_at_edge_;
};

template <class Logic>
class StripsOf {
 public:
  static void step_area(const Loops& loops, const Pass& pass, Rect area) {
    const std::int64_t first = area.x / kWordBits;
    const std::int64_t end = ceil_div(area.right(), kWordBits);
    const std::int64_t words = std::min(kWordsAtOnce, end - first);
    for (std::int64_t top = area.y; top < area.bottom(); top += kStripRows) {
      const std::int64_t rows = std::min(kStripRows, area.bottom() - top);
      // The last column overlaps the one before it, so that it is whole too.
      for (std::int64_t word = first; word < end; word += words)
        step_column(loops, pass, {std::min(word, end - words), words, top, rows});
    }
  }

 private:
  using Own = LoopsOf<Logic>;
  using Cells = typename Logic::Cells;
  static constexpr int kStoredPlanes = Logic::kStoredPlanes;
  static constexpr int kMostPlanes = Logic::kPlanes == 1 ? kMaxPlanes : Logic::kPlanes;
  static constexpr std::int64_t kColumnBytes = (kStripRows + 2) * kMostPlanes * kWordBytes;

  GOLAD_FN static void step_column(const Loops& loops, const Pass& pass, const StripColumn column) {
    // The planes of ages follow as more of one color would.
    const int groups = Logic::kPlanes == 1 ? loops.planes : 1;
    const std::int64_t pitch = pass.from.pitch();
    const std::int64_t plane_words = pass.from.words_per_row();
    const std::int64_t even_rows = round_up(column.rows, 2);
    const ColumnReader reader(pass, column);
    alignas(kCacheLine) std::uint8_t columns[3][kColumnBytes];

    std::int64_t at = 0;
    const auto copy_row = [&](auto read) HWY_ATTR __attribute__((always_inline)) {
      for (int group = 0; group < groups; ++group, at += Own::kRowBytes) {
        Cells three[3];
        GOLAD_UNROLL
        for (int plane = 0; plane < Logic::kPlanes; ++plane) {
          const RowOfThree row =
              plane < kStoredPlanes ? read(group + plane) : RowOfThree{Word(0), Word(0), Word(0)};
          three[0].plane[plane] = row.left;
          three[1].plane[plane] = row.middle;
          three[2].plane[plane] = row.right;
        }
        GOLAD_UNROLL
        for (int side = 0; side < 3; ++side)
          Own::store_cells(columns[side] + at, Logic().from_stored(three[side]));
      }
    };
    const std::int64_t end = column.top + even_rows + 1;
    const std::int64_t end_of_roomy =
        std::min(end, pass.from.height() - ceil_div(kWordsAtOnce + 1, pitch));
    for (std::int64_t y = column.top - 1; y < end; ++y) {
      if (y > 0 && y < end_of_roomy) {
        for (const std::uint64_t* row = pass.from.row(y, 0); y < end_of_roomy; ++y, row += pitch) {
          copy_row([&](int plane) HWY_ATTR __attribute__((always_inline)) {
            __builtin_prefetch(row + plane * plane_words + column.word + kWordsAhead);
            return reader.read(row + plane * plane_words);
          });
        }
        if (y == end) break;
      }
      copy_row([&](int plane)
                   HWY_ATTR { return ColumnReader(pass, column).read_with_care(y, plane); });
    }

    loops.step_columns({columns[0], columns[1], columns[2], columns[0], even_rows});

    const Word cells = reader.cells();
    std::uint64_t* target = pass.to.row(column.top, 0) + column.word;
    at = 0;
    for (std::int64_t row = 0; row < column.rows; ++row, target += pitch) {
      for (int group = 0; group < groups; ++group, at += Own::kRowBytes) {
        const Cells next = Logic().to_stored(Own::load_cells(columns[0] + at));
        GOLAD_UNROLL
        for (int plane = 0; plane < kStoredPlanes; ++plane) {
          __builtin_prefetch(target + (group + plane) * plane_words + kWordsAhead, 1);
          write(target + (group + plane) * plane_words, next.plane[plane] & cells, column.words);
        }
      }
    }
  }

  GOLAD_FN static void write(std::uint64_t* target, Word word, std::int64_t words) {
    if (words == kWordsAtOnce) return store(bytes_of(target), word);
    std::array<std::uint64_t, kWordsAtOnce> lanes;
    store(bytes_of(lanes.data()), word);
    GOLAD_UNROLL
    for (int lane = 0; lane < kWordsAtOnce; ++lane) {
      if (lane < words) target[lane] = lanes[lane];
    }
  }
};
