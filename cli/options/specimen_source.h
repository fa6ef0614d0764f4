#pragma once

#include "cli/options/common_options.h"
#include "core/analysis/follower.h"

namespace golad::cli {

/// What `identify` and `census` look at. It is on the plane unless a board is named.
struct SpecimenSource {
  static constexpr Size kUsualSoupSize{16, 16};

  BoardSource board;
  std::uint64_t most_generations = analysis::kUsualGenerations;

  void add_to(Options& options);
  [[nodiscard]] World open_world() const;
  [[nodiscard]] analysis::Specimen open() const;
};

}  // namespace golad::cli
