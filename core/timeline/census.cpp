#include "core/timeline/census.h"

#include <fmt/core.h>

#include <algorithm>

namespace golad {

Census thinned(std::span<const Count> census, std::size_t most) {
  if (census.size() <= most) return {census.begin(), census.end()};
  const std::uint64_t stride = (census.back().generation - census.front().generation) / most + 1;
  std::vector landmarks{&census.back()};
  for (const Cell cell : kLiveCells) {
    landmarks.push_back(&*std::ranges::max_element(
        census, {}, [cell](const Count& count) { return count.population[cell]; }));
  }
  Census kept{census.front()};
  for (const Count& count : census.subspan(1)) {
    if (count.generation.number() / stride != kept.back().generation.number() / stride ||
        std::ranges::count(landmarks, &count) > 0) {
      kept.push_back(count);
    }
  }
  return kept;
}

void write_csv(const Census& census, const Sink& sink) {
  std::string text = "generation";
  for (const Cell cell : kLiveCells) text += fmt::format(",{}", name_of(cell));
  text += ",total\n";
  for (const auto& [generation, population] : census) {
    text += std::to_string(generation.number());
    for (const Cell cell : kLiveCells) text += ',' + to_string(population[cell]);
    text += ',' + to_string(population.total()) + '\n';
  }
  sink(text);
}

}  // namespace golad
