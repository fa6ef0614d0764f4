#include "core/film/caption.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/film/lettering.h"
#include "core/io/text.h"

namespace golad {
namespace {

// In heights of a line of text.
constexpr double kShareBarHeight = 0.25;
constexpr double kCaptionLinePitch = 1.3;
constexpr double kCaptionMargin = 0.25;
constexpr double kCaptionIndent = 0.6;
constexpr double kSwatchSide = 0.6;
constexpr double kRoomForSwatch = 0.9;

struct CaptionItem {
  std::string text;
  Color color = kCaptionText;
  std::optional<Color> swatch{};
};

CaptionItem result_item(const Result& result, const FilmOptions& options) {
  return {headline(result),
          result.winner ? options.palette[index_of(*result.winner)] : kCaptionText};
}

std::vector<CaptionItem> heading_items(const Caption& caption, const FilmOptions& options) {
  const CaptionItem generation{"Generation " + with_commas(caption.generation)};
  if (!caption.game) return {generation, {"Population " + with_commas(caption.population.total())}};
  if (caption.game->result) return {generation, result_item(*caption.game->result, options)};
  return {generation,
          {"Turn " + with_commas(caption.game->turn) + " of " + with_commas(caption.game->turns)}};
}

std::vector<CaptionItem> score_items(const Caption& caption, const Palette& palette) {
  std::vector<CaptionItem> items;
  for (int player = 0; player < caption.colors; ++player) {
    const Cell color = player_color(player);
    const std::int64_t komi = caption.game ? caption.game->komi[player] : 0;
    items.push_back(
        {with_commas(caption.population[color]) + (komi > 0 ? " + " + with_commas(komi) : ""),
         kCaptionText, palette[index_of(color)]});
  }
  return items;
}

/// Spreads the items from one end of `area` to the other, in smaller letters if they need them.
void draw_items(Picture& frame, Rect area, double middle, double text_height,
                std::span<const CaptionItem> items) {
  const auto width_in_heights = [](const CaptionItem& item) {
    return Lettering(1).width_of(item.text) + (item.swatch ? kRoomForSwatch : 0);
  };
  double used = 0;
  for (const CaptionItem& item : items) used += width_in_heights(item);
  const double indent = kCaptionIndent * text_height;
  const double room = static_cast<double>(area.width) - 2 * indent;
  const auto gaps = static_cast<double>(std::max<std::size_t>(items.size() - 1, 1));
  const double height = std::min(text_height, room / (used + gaps * kCaptionIndent));
  double left = static_cast<double>(area.x) + indent;
  for (const CaptionItem& item : items) {
    if (item.swatch) {
      const std::int64_t side = std::llround(kSwatchSide * height);
      fill_rect(
          frame,
          {std::llround(left), std::llround(middle + kSwatchSide * height / 2) - side, side, side},
          *item.swatch);
    }
    Lettering(height).write(frame, left + (item.swatch ? kRoomForSwatch * height : 0), middle,
                            item.text, item.color);
    left += height * width_in_heights(item) + (room - height * used) / gaps;
  }
}

void draw_share_bar(Picture& frame, Rect bar, const Caption& caption, const Palette& palette) {
  double all = 0;
  for (int player = 0; player < caption.colors; ++player)
    all += caption.population[player_color(player)].roughly();
  double so_far = 0;
  const auto edge = [&] { return std::llround(so_far / all * static_cast<double>(bar.width)); };
  for (int player = 0; player < caption.colors && all > 0; ++player) {
    const std::int64_t left = edge();
    so_far += caption.population[player_color(player)].roughly();
    fill_rect(frame, {bar.x + left, bar.y, edge() - left, bar.height},
              palette[index_of(player_color(player))]);
  }
}

}  // namespace

std::int64_t caption_height(double text_height, bool has_scores) {
  const double scores = has_scores ? 2 * kShareBarHeight + kCaptionLinePitch : 0;
  return std::llround(text_height * (2 * kCaptionMargin + kCaptionLinePitch + scores));
}

void draw_caption(Picture& frame, Rect area, double text_height, bool has_scores,
                  const Caption& caption, const FilmOptions& options) {
  double middle =
      static_cast<double>(area.bottom()) - text_height * (kCaptionMargin + kCaptionLinePitch / 2);
  if (has_scores) {
    // A gap as high as the bar parts it from the board, which has the same colors.
    const std::int64_t bar = std::llround(kShareBarHeight * text_height);
    draw_share_bar(frame, {area.x, area.y + bar, area.width, bar}, caption, options.palette);
    draw_items(frame, area, middle, text_height, score_items(caption, options.palette));
    middle -= kCaptionLinePitch * text_height;
  }
  draw_items(frame, area, middle, text_height, heading_items(caption, options));
}

void draw_result_card(Picture& frame, Rect board, double text_height, const Result& result,
                      const FilmOptions& options) {
  const CaptionItem item = result_item(result, options);
  const double height = 2.4 * text_height;
  const Lettering lettering(height);
  const double width = lettering.width_of(item.text);
  const Size card{std::llround(width + height), std::llround(1.4 * height)};
  if (card.width > board.width || 3 * card.height > board.height) return;
  const Point center = board.center();
  fill_rect(frame, Rect::at(center - card.center(), card), kFilmBackground);
  lettering.write(frame, static_cast<double>(center.x) - width / 2, static_cast<double>(center.y),
                  item.text, item.color);
}

}  // namespace golad
