#pragma once

#include <bit>

#include "core/game/settings.h"
#include "core/game/turn.h"
#include "core/solver/games/word_board.h"
#include "core/solver/solvable.h"

namespace golad::solver {

struct WordPosition {
  /// `mine` is the color of the player to move. The rule treats both colors alike.
  WordBoard cells;
  Cell mover = Cell::Red;

  friend constexpr bool operator==(WordPosition, WordPosition) = default;
};

/// The Game of Life and Death for two players, with one action and one generation a turn.
class SmallGolad {
 public:
  using Position = WordPosition;
  /// The cells that an action changes: none for a pass, one for a kill and three for a birth.
  using Move = CellBits;

  /// Which setting makes this another game, if one does. A clock, the repetition rule and a round
  /// limit that ends in a draw do not: the solver leaves them aside.
  [[nodiscard]] static std::optional<std::string> objection_to(const Settings& settings);

  /// Whether a table of all that a position leads to takes a second or two at most.
  [[nodiscard]] static bool table_is_quick(const Settings& settings);
  /// Life without gray has far fewer positions than other games on its board.
  [[nodiscard]] static bool is_plain_life(const Settings& settings);

  /// Throws `BadInput` if there is an objection.
  explicit SmallGolad(const Settings& settings);

  [[nodiscard]] WordPosition position_of(const Board& board, Cell mover) const;
  /// The start, and the position after each of these turns, which are legal and of the kind `Play`.
  [[nodiscard]] std::vector<WordPosition> history(WordPosition start,
                                                  std::span<const Turn> turns) const;
  [[nodiscard]] std::size_t count_mirrored_starts() const;
  /// The key of every mirrored start, so most of them several times, in rising order.
  [[nodiscard]] Keys mirrored_starts() const;

  [[nodiscard]] std::string name() const;
  /// "AA../..BB red".
  [[nodiscard]] std::string text(WordPosition position) const;
  [[nodiscard]] std::string text(WordPosition position, Move move) const;

  [[nodiscard]] static Ending ending(WordPosition position) {
    const bool other_is_out = position.cells.only_theirs() == 0;
    if (position.cells.only_mine() != 0) return other_is_out ? Ending::Won : Ending::None;
    return other_is_out ? Ending::Drawn : Ending::Lost;
  }

  template <class Visit>
  void for_each_move(WordPosition position, Visit visit) const {
    // The lists are kept from call to call, and taken out meanwhile in case `visit` comes back
    // here.
    thread_local PlayedMoves spare;
    PlayedMoves played = std::move(spare);
    play_every_move(position.cells, played);
    for (std::size_t at = 0; at < played.moves.size(); ++at) {
      visit(played.moves[at], handed_over(played.boards[at], position.mover));
    }
    spare = std::move(played);
  }

  [[nodiscard]] Key key_of(WordPosition position) const {
    return symmetries_.least_image(position.cells);
  }
  [[nodiscard]] static WordPosition position_at(Key key) {
    return {{static_cast<CellBits>(key >> 32), static_cast<CellBits>(key)}};
  }

  /// Above all, a player with few cells has few moves, and so is quickly proved lost or harmless.
  [[nodiscard]] static int promise(Key key) {
    const WordBoard cells = position_at(key).cells;
    return 4 * std::popcount(cells.only_mine()) - std::popcount(cells.only_theirs());
  }

 private:
  struct PlayedMoves {
    std::vector<Move> moves;
    /// The board after each move and the generation.
    std::vector<WordBoard> boards;
  };

  static WordPosition handed_over(WordBoard cells, Cell mover) {
    return {{cells.theirs, cells.mine}, mover == Cell::Red ? Cell::Blue : Cell::Red};
  }

  void play_every_move(WordBoard cells, PlayedMoves& played) const;
  [[nodiscard]] Point point_of(CellBits cells) const;
  [[nodiscard]] CellBits bit_of(Point point) const;

  Size size_;
  Automaton automaton_;
  bool passing_;
  WordStepper stepper_;
  Symmetries symmetries_;
};

struct TypedPosition {
  Board board;
  Cell mover = Cell::Red;
};

/// "AA../..BB blue", as `SmallGolad::text` writes it. Throws `BadInput`.
[[nodiscard]] TypedPosition parse_position(std::string_view text);

extern template class GameOf<SmallGolad>;

}  // namespace golad::solver
