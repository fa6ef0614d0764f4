#pragma once

#include "core/analysis/identity.h"
#include "core/analysis/milestones.h"
#include "core/analysis/soups/soup_search.h"

// Outside scripts read these keys, so they never change or go away.

namespace golad::cli {

struct ColorHistory {
  std::optional<analysis::Milestones::Meeting> meeting;
  std::vector<analysis::Milestones::Extinction> extinctions;
};

struct SearchResult {
  analysis::SoupKind kind;
  std::uint64_t first_seed = 1;
  analysis::Haul haul;
  double seconds = 0;
};

void print_json(const analysis::Identity& identity, const ColorHistory& colors);
void print_json(const analysis::Census& census);
void print_json(const SearchResult& result);

}  // namespace golad::cli
