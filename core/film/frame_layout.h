#pragma once

#include <vector>

#include "core/film/caption.h"
#include "core/rules/rule.h"

namespace golad {

/// What is the same in all frames of a film.
struct FilmSubject {
  Size cells;
  Automaton automaton;
  /// Whether the caption has a count for each color.
  bool has_scores = false;
};

/// What one frame shows.
struct FilmScene {
  /// A pixel for each block of cells.
  Picture blocks;
  Kinds kinds;
  std::optional<Caption> caption{};
};

/// Where the board and the caption lie in a film's frames, and at which scale.
class FrameLayout {
 public:
  /// It keeps a reference to `options`.
  FrameLayout(const FilmSubject& subject, const FilmOptions& options, FilmFormat format);

  [[nodiscard]] Size size() const { return frame_; }
  /// Cells to a side of each pixel in a scene's `blocks`.
  [[nodiscard]] std::int64_t block() const { return scale_.block; }

  [[nodiscard]] Picture draw(FilmScene scene) const;
  /// Those that a GIF should keep exactly.
  [[nodiscard]] std::vector<Color> main_colors(Kinds kinds) const;

 private:
  [[nodiscard]] Size size_at(Scale scale) const;
  [[nodiscard]] Scale largest_scale_within(Size room) const;
  /// Each chooses the scale, the frame and the text's height, and gives the board's size.
  Size fit_frame_to_board(FilmFormat format);
  Size fit_board_to_frame(Size frame);
  [[nodiscard]] std::int64_t height_of_caption() const;
  [[nodiscard]] bool has_large_cells() const;
  [[nodiscard]] Color grid_color(Kinds kinds) const;
  void draw_grid(Picture& board, Color color) const;

  FilmSubject subject_;
  const FilmOptions& options_;
  Scale scale_;
  Size frame_;
  double text_height_ = 0;
  Rect board_;
  Rect caption_;
};

}  // namespace golad
