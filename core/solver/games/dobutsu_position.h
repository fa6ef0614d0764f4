#pragma once

#include <cstdint>

namespace golad::solver::dobutsu {

//      a  b  c
//  1   0  1  2    the second player's home rank
//  2   3  4  5
//  3   6  7  8
//  4   9 10 11    the first player's
inline constexpr int kFiles = 3;
inline constexpr int kRanks = 4;
inline constexpr int kSquares = kFiles * kRanks;
// The places that are not squares.
inline constexpr int kHand = 12;
inline constexpr int kLeftOut = 13;

/// A bit for each square.
using Squares = std::uint32_t;
inline constexpr Squares kWholeBoard = (1 << kSquares) - 1;

/// The rank that player 0 or 1 heads for.
constexpr Squares far_rank(int player) { return player == 0 ? 07 : 07000; }

enum PieceKind : std::uint8_t { kLion, kGiraffe, kElephant, kChick };
inline constexpr int kKinds = 4;
/// There are two of each kind. Piece 0 is the first player's lion and piece 1 the second's.
inline constexpr int kPieces = 2 * kKinds;

constexpr PieceKind kind_of(int piece) { return static_cast<PieceKind>(piece / 2); }

/// All that can change about a piece.
///
///     bit   5       4      3..0
///          hen    owner    place
struct PieceState {
  static constexpr int kCount = 64;

  unsigned bits = 0;

  static constexpr PieceState of(int place, int owner, bool hen = false) {
    return {static_cast<unsigned>(place | owner << 4 | (hen ? 32 : 0))};
  }

  [[nodiscard]] constexpr int place() const { return static_cast<int>(bits & 15); }
  [[nodiscard]] constexpr int owner() const { return static_cast<int>(bits >> 4 & 1); }
  [[nodiscard]] constexpr bool is_hen() const { return (bits & 32) != 0; }
  /// Its square, or none if it is off the board.
  [[nodiscard]] constexpr Squares square() const { return 1U << place() & kWholeBoard; }

  friend constexpr bool operator==(PieceState, PieceState) = default;
};

struct DobutsuPosition {
  /// A byte for each piece.
  std::uint64_t states = 0;
  int mover = 0;

  constexpr PieceState operator[](int piece) const {
    return {static_cast<unsigned>(states >> 8 * piece & 0xff)};
  }

  [[nodiscard]] constexpr DobutsuPosition with(int piece, PieceState state) const {
    return {states ^ std::uint64_t{(*this)[piece].bits ^ state.bits} << 8 * piece, mover};
  }

  [[nodiscard]] constexpr DobutsuPosition with_other_mover() const { return {states, 1 - mover}; }

  /// How many pieces of a kind are in the game.
  [[nodiscard]] constexpr int count(PieceKind kind) const {
    return ((*this)[2 * kind].place() != kLeftOut ? 1 : 0) +
           ((*this)[2 * kind + 1].place() != kLeftOut ? 1 : 0);
  }

  [[nodiscard]] constexpr bool has_all_pieces() const {
    return count(kLion) + count(kGiraffe) + count(kElephant) + count(kChick) == kPieces;
  }
};

}  // namespace golad::solver::dobutsu
