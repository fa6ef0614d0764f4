#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace golad::solver {

enum class GameValue : std::uint8_t { Loss, Draw, Win };

/// "loss", "draw" or "win".
constexpr std::string_view name_of(GameValue value) {
  return value == GameValue::Win ? "win" : value == GameValue::Loss ? "loss" : "draw";
}

/// What a position is worth to the player to move, when the winner hurries and the loser delays.
/// The greater score is the better one.
///
///     loss in 0, loss in 1, ...      draw      ..., win in 1, win in 0
///     -32767     -32766               0             32766     32767
class Score {
 public:
  static constexpr int kMostPlies = 16383;

  /// A draw.
  constexpr Score() = default;
  static constexpr Score win_in(int plies) { return from_bits(kTop - plies); }
  static constexpr Score loss_in(int plies) { return from_bits(plies - kTop); }
  static constexpr Score from_bits(int bits) {
    Score score;
    score.bits_ = static_cast<std::int16_t>(bits);
    return score;
  }

  [[nodiscard]] constexpr std::int16_t bits() const { return bits_; }
  [[nodiscard]] constexpr GameValue value() const {
    return bits_ > 0 ? GameValue::Win : bits_ < 0 ? GameValue::Loss : GameValue::Draw;
  }
  [[nodiscard]] constexpr bool is_draw() const { return bits_ == 0; }
  /// Turns of either player until the game ends. Not for a draw.
  [[nodiscard]] constexpr int plies() const { return kTop - (bits_ < 0 ? -bits_ : bits_); }

  /// The score of a move that leads to a position with this one.
  [[nodiscard]] constexpr Score of_move_here() const {
    return from_bits(-bits_ + static_cast<int>(bits_ > 0) - static_cast<int>(bits_ < 0));
  }

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0.
  friend constexpr auto operator<=>(Score, Score) = default;

 private:
  static constexpr int kTop = 32767;

  std::int16_t bits_ = 0;
};

/// No move is as bad as this, so a search for the best one starts from it.
inline constexpr Score kNoMove = Score::loss_in(0);

/// "3 plies". Not for a draw.
[[nodiscard]] inline std::string plies_text(Score score) {
  return std::to_string(score.plies()) + (score.plies() == 1 ? " ply" : " plies");
}

/// "win in 3 plies", "draw".
[[nodiscard]] inline std::string to_string(Score score) {
  const std::string value(name_of(score.value()));
  return score.is_draw() ? value : value + " in " + plies_text(score);
}

}  // namespace golad::solver
