#include "core/film/frame_layout.h"

#include <algorithm>
#include <cmath>

#include "core/base/arithmetic.h"
#include "core/film/lettering.h"
#include "core/picture/layout.h"
#include "core/picture/shrink.h"

namespace golad {
namespace {

// In pixels.
constexpr std::int64_t kUsualGifSide = 800;
constexpr std::int64_t kLongestUsualSide = 1280;
constexpr Size kSmallestUsualVideo{720, 720};
constexpr std::int64_t kNarrowestCaption = 320;
constexpr std::int64_t kShortestVideoSide = 16;
constexpr std::int64_t kSmallestCellInGrid = 6;

/// A board that fills less of its room at a whole scale is shrunk to fit from the next larger one.
constexpr double kLeastShareOfRoom = 0.85;

double text_height_for(std::int64_t side) {
  constexpr double kSmallestText = 14;
  constexpr double kTextsInSide = 32;
  return std::max(kSmallestText, std::round(static_cast<double>(side) / kTextsInSide));
}

/// Of whichever side has less to spare.
double share_filled(Size size, Size room) {
  return std::max(ratio(size.width, room.width), ratio(size.height, room.height));
}

}  // namespace

FrameLayout::FrameLayout(const FilmSubject& subject, const FilmOptions& options, FilmFormat format)
    : subject_(subject), options_(options) {
  const Size board =
      options.pixels ? fit_board_to_frame(*options.pixels) : fit_frame_to_board(format);
  const std::int64_t height = height_of_caption();
  board_ = Rect::at({(frame_.width - board.width) / 2, (frame_.height - board.height - height) / 2},
                    board);
  const std::int64_t width = std::min<std::int64_t>(
      frame_.width,
      std::max<std::int64_t>({board.width, kNarrowestCaption, std::llround(20 * text_height_)}));
  caption_ = {(frame_.width - width) / 2, board_.bottom(), width, height};
}

Size FrameLayout::size_at(Scale scale) const {
  const Size blocks{ceil_div(subject_.cells.width, scale.block),
                    ceil_div(subject_.cells.height, scale.block)};
  return laid_out_size(blocks, scale.factor, subject_.automaton.rule);
}

Scale FrameLayout::largest_scale_within(Size room) const {
  const auto fits = [&](Scale scale) { return share_filled(size_at(scale), room) <= 1; };
  Scale scale{block_to_fit(subject_.cells, std::max(room.width, room.height))};
  while (!fits(scale)) scale.block *= 2;
  while (scale.block == 1 && fits({1, scale.factor + 1})) ++scale.factor;
  return scale;
}

Size FrameLayout::fit_frame_to_board(FilmFormat format) {
  const bool is_video = format != FilmFormat::Gif;
  scale_ = scale_to_fit(subject_.cells, subject_.automaton.rule,
                        is_video ? kLongestUsualSide : kUsualGifSide, kLongestUsualSide);
  if (is_video)
    scale_.factor = std::max(scale_.factor, largest_scale_within(kSmallestUsualVideo).factor);
  const Size board = size_at(scale_);
  frame_.width = std::max(board.width, options_.caption ? kNarrowestCaption : 0);
  text_height_ = text_height_for(frame_.width);
  frame_.height = board.height + height_of_caption();
  if (is_video) {
    frame_ = {round_up(std::max(frame_.width, kShortestVideoSide), 2),
              round_up(std::max(frame_.height, kShortestVideoSide), 2)};
  }
  return board;
}

Size FrameLayout::fit_board_to_frame(Size frame) {
  frame_ = frame;
  text_height_ = text_height_for(std::min(frame.width, frame.height));
  const Size room{frame.width, frame.height - height_of_caption()};
  scale_ = largest_scale_within(room);
  if (share_filled(size_at(scale_), room) >= kLeastShareOfRoom) return size_at(scale_);
  scale_ = scale_.block > 1 ? Scale{scale_.block / 2, 1} : Scale{1, scale_.factor + 1};
  const Size large = size_at(scale_);
  const auto fitted = [excess = share_filled(large, room)](std::int64_t side) {
    return std::max<std::int64_t>(1, std::llround(static_cast<double>(side) / excess));
  };
  return {fitted(large.width), fitted(large.height)};
}

std::int64_t FrameLayout::height_of_caption() const {
  return options_.caption ? caption_height(text_height_, subject_.has_scores) : 0;
}

bool FrameLayout::has_large_cells() const {
  return scale_.factor >= kSmallestCellInGrid && size_at(scale_) == board_.size();
}

Color FrameLayout::grid_color(Kinds kinds) const {
  return blended(color_of(Cell::Dead, kinds, options_.palette), {128, 136, 156}, 0.2);
}

void FrameLayout::draw_grid(Picture& board, Color color) const {
  const std::int64_t cell = scale_.factor;
  const std::int64_t line = 1 + cell / 48;
  for (std::int64_t x = cell - line; x < board.size.width; x += cell)
    fill_rect(board, {x, 0, line, board.size.height}, color);
  for (std::int64_t y = cell - line; y < board.size.height; y += cell)
    fill_rect(board, {0, y, board.size.width, line}, color);
}

Picture FrameLayout::draw(FilmScene scene) const {
  const Automaton& automaton = subject_.automaton;
  Picture board = laid_out(std::move(scene.blocks), scale_.factor, automaton, options_.palette);
  if (board.size != board_.size()) board = shrunk(board, board_.size());
  // Hexagons come with lines between them.
  if (options_.grid && has_large_cells() && automaton.rule.neighborhood != Neighborhood::Hexagonal)
    draw_grid(board, grid_color(scene.kinds));
  if (board.size == frame_) return board;

  Picture frame{frame_, std::vector(frame_.area(), kFilmBackground)};
  for (std::int64_t y = 0; y < board_.height; ++y)
    std::copy_n(board.row(y), board_.width, frame.row(board_.y + y) + board_.x);
  if (!scene.caption) return frame;
  draw_caption(frame, caption_, text_height_, subject_.has_scores, *scene.caption, options_);
  // On a small board, the card would hide the cells that decided the game.
  if (const auto& game = scene.caption->game; game && game->result && !has_large_cells())
    draw_result_card(frame, board_, text_height_, *game->result, options_);
  return frame;
}

std::vector<Color> FrameLayout::main_colors(Kinds kinds) const {
  std::vector colors = kinds.legend != nullptr
                           ? kinds.legend->colors
                           : std::vector(options_.palette.begin(), options_.palette.end());
  colors.insert(colors.end(), {kFilmBackground, kCaptionText, grid_color(kinds)});
  return colors;
}

}  // namespace golad
