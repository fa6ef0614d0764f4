#include "viewer/compare/panels/speed_plot.h"

#include <fmt/core.h>
#include <algorithm>
#include <cmath>

#include "core/io/text.h"
#include "viewer/ui/panels/theme.h"

namespace golad::viewer {
namespace {

/// The exponents at the two ends of an axis.
struct PlotAxis {
  int low = std::numeric_limits<int>::max();
  int high = std::numeric_limits<int>::min();

  void include(double exponent) {
    low = std::min(low, static_cast<int>(std::floor(exponent)));
    high = std::max({high, low + 1, static_cast<int>(std::ceil(exponent))});
  }
  [[nodiscard]] double share(double exponent) const { return (exponent - low) / (high - low); }
  /// Every how many exponents there is room for a label of this length.
  [[nodiscard]] int stride(double label, double axis) const {
    return static_cast<int>(std::ceil(label * (high - low) / std::max(axis, label)));
  }
};

class SpeedPlot {
 public:
  SpeedPlot(ChartSurface& surface, const SpeedLines& chart, Vec first, Vec last)
      : surface_(surface), chart_(chart), unit_(surface.text_height()) {
    // Most runs come this far, so the first marks need not move.
    constexpr int kUsualLastExponent = 10;
    sides_.high = kUsualLastExponent;
    for (const SpeedLine& line : chart.lines) {
      for (const auto [side, speed] : line.marks) {
        sides_.include(std::log2(side));
        speeds_.include(std::log10(speed));
      }
    }
    first_ = first + Vec{surface.text_width(large_number(1e8)) + unit_, unit_ / 2};
    last_ = last - Vec{surface.text_width(side_label(sides_.high)) / 2, 1.4 * unit_};
  }

  void draw() {
    draw_speed_axis();
    draw_side_axis();
    if (chart_.crossover_side) draw_crossover(x_of(std::log2(*chart_.crossover_side)));
    for (const SpeedLine& line : chart_.lines) draw_line(line);
  }

 private:
  static std::string side_label(int exponent) {
    return fmt::format("{:.0f}²", std::exp2(exponent));
  }
  [[nodiscard]] double x_of(double exponent) const {
    return std::lerp(first_.x, last_.x, sides_.share(exponent));
  }
  [[nodiscard]] double y_of(double exponent) const {
    return std::lerp(last_.y, first_.y, speeds_.share(exponent));
  }

  void draw_speed_axis() {
    const int stride = speeds_.stride(1.2 * unit_, last_.y - first_.y);
    for (int exponent = speeds_.high; exponent >= speeds_.low; exponent -= stride) {
      const double y = y_of(exponent);
      const std::string name = surface_.worded(large_number(std::pow(10.0, exponent)));
      surface_.line({first_.x, y}, {last_.x, y}, 1, kOutline);
      surface_.text({first_.x - surface_.text_width(name) - unit_ / 2, y - unit_ / 2}, name,
                    kFaintText);
    }
  }

  void draw_side_axis() {
    const int stride =
        sides_.stride(surface_.text_width(side_label(sides_.high)) + unit_ / 2, last_.x - first_.x);
    for (int exponent = sides_.high; exponent >= sides_.low; exponent -= stride) {
      const double x = x_of(exponent);
      const std::string name = side_label(exponent);
      surface_.line({x, last_.y}, {x, last_.y + unit_ / 4}, 1, kOutline);
      surface_.text({x - surface_.text_width(name) / 2, last_.y + 0.35 * unit_}, name, kFaintText);
    }
  }

  void draw_crossover(double x) {
    const std::string words = surface_.worded("The GPU overtakes");
    const double width = surface_.text_width(words);
    const double left =
        x + unit_ + width < last_.x ? x + unit_ / 3 : std::max(first_.x, x - unit_ / 3 - width);
    surface_.line({x, first_.y}, {x, last_.y}, 1, kAccentText);
    surface_.text({left, last_.y - 1.2 * unit_}, words, kAccentText);
  }

  void draw_line(const SpeedLine& line) {
    std::optional<Vec> before;
    for (const auto [side, speed] : line.marks) {
      const Vec at{x_of(std::log2(side)), y_of(std::log10(speed))};
      if (before) surface_.line(*before, at, unit_ / 6, to_imgui(line.color));
      surface_.dot(at, unit_ / 4, to_imgui(line.color));
      before = at;
    }
  }

  ChartSurface& surface_;
  const SpeedLines& chart_;
  /// All lengths follow the height of the text.
  double unit_;
  PlotAxis sides_;
  PlotAxis speeds_;
  // The corners of the room between the axes.
  Vec first_;
  Vec last_;
};

}  // namespace

void draw_speed_plot(ChartSurface& surface, const SpeedLines& chart, Vec first, Vec last) {
  if (!chart.lines.empty()) SpeedPlot(surface, chart, first, last).draw();
}

}  // namespace golad::viewer
