#pragma once

#include <filesystem>

#include "commands/bench/comparison.h"

namespace golad {

/// A row for each, under a header. Outside scripts read these columns, so new ones come last.
[[nodiscard]] std::string as_csv(Measurements measurements);

/// As the page, its main chart or CSV, whichever the name ends in: .html, .svg or .csv.
void save_report(const std::filesystem::path& path, const Comparison& comparison);
[[nodiscard]] bool names_a_report(const std::filesystem::path& path);

}  // namespace golad
