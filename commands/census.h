#pragma once

#include "commands/document.h"
#include "commands/options/specimen_source.h"
#include "core/analysis/soups/soup_search.h"

namespace golad::commands {

struct CensusRequest {
  SpecimenSource source;
  /// With these, the census is of many soups.
  std::optional<analysis::Seeds> seeds;
  int threads = 0;
};

/// What one pattern leaves.
struct PatternCensus {
  analysis::Census census;
  int colors = 1;
};

/// What many soups leave. After an interrupt, the totals have fewer soups than were asked for.
struct SoupCensus {
  analysis::SoupKind kind;
  std::uint64_t first_seed = 1;
  analysis::SoupTotals totals;
  double seconds = 0;
};

void describe(OptionTable& options, CensusRequest& request);
[[nodiscard]] PatternCensus census_of_pattern(const CensusRequest& request, const FrontEnd& front);
[[nodiscard]] SoupCensus census_of_soups(const CensusRequest& request, const FrontEnd& front);

// The steps of `census_of_soups`, for a front end that shares the soups among machines.
[[nodiscard]] analysis::SoupKind soup_kind_of(const CensusRequest& request, const FrontEnd& front);
[[nodiscard]] SoupCensus search_soups(const analysis::SoupKind& kind, analysis::Seeds seeds,
                                      int at_once, const analysis::SearchRound& round,
                                      const FrontEnd& front);

[[nodiscard]] Document document_of(const analysis::Census& census);
[[nodiscard]] Document document_of(const SoupCensus& result);

}  // namespace golad::commands
