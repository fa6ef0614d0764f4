#pragma once

#include <filesystem>

#include "commands/bench/comparison.h"

namespace golad {

/// What a reader must know of where figures were measured, apart from the GPUs.
struct Machine {
  /// With its number of threads.
  std::string processor;
  std::string memory;
  std::string system;
  /// GOLAD's version, and its compiler's.
  std::string program;
  std::string date;
};

[[nodiscard]] Machine this_machine();

/// An SVG as wide as a slide, with a panel for each rule and number of colors: lines of speed
/// against size, or bars if there is one size.
[[nodiscard]] std::string speed_chart(const Comparison& comparison, const Machine& machine,
                                      Transfers transfers);

/// One HTML page, which needs no other file and has no script.
[[nodiscard]] std::string report_page(const Comparison& comparison, const Machine& machine);

/// A row for each measurement, under a header. Outside scripts read these columns, so new ones come
/// last.
[[nodiscard]] std::string as_csv(Measurements measurements);

/// Saves the comparison as the page, its main chart or CSV, whichever the name ends in: .html, .svg
/// or .csv.
void save_report(const std::filesystem::path& path, const Comparison& comparison);
[[nodiscard]] bool names_a_report(const std::filesystem::path& path);

}  // namespace golad
