#include "core/solver/games/dobutsu_index.h"

namespace golad::solver::dobutsu {
namespace {

constexpr int kMiddleFile = 1;

/// What the mover sees in `state` is this on the real board.
PieceState seen_by(int mover, bool mirrored, PieceState state) {
  if (state.place() == kLeftOut) return state;
  int place = state.place();
  if (place != kHand) {
    const int file = mirrored ? kFiles - 1 - place % kFiles : place % kFiles;
    const int rank = mover == 1 ? kRanks - 1 - place / kFiles : place / kFiles;
    place = rank * kFiles + file;
  }
  return PieceState::of(place, state.owner() ^ mover, state.is_hen());
}

}  // namespace

PositionIndex::PositionIndex(const DobutsuPosition& example) : views_(views_at(2, 0, 0)) {
  for (const PieceKind kind : kDigitsFromLast) add_pairs(kind, example.count(kind));
  for (int movers = kFiles; movers < kSquares; ++movers) {
    for (int others = 0; others < kSquares; ++others) {
      const int deciding = movers % kFiles == kMiddleFile ? others : movers;
      if (others != movers && deciding % kFiles <= kMiddleFile) add_lions(movers, others);
    }
  }
}

void PositionIndex::add_pairs(PieceKind kind, int count) {
  const int codes = kind == kChick ? kCodes : kFirstSquareCode + 2 * kFreeSquares;
  const auto square_of = [](int code) { return (code - kFirstSquareCode) / 2 % kFreeSquares; };
  Pairs& pairs = pairs_[kind];
  for (int high = 0; high < codes; ++high) {
    for (int low = 0; low <= high; ++low) {
      if ((low != 0 ? 1 : 0) + (high != 0 ? 1 : 0) != count) continue;
      if (low >= kFirstSquareCode && square_of(low) == square_of(high)) continue;
      pairs.worth[low][high] = pairs.worth[high][low] = pairs.codes.size() * keys_per_lions_;
      pairs.codes.push_back({static_cast<Code>(high), static_cast<Code>(low)});
    }
  }
  keys_per_lions_ *= pairs.codes.size();
}

void PositionIndex::add_lions(int movers, int others) {
  Lions lions{movers,
              others,
              {PieceState::of(kLeftOut, 0), PieceState::of(kHand, 0), PieceState::of(kHand, 1)}};
  int code = kFirstSquareCode;
  for (const bool hen : {false, true}) {
    for (int square = 0; square < kSquares; ++square) {
      if (square == movers || square == others) continue;
      for (const int owner : {0, 1}) lions.states[code++] = PieceState::of(square, owner, hen);
    }
  }

  const bool symmetric = movers % kFiles == kMiddleFile && others % kFiles == kMiddleFile;
  for (const int mover : {0, 1}) {
    for (const bool mirrored : {false, true}) {
      std::array<int, 2> squares{};
      squares[mover] = seen_by(mover, mirrored, PieceState::of(movers, 0)).place();
      squares[1 - mover] = seen_by(mover, mirrored, PieceState::of(others, 1)).place();
      Views& views = views_[views_at(mover, squares[0], squares[1])];
      views.symmetric = symmetric;
      View& view = symmetric && mirrored ? views.mirrored : views.first;
      view.first_key = key_count();
      for (code = 0; code < kCodes; ++code) {
        view.codes[seen_by(mover, mirrored, lions.states[code]).bits] = code;
      }
    }
  }
  lions_.push_back(lions);
}

DobutsuPosition PositionIndex::position_at(Key key) const {
  const Lions& lions = lions_[key / keys_per_lions_];
  auto digits = static_cast<std::uint32_t>(key % keys_per_lions_);
  DobutsuPosition position = DobutsuPosition().with(0, PieceState::of(lions.movers, 0));
  position = position.with(1, PieceState::of(lions.others, 1));
  for (const PieceKind kind : kDigitsFromLast) {
    const auto base = static_cast<std::uint32_t>(pairs_[kind].codes.size());
    const auto [high, low] = pairs_[kind].codes[digits % base];
    position = position.with(2 * kind, lions.states[high]).with(2 * kind + 1, lions.states[low]);
    digits /= base;
  }
  return position;
}

}  // namespace golad::solver::dobutsu
