#pragma once

#include <bit>
#include <string_view>

#include "core/solver/games/dobutsu_index.h"
#include "core/solver/solvable.h"

namespace golad::solver {
namespace dobutsu {

/// Twelve Janggi has other names for the pieces, and allows no drop on the far rank.
enum class Variant : std::uint8_t { Dobutsu, TwelveJanggi };

/// Where a piece can step, drawn with forwards at the top.
constexpr std::string_view steps_of(PieceKind kind, bool hen) {
  constexpr std::array kSteps{"xxx x.x xxx", ".x. x.x .x.", "x.x ... x.x", ".x. ... ..."};
  return hen ? "xxx x.x .x." : kSteps[kind];
}

constexpr Squares reach_of(PieceKind kind, PieceState state) {
  Squares reach = 0;
  for (int square = 0; square < kSquares && state.place() < kSquares; ++square) {
    const int right = square % kFiles - state.place() % kFiles;
    const int back = (square / kFiles - state.place() / kFiles) * (state.owner() == 0 ? 1 : -1);
    if (right < -1 || right > 1 || back < -1 || back > 1) continue;
    if (steps_of(kind, state.is_hen())[(back + 1) * 4 + right + 1] == 'x') reach |= 1 << square;
  }
  return reach;
}

/// A piece's reach by its kind and state, 16 bits higher if it is the second player's.
inline constexpr auto kReach = [] {
  std::array<std::array<Squares, PieceState::kCount>, kKinds> reach{};
  for (int kind = 0; kind < kKinds; ++kind) {
    for (PieceState state; state.bits < PieceState::kCount; ++state.bits) {
      reach[kind][state.bits] = reach_of(static_cast<PieceKind>(kind), state) << 16 * state.owner();
    }
  }
  return reach;
}();

/// Throws `BadInput` unless `text` is like "gle/.c./.C./ELG - first": the ranks from the top, then
/// if wanted the pieces in hand and the player to move. Pieces that it lacks are left out.
[[nodiscard]] DobutsuPosition parse_position(std::string_view text, Variant variant);
[[nodiscard]] DobutsuPosition start_position();
/// The board with its files, ranks and hands, on several lines.
[[nodiscard]] std::string picture(const DobutsuPosition& position, Variant variant);
/// "L lion, G giraffe, ...".
[[nodiscard]] std::string legend(Variant variant);
/// What is left of a move's text without all that may be omitted: "b3b2", or "c*a2" for a drop.
[[nodiscard]] std::string essence_of_move(std::string_view text);

/// Dobutsu Shogi and Twelve Janggi, with the pieces of a given position.
class Rules {
 public:
  using Position = DobutsuPosition;

  struct Move {
    int piece;
    int to;
  };

  Rules(Variant variant, const DobutsuPosition& example) : variant_(variant), index_(example) {}

  [[nodiscard]] std::string name() const;
  [[nodiscard]] std::string text(const DobutsuPosition& position) const;
  [[nodiscard]] std::string text(const DobutsuPosition& position, Move move) const;

  [[nodiscard]] Key key_count() const { return index_.key_count(); }
  [[nodiscard]] Key key_of(const DobutsuPosition& position) const {
    return index_.key_of(position);
  }
  [[nodiscard]] DobutsuPosition position_at(Key key) const { return index_.position_at(key); }

  [[nodiscard]] static Ending ending(const DobutsuPosition& position) {
    const int mover = position.mover;
    const Squares own_lion = position[mover].square();
    const Squares other_lion = position[1 - mover].square();
    if (own_lion == 0) return Ending::Lost;
    if ((own_lion & far_rank(mover)) != 0) return Ending::Won;
    Squares reach = 0;
    for (int piece = 0; piece < kPieces; ++piece) {
      reach |= kReach[kind_of(piece)][position[piece].bits];
    }
    if ((reach >> 16 * mover & other_lion) != 0) return Ending::WinsNext;
    return (other_lion & far_rank(1 - mover)) != 0 ? Ending::Lost : Ending::None;
  }

  template <class Visit>
  void for_each_move(const DobutsuPosition& position, Visit visit) const {
    const int mover = position.mover;
    const Layout layout(position);
    const DobutsuPosition turned = position.with_other_mover();
    for (unsigned pieces = layout.distinct[mover]; pieces != 0; pieces &= pieces - 1) {
      const int piece = std::countr_zero(pieces);
      const PieceState state = position[piece];
      const bool drops = state.place() == kHand;
      const Squares promoting = kind_of(piece) == kChick && !drops ? far_rank(mover) : 0;
      Squares targets =
          drops ? layout.empty() & drop_zone(mover) : reach(piece, state) & ~layout.occupied[mover];
      for (; targets != 0; targets &= targets - 1) {
        const int to = std::countr_zero(targets);
        const bool hen = state.is_hen() || (promoting >> to & 1) != 0;
        DobutsuPosition next = turned.with(piece, PieceState::of(to, mover, hen));
        if (layout.piece_on[to] >= 0)
          next = next.with(layout.piece_on[to], PieceState::of(kHand, mover));
        visit(Move{piece, to}, next);
      }
    }
  }

  template <class Visit>
  void for_each_predecessor(const DobutsuPosition& position, Visit visit) const {
    const DobutsuPosition turned = position.with_other_mover();
    const int mover = turned.mover;
    const Layout layout(position);
    const unsigned in_hand = layout.distinct[mover] & layout.in_hand;
    for (unsigned pieces = layout.distinct[mover] & ~in_hand; pieces != 0; pieces &= pieces - 1) {
      const int piece = std::countr_zero(pieces);
      const PieceState state = position[piece];
      if (kind_of(piece) != kLion && !state.is_hen() && (state.square() & drop_zone(mover)) != 0) {
        visit(turned.with(piece, PieceState::of(kHand, mover)));
      }
      const auto step_back = [&](bool was_hen) {
        // A piece came from where the other player's would go.
        Squares origins = reach(piece, PieceState::of(state.place(), 1 - mover, was_hen));
        for (origins &= layout.empty(); origins != 0; origins &= origins - 1) {
          const PieceState origin = PieceState::of(std::countr_zero(origins), mover, was_hen);
          for_each_victim(turned.with(piece, origin), in_hand, state.place(), visit);
        }
      };
      const bool promotes = kind_of(piece) == kChick && (state.square() & far_rank(mover)) != 0;
      if (state.is_hen()) step_back(true);
      if (state.is_hen() == promotes) step_back(false);
    }
  }

 private:
  /// A position sorted by square and by player.
  struct Layout {
    std::array<Squares, 2> occupied{};
    /// A bit for each piece of a player, but only one for two of a kind in hand.
    std::array<unsigned, 2> distinct{};
    unsigned in_hand = 0;
    /// The piece on each place, or -1.
    std::array<std::int8_t, 16> piece_on;

    explicit Layout(const DobutsuPosition& position) {
      piece_on.fill(-1);
      for (int piece = 0; piece < kPieces; ++piece) {
        const PieceState state = position[piece];
        const bool twin = piece % 2 == 1 && state == position[piece - 1];
        occupied[state.owner()] |= state.square();
        distinct[state.owner()] |= (twin || state.place() == kLeftOut ? 0 : 1) << piece;
        in_hand |= (state.place() == kHand ? 1 : 0) << piece;
        piece_on[state.place()] = static_cast<std::int8_t>(piece);
      }
    }

    [[nodiscard]] Squares empty() const { return kWholeBoard & ~(occupied[0] | occupied[1]); }
  };

  static Squares reach(int piece, PieceState state) {
    return kReach[kind_of(piece)][state.bits] >> 16 * state.owner();
  }

  /// Visits `before` as it is, and with each of the pieces `in_hand` not yet taken on `square`.
  template <class Visit>
  static void for_each_victim(const DobutsuPosition& before, unsigned in_hand, int square,
                              Visit& visit) {
    visit(before);
    for (; in_hand != 0; in_hand &= in_hand - 1) {
      const int victim = std::countr_zero(in_hand);
      visit(before.with(victim, PieceState::of(square, 1 - before.mover)));
      if (kind_of(victim) != kChick) continue;
      visit(before.with(victim, PieceState::of(square, 1 - before.mover, true)));
    }
  }

  [[nodiscard]] Squares drop_zone(int player) const {
    return variant_ == Variant::TwelveJanggi ? kWholeBoard & ~far_rank(player) : kWholeBoard;
  }

  Variant variant_;
  PositionIndex index_;
};

}  // namespace dobutsu

extern template class GameOf<dobutsu::Rules>;

}  // namespace golad::solver
