#pragma once

#include <algorithm>
#include <array>

#include "core/solver/games/dobutsu_position.h"
#include "core/solver/graph.h"

namespace golad::solver::dobutsu {

/// Numbers positions with a few small look-ups. The board is turned so that the mover sits at the
/// bottom, and mirrored so that the lions lean left. A key then has four digits:
///
///     lions (54 ways)    chicks (803)    giraffes (223)    elephants (223)
///
/// Each of the last three names a pair of states on the ten squares that the lions leave. Nothing
/// keeps two kinds off one square, so most keys are no position: that costs a few bits each, and
/// is much quicker than an exact count.
class PositionIndex {
 public:
  /// The index is for positions with the same pieces as this one.
  explicit PositionIndex(const DobutsuPosition& example);

  [[nodiscard]] Key key_count() const { return lions_.size() * keys_per_lions_; }

  /// Both lions must be on the board, and the mover's not on the far rank.
  [[nodiscard]] Key key_of(const DobutsuPosition& position) const {
    const Views& views = views_[views_at(position.mover, position[0].place(), position[1].place())];
    const Key key = key_in(views.first, position);
    return views.symmetric ? std::min(key, key_in(views.mirrored, position)) : key;
  }

  /// The position of a key, with the first player to move.
  [[nodiscard]] DobutsuPosition position_at(Key key) const;

 private:
  /// A piece's state as a small number: left out, in either hand, then each free square with either
  /// owner, and the same again for a hen.
  using Code = std::uint8_t;
  static constexpr int kFreeSquares = kSquares - 2;
  static constexpr int kFirstSquareCode = 3;
  static constexpr int kCodes = kFirstSquareCode + 4 * kFreeSquares;

  /// One way to look at a board with given lions.
  struct View {
    Key first_key = 0;
    std::array<Code, PieceState::kCount> codes{};
  };

  struct Views {
    View first;
    /// Both lions are on the middle file, so the other pieces decide which way round is least.
    bool symmetric = false;
    View mirrored;
  };

  /// The ways to have the pieces of one kind.
  struct Pairs {
    std::vector<std::array<Code, 2>> codes;
    /// What the pair adds to a key.
    std::array<std::array<std::uint32_t, kCodes>, kCodes> worth{};
  };

  struct Lions {
    int movers;
    int others;
    std::array<PieceState, kCodes> states;
  };

  static constexpr std::array kDigitsFromLast{kElephant, kGiraffe, kChick};

  static constexpr int views_at(int mover, int first_lion, int second_lion) {
    return (mover * kSquares + first_lion) * kSquares + second_lion;
  }

  [[nodiscard]] Key key_in(const View& view, const DobutsuPosition& position) const {
    Key key = view.first_key;
    for (const PieceKind kind : kDigitsFromLast) {
      key +=
          pairs_[kind]
              .worth[view.codes[position[2 * kind].bits]][view.codes[position[2 * kind + 1].bits]];
    }
    return key;
  }

  void add_pairs(PieceKind kind, int count);
  void add_lions(int movers, int others);

  std::vector<Pairs> pairs_{kKinds};
  std::uint32_t keys_per_lions_ = 1;
  std::vector<Lions> lions_;
  std::vector<Views> views_;
};

}  // namespace golad::solver::dobutsu
