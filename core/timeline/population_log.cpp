#include "core/timeline/population_log.h"

#include <fmt/core.h>

#include <algorithm>

namespace golad {

PopulationLog thinned(std::span<const DatedPopulation> populations, std::size_t most) {
  if (populations.size() <= most) return {populations.begin(), populations.end()};
  const std::uint64_t stride =
      (populations.back().generation - populations.front().generation) / most + 1;
  std::vector landmarks{&populations.back()};
  for (const Cell cell : kLiveCells) {
    landmarks.push_back(&*std::ranges::max_element(
        populations, {}, [cell](const DatedPopulation& count) { return count.population[cell]; }));
  }
  PopulationLog kept{populations.front()};
  for (const DatedPopulation& count : populations.subspan(1)) {
    if (count.generation.number() / stride != kept.back().generation.number() / stride ||
        std::ranges::count(landmarks, &count) > 0) {
      kept.push_back(count);
    }
  }
  return kept;
}

void write_csv(const PopulationLog& populations, const Sink& sink) {
  std::string text = "generation";
  for (const Cell cell : kLiveCells) text += fmt::format(",{}", name_of(cell));
  text += ",total\n";
  for (const auto& [generation, population] : populations) {
    text += std::to_string(generation.number());
    for (const Cell cell : kLiveCells) text += ',' + to_string(population[cell]);
    text += ',' + to_string(population.total()) + '\n';
  }
  sink(text);
}

}  // namespace golad
