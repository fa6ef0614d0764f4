#include "viewer/compare/panels/compare_screen.h"

#include <algorithm>

#include "core/io/text.h"
#include "viewer/compare/panels/picture_surface.h"
#include "viewer/compare/panels/speed_plot.h"
#include "viewer/ui/panels/theme.h"

namespace golad::viewer {
namespace {

// In pixels.
constexpr Size kSlideSize{1600, 900};
constexpr double kSlideMargin = 56;
constexpr double kSlideText = 24;
constexpr double kSlideLinePitch = 1.25 * kSlideText;
constexpr double kSlideReasonsLeft = 1080;
/// A longer legend makes the slide taller.
constexpr std::size_t kSlideLegendLines = 2;
constexpr double kSlidePlotBottom = 770;

/// Wraps `text` at the slide's right margin, and gives where it ends.
double draw_wrapped(PictureSurface& surface, Vec corner, std::string_view text, ImU32 color) {
  const double pitch = 1.25 * surface.text_height();
  Vec at = corner;
  for (const std::string_view word : split(text)) {
    const double width = surface.text_width(word);
    if (at.x > corner.x && at.x + width > kSlideSize.width - kSlideMargin)
      at = {corner.x, at.y + pitch};
    surface.text(at, word, color);
    at.x += width + surface.text_width(" ");
  }
  return at.y + pitch;
}

void draw_slide_reasons(PictureSurface& surface, const Verdict& verdict, double y) {
  constexpr double kSmallText = 22;
  for (const auto& [name, text] : verdict.reasons) {
    surface.set_font(Font::Strong, kSmallText);
    y = draw_wrapped(surface, {kSlideReasonsLeft, y}, name, kAccentText);
    surface.set_font(Font::Regular, kSmallText);
    y = draw_wrapped(surface, {kSlideReasonsLeft, y}, text, kText) + kSmallText / 2;
  }
}

void draw_slide_legend(PictureSurface& surface, const SpeedLines& chart) {
  double y = kSlidePlotBottom + kSlideText;
  for (const SpeedLine& line : chart.in_legend()) {
    surface.dot({kSlideMargin + kSlideText / 3, y + kSlideText / 2}, kSlideText / 3,
                to_imgui(line.color));
    surface.text({kSlideMargin + kSlideText, y}, line.legend(), kText);
    y += kSlideLinePitch;
  }
}

}  // namespace

Picture draw_slide(const CompareSlide& slide) {
  const std::size_t more_lines =
      std::max(slide.chart.in_legend().size(), kSlideLegendLines) - kSlideLegendLines;
  const auto more_height =
      static_cast<std::int64_t>(kSlideLinePitch * static_cast<double>(more_lines));
  PictureSurface surface({kSlideSize.width, kSlideSize.height + more_height}, kBackdrop);
  surface.set_font(Font::Strong, 42);
  const double top =
      kSlideText + draw_wrapped(surface, {kSlideMargin, kSlideMargin - 12},
                                slide.verdict ? slide.verdict->headline : "CPU against GPU", kText);
  const bool has_reasons = slide.verdict && !slide.verdict->reasons.empty();
  if (has_reasons) draw_slide_reasons(surface, *slide.verdict, top);
  surface.set_font(Font::Regular, kSlideText);
  surface.text({kSlideMargin, top}, kSpeedLinesTitle, kFaintText);
  draw_speed_plot(
      surface, slide.chart, {kSlideMargin, top + 2 * kSlideText},
      {(has_reasons ? kSlideReasonsLeft : kSlideSize.width) - kSlideMargin, kSlidePlotBottom});
  draw_slide_legend(surface, slide.chart);
  return surface.take();
}

}  // namespace golad::viewer
