#pragma once

#include <span>
#include <vector>

#include "core/board/population.h"
#include "core/formats/writers.h"
#include "core/universe/generation.h"

namespace golad {

struct DatedPopulation {
  Generation generation;
  Population population;
};

/// Populations by rising generation.
using PopulationLog = std::vector<DatedPopulation>;

/// About `most` of the counts, evenly spread over their generations, with the first, the last and
/// each color's peak.
[[nodiscard]] PopulationLog thinned(std::span<const DatedPopulation> populations, std::size_t most);

void write_csv(const PopulationLog& populations, const Sink& sink);

}  // namespace golad
