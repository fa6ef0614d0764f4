// Steps one tile and its halo for several generations, in a layout that needs no shifts.
//
// The window is cut into eight bands of rows, and its cells are dealt into 8 to 32 columns, each
// one word wide:
//
//     cell (x, y)  ->  column x % columns,  row y % rows,  byte x / columns,  bit y / rows
//
// So the cells to the right of a whole word are the same word of the next column, and those below
// it are the next row. The columns past the last are the first ones read a byte later, and the rows
// past the last are the first ones moved down a bit.
//
// A cell's next state is written where its upper left neighbor was. That lets a generation work in
// place, and moves the tile a step towards the window's corner each time, while whatever the
// missing neighbors spoil stays along the right and bottom.

constexpr int kMostColumns = 8 * kMostPiles;
constexpr std::int64_t kWindowWidth = kMostColumns * kWordBytes;
static_assert(kWindowWidth <= kWidestWindow && kMostPiles == kWindowWidths);
static_assert(std::endian::native == std::endian::little, "rows are read as words and as bytes");

/// Taller windows have less halo, but must fit the second-level cache with room to spare.
constexpr std::int64_t kMostColumnBytes = 16384;
std::int64_t column_bytes() {
  return second_cache_bytes() >= 64 * kMostColumnBytes ? kMostColumnBytes : kMostColumnBytes / 2;
}

/// With room for two more rows. The odd cache line keeps columns from sharing cache sets.
constexpr std::int64_t kSlotBytes = kMostColumnBytes + 19 * kCacheLine;
static_assert(kMostColumnBytes + 2 * kWordBytes * kMaxPlanes < kSlotBytes);
/// Two spare columns to step into.
constexpr int kSlots = kMostColumns + 2;
constexpr std::int64_t kScratchBytes = kSlots * kSlotBytes + kCacheLine;

class TileWindow {
 public:
  static std::int64_t height_for(int planes) {
    return 8 * (column_bytes() / std::max(planes * kWordBytes, kCacheLine)) / kWindowRowStep *
           kWindowRowStep;
  }

  TileWindow(const Loops& loops, const Pass& pass, Rect tile, std::uint64_t* scratch)
      : loops_(loops),
        row_bytes_(loops.planes * kWordBytes),
        pass_(pass),
        tile_(tile),
        window_{tile.x - pass.left_halo(), tile.y - pass.generations,
                pass.left_halo() + tile.width + pass.generations,
                round_up(tile.height + pass.halo_rows(), kWindowRowStep)},
        rows_(window_.height / 8),
        piles_(static_cast<int>(ceil_div(window_.width, 8 * kWordBytes))),
        columns_(8 * piles_) {
    std::uint8_t* memory = bytes_of(scratch);
    memory += -reinterpret_cast<std::uintptr_t>(memory) % kCacheLine;
    for (int slot = 0; slot < kSlots; ++slot) slots_[slot] = memory + slot * kSlotBytes;
  }

  HWY_NOINLINE void step() {
    gather();
    for (int generation = 0; generation < pass_.generations; ++generation) {
      if (pass_.edges == Edges::Dead && generation > 0) kill_border(generation);
      repeat_first_rows(0);
      repeat_first_rows(1);
      for (int x = 0; x < columns_; ++x) {
        if (x + 2 < columns_) repeat_first_rows(x + 2);
        // The first two columns are needed again at the end, so they step into the spare ones.
        step_column(x, slots_[x < 2 ? kMostColumns + x : x]);
      }
      std::swap(slots_[0], slots_[kMostColumns]);
      std::swap(slots_[1], slots_[kMostColumns + 1]);
    }
    scatter();
  }

 private:
  [[nodiscard]] std::uint8_t* column(int x) const {
    return x < columns_ ? slots_[x] : slots_[x - columns_] + 1;
  }

  GOLAD_FN void step_column(int x, std::uint8_t* target) const {
    loops_.step_columns({column(x), column(x + 1), column(x + 2), target, rows_});
  }

  /// Under each band's last row come the first two of the next band.
  GOLAD_FN void repeat_first_rows(int x) {
    std::uint8_t* first = slots_[x];
    std::uint8_t* past_last = first + rows_ * row_bytes_;
    for (std::int64_t at = 0; at < 2 * row_bytes_; at += kWordBytes) {
      store(past_last + at, shift_down<1>(load(first + at)));
    }
  }

  /// Clears the cells just outside the board. What grows beyond them can never get back in.
  void kill_border(int generation) {
    const Rect now = window_.moved({generation, generation});
    for (const std::int64_t x : {-1 - now.x, pass_.from.width() - now.x}) {
      if (x < 0 || x >= now.width) continue;
      std::uint8_t* byte = slots_[x % columns_] + x / columns_;
      for (std::int64_t word = 0, words = rows_ * loops_.planes; word < words; ++word) {
        byte[word * kWordBytes] = 0;
      }
    }
    for (const std::int64_t y : {-1 - now.y, pass_.from.height() - now.y}) {
      if (y < 0 || y >= now.height) continue;
      const Word other_bands = ~Word(std::uint64_t{0x0101010101010101} << (y / rows_));
      for (int x = 0; x < columns_; ++x) {
        std::uint8_t* row = slots_[x] + y % rows_ * row_bytes_;
        for (std::int64_t at = 0; at < row_bytes_; at += kWordBytes) {
          store(row + at, load(row + at) & other_bands);
        }
      }
    }
  }

  /// Every eighth column from `first` on. Outside the layout, these hold the bytes of one band.
  [[nodiscard]] Piles piles_from(int first) const {
    Piles piles{};
    for (int pile = 0; pile < kMostPiles; ++pile) piles[pile] = column(first + pile % piles_ * 8);
    return piles;
  }

  /// From column `first` on.
  void turn(void (*loop)(EightColumns, std::int64_t), int first) {
    for (int pile = 0; pile < piles_; ++pile) {
      EightColumns columns{};
      for (int x = 0; x < 8; ++x) columns[x] = column(first + 8 * pile + x);
      loop(columns, rows_ * row_bytes_);
    }
  }

  HWY_NOINLINE void gather() {
    const int count = piles_;
    const int planes = pass_.from.planes();
    const std::int64_t row_bytes = row_bytes_;
    WindowRows source(pass_, window_, columns_ * kWordBytes);
    for (int band = 0; band < 8; ++band) {
      const Piles piles = piles_from(band);
      for (std::int64_t row = 0, rows = rows_; row < rows; ++row) {
        fetch_ahead(pass_.from, window_, band * rows + row);
        for (int plane = 0; plane < planes; ++plane) {
          deal(source.row(band * rows + row, plane), count, piles,
               row * row_bytes + plane * kWordBytes);
        }
      }
    }
    turn(loops_.enter, 0);
  }

  HWY_NOINLINE void scatter() {
    // The window began on a byte, so the tile may have stopped a few columns short of its corner.
    const int first = static_cast<int>(pass_.left_halo()) - pass_.generations;
    turn(loops_.leave, first);
    const int count = piles_;
    const int planes = pass_.from.planes();
    const std::int64_t row_bytes = row_bytes_;
    const Rect tile = tile_;
    alignas(kCacheLine) WindowRow line{};
    for (int band = 0; band < 8; ++band) {
      const Piles piles = piles_from(first + band);
      const std::int64_t top = band * rows_;
      for (std::int64_t row = 0, rows = std::min(rows_, tile.height - top); row < rows; ++row) {
        fetch_ahead(pass_.to, tile, top + row);
        for (int plane = 0; plane < planes; ++plane) {
          collect(piles, row * row_bytes + plane * kWordBytes, count, bytes_of(line.data()));
          write_tile_row(pass_.to, tile, top + row, plane, line);
        }
      }
    }
  }

  const Loops& loops_;
  std::int64_t row_bytes_;
  const Pass& pass_;
  Rect tile_;
  /// The board's cells that the window holds before the first generation.
  Rect window_;
  std::int64_t rows_;
  int piles_;
  int columns_;
  std::array<std::uint8_t*, kSlots> slots_{};
};
