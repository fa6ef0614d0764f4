#pragma once

#include <optional>

#include "core/film/options.h"
#include "core/game/standing.h"
#include "core/picture/picture.h"
#include "core/universe/generation.h"

namespace golad {

// A caption lies below the board. Only one with scores has the bar and the second line.
//
//   ████████████████████▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒
//   Generation 231            Turn 7 of 24
//   █ 21,304                      ▒ 19,877

/// Behind the caption, and around the board.
inline constexpr Color kFilmBackground{9, 11, 15};
inline constexpr Color kCaptionText{236, 239, 244};

/// What a caption tells.
struct Caption {
  struct GameState {
    /// The turns that have begun, and all of the game's.
    std::size_t turn = 0;
    std::size_t turns = 0;
    std::optional<Result> result{};
    /// Shown beside the cells when they are counted.
    std::array<std::int64_t, kMaxColors> komi{};
  };

  Generation generation;
  Population population;
  int colors = 1;
  std::optional<GameState> game{};
};

/// `text_height` is that of a line, in pixels.
[[nodiscard]] std::int64_t caption_height(double text_height, bool has_scores);
/// `area` is of that height.
void draw_caption(Picture& frame, Rect area, double text_height, bool has_scores,
                  const Caption& caption, const FilmOptions& options);
/// The result in large letters, over the middle of `board`.
void draw_result_card(Picture& frame, Rect board, double text_height, const Result& result,
                      const FilmOptions& options);

}  // namespace golad
