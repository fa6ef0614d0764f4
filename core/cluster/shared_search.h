#pragma once

#include "core/analysis/soups/soup_search.h"
#include "core/cluster/ranks.h"

namespace golad::cluster {

/// For rank 0: has every rank add its share of `seeds`, and gives the totals of all.
[[nodiscard]] analysis::SoupTotals lead_search(Ranks& ranks, analysis::SoupSearch& search,
                                               analysis::Seeds seeds);
/// For rank 0, at the end.
void dismiss_searchers(Ranks& ranks);
/// For the others, until then.
void serve_search(Ranks& ranks, analysis::SoupSearch& search);

}  // namespace golad::cluster
