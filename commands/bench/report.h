#pragma once

#include <filesystem>

#include "commands/bench/results.h"
#include "core/board/palette.h"

namespace golad {

/// An SVG as wide as a slide, with a panel for each rule and number of colors: lines of speed
/// against size, or bars if there is one size.
[[nodiscard]] std::string speed_chart(const Comparison& comparison, const Machine& machine,
                                      Transfers transfers);

/// For line `index` of a chart of several people's results. It shows on white and on black.
[[nodiscard]] Color line_color(std::size_t index);

/// One HTML page for any number of people, which needs no other file and has no script.
[[nodiscard]] std::string report_page(SharedResults all);

/// A row for each measurement, under a header. Outside scripts read these columns, so new ones come
/// last.
[[nodiscard]] std::string as_csv(Measurements measurements);

/// Saves the page, its main chart or the figures, whichever the name ends in: .html, .svg, .csv or
/// .json.
void save_report(const std::filesystem::path& path, SharedResults all);
/// Throws `BadInput` unless the name has one of those endings.
void check_report_name(const std::filesystem::path& path);

}  // namespace golad
