// The network's arithmetic. Sums saturate, and their order is the same for every width of vector.
// training/real_network.cpp has the same stages in real numbers.

HWY_INLINE Vectors operator+(const Vectors& a, const Vectors& b) {
  return vectors_by([&](std::size_t at)
                        HWY_ATTR { return hn::SaturatedAdd(a.part[at], b.part[at]); });
}

HWY_INLINE Vectors times_four(const Vectors& vectors) {
  return vectors_by([&](std::size_t at) HWY_ATTR { return hn::ShiftLeft<2>(vectors.part[at]); });
}

HWY_INLINE Vectors quarter_of(const Vectors& vectors) {
  return vectors_by([&](std::size_t at) HWY_ATTR { return hn::ShiftRight<2>(vectors.part[at]); });
}

/// Adds each of `inputs` times its row of `factors` to `sums`.
HWY_INLINE Vectors add_products(Vectors sums, const Row& inputs, const Row* factors) {
  HWY_UNROLL(8)
  for (int input = 0; input < kChannels; ++input) {
    const Vector each = each_lane(inputs[input]);
    const Vectors row = load(factors[input]);
    sums = sums + vectors_by([&](std::size_t at)
                                 HWY_ATTR { return hn::MulFixedPoint15(each, row.part[at]); });
  }
  return sums;
}

/// The score, in `kInputUnit` times `kFactorUnit`.
std::int64_t score_in_integers(const NetworkRows<std::int16_t>& rows, const NetworkInput& input) {
  alignas(64) std::array<Row, kSmallSide * kSmallSide / 4> blocks;
  std::fill_n(blocks.begin(), input.blocks_across * input.blocks_down, Row{});
  Vectors all_squares = zeros();
  for (const SeenSquare& square : input.squares) {
    Vectors sums = load(rows[kPlaceRows.first + square.place]);
    for (const std::uint16_t pattern : square.patterns) sums = sums + load(rows[pattern]);
    sums = clamped(sums, 0, kSquareCeiling * kSquareUnit - 1);
    all_squares = all_squares + sums;
    store(load(blocks[square.block]) + sums, blocks[square.block]);
  }

  // Each block is replaced by the region that it begins, which no later region overlaps.
  input.for_each_region([&](int block) HWY_ATTR {
    const int beside = block + input.blocks_down;
    store(times_four(load(blocks[block]) + load(blocks[block + 1]) + load(blocks[beside]) +
                     load(blocks[beside + 1])),
          blocks[block]);
  });
  Vectors all_regions = zeros();
  Vectors strongest = zeros();
  input.for_each_region([&](int block) HWY_ATTR {
    const Vectors region = clamped(
        add_products(load(rows[kRegionBias.first]), blocks[block], &rows[kRegionRows.first]), 0,
        kLayerCeiling * kSumUnit - 1);
    all_regions = all_regions + quarter_of(region);
    strongest = greater_of(strongest, region);
  });

  std::array<Row, kBoardInputs> inputs;
  store(all_squares, inputs[kAllSquares]);
  store(all_regions, inputs[kAllRegions]);
  store(times_four(strongest), inputs[kStrongestRegion]);
  inputs[kTerms] = input.terms;
  Vectors sums = zeros();
  for (int kind = 0; kind < kBoardInputs; ++kind)
    sums = add_products(sums, inputs[kind], &rows[kBoardRows.first + kind * kChannels]);

  Row board;
  store(times_four(clamped(sums, 0, kLayerCeiling * kSumUnit - 1)), board);
  std::int64_t score = 0;
  for (int at = 0; at < kChannels; ++at)
    score += std::int64_t{board[at]} * rows[kScoreRow.first][at];
  return score;
}
