// Finds the pattern and the place of each square that the network sees.
//
// A square's code is 1 for our cell and 5 for theirs, so the sum of four codes tells both counts.
// A pattern's key has three such sums as digits: of the sides, of the corners and of the square.

constexpr int kTheirCode = 5;
constexpr int kCodeSums = 4 * kTheirCode + 1;

/// The number of each key's pattern. That of the empty pattern is 0.
constexpr auto kPatternOfKey = [] {
  std::array<std::uint16_t, std::size_t{kTheirCode + 1} * kCodeSums * kCodeSums> patterns{};
  const auto is_sum_of = [](int sum, int codes) {
    return sum % kTheirCode + sum / kTheirCode <= codes;
  };
  std::uint16_t next = 0;
  for (int key = 0; key < std::ssize(patterns); ++key) {
    if (is_sum_of(key % kCodeSums, 4) && is_sum_of(key / kCodeSums % kCodeSums, 4) &&
        is_sum_of(key / kCodeSums / kCodeSums, 1))
      patterns[key] = next++;
  }
  return patterns;
}();
static_assert(std::ranges::max(kPatternOfKey) == kPatterns - 1);

constexpr auto kRowBits = [] {
  std::array<std::int16_t, 16> bits{};
  for (int y = 0; y < 16; ++y) bits[y] = static_cast<std::int16_t>(1 << y);
  return bits;
}();

/// In each lane, `number` if its bit of `bits` is set.
HWY_INLINE Vector where_set(std::uint32_t bits, int number) {
  const Vector lane_bits = hn::LoadU(Numbers(), kRowBits.data());
  return hn::IfThenElseZero(hn::Eq(each_lane(bits) & lane_bits, lane_bits), each_lane(number));
}

/// A number for each square, column by column, with a square to spare at both ends of each.
using SquareNumbers = std::array<std::array<std::int16_t, kSmallSide + 2>, kSmallSide>;

HWY_INLINE void find_codes(const SquareSet& ours, const SquareSet& theirs, int width, int height,
                           SquareNumbers& codes) {
  for (int x = 0; x < width; ++x) {
    int top = 0;
    for (; top < height; top += kLanes) {
      hn::StoreU(where_set(ours[x] >> top, 1) | where_set(theirs[x] >> top, kTheirCode), Numbers(),
                 &codes[x][top + 1]);
    }
    codes[x][0] = codes[x][top + 1] = 0;
  }
}

/// Fills in the keys of one vector's rows, from `top` on.
HWY_INLINE void find_keys(const SquareNumbers& codes, int width, int top, SquareNumbers& keys) {
  // What the last column adds to the keys beside it, and what it has gathered of its own.
  Vector to_neighbors = each_lane(0);
  Vector gathered = to_neighbors;
  for (int x = 0; x < width; ++x) {
    const std::int16_t* above = &codes[x][top];
    const Vector own = hn::LoadU(Numbers(), above + 1);
    const Vector ends = hn::LoadU(Numbers(), above) + hn::LoadU(Numbers(), above + 2);
    const Vector adds = own + hn::Mul(ends, each_lane(kCodeSums));
    if (x > 0) hn::StoreU(gathered + adds, Numbers(), &keys[x - 1][top]);
    gathered = ends + to_neighbors + hn::Mul(own, each_lane(kCodeSums * kCodeSums));
    to_neighbors = adds;
  }
  hn::StoreU(gathered, Numbers(), &keys[width - 1][top]);
}

/// By the distances to the two nearest edges.
constexpr auto kPlaceAt = [] {
  std::array<std::array<std::uint8_t, kFarFromEdge + 1>, kFarFromEdge + 1> places{};
  std::uint8_t next = 0;
  for (int further = 0; further <= kFarFromEdge; ++further) {
    for (int nearer = 0; nearer <= further; ++nearer)
      places[further][nearer] = places[nearer][further] = next++;
  }
  return places;
}();

void list_squares(const Outlook& outlook, int width, int height, std::vector<SeenSquare>& squares) {
  std::array<SquareNumbers, kSeenGenerations> codes;
  std::array<SquareNumbers, kSeenGenerations> keys;
  // With an empty column at each side.
  std::array<std::uint32_t, kSmallSide + 2> cells{};
  for (int generation = 0; generation < kSeenGenerations; ++generation) {
    const SquareSet& ours = outlook.ours[generation];
    const SquareSet& theirs = outlook.theirs[generation];
    find_codes(ours, theirs, width, height, codes[generation]);
    for (int x = 0; x < width; ++x) cells[x + 1] |= ours[x] | theirs[x];
  }
  for (int generation = 0; generation < kSeenGenerations; ++generation) {
    for (int top = 0; top < height; top += kLanes)
      find_keys(codes[generation], width, top, keys[generation]);
  }

  const auto from_edge = [](int at, int side) {
    return std::min(std::min(at, side - 1 - at), kFarFromEdge);
  };
  std::array<std::uint8_t, kSmallSide> depths;
  for (int y = 0; y < height; ++y) depths[y] = from_edge(y, height);
  squares.resize(static_cast<std::size_t>(width) * height);
  SeenSquare* next = squares.data();
  for (int x = 0; x < width; ++x) {
    const std::uint32_t beside = cells[x] | cells[x + 1] | cells[x + 2];
    const auto& places = kPlaceAt[from_edge(x, width)];
    const int first_block = x / 2 * ((height + 1) / 2);
    for (std::uint64_t rest = (beside | beside << 1 | beside >> 1) & low_bits(height); rest != 0;
         rest &= rest - 1, ++next) {
      const int y = std::countr_zero(rest);
      for (int generation = 0; generation < kSeenGenerations; ++generation)
        next->patterns[generation] = generation * kPatterns + kPatternOfKey[keys[generation][x][y]];
      next->place = places[depths[y]];
      next->block = first_block + (y >> 1);
    }
  }
  squares.resize(next - squares.data());
}
