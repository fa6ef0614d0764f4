#include "cli/options/specimen_source.h"

#include "core/base/error.h"

namespace golad::cli {

void SpecimenSource::add_to(Options& options) {
  options.add_count("-n,--generations", "Give up after so many (1e6)", most_generations, 1,
                    analysis::kMostGenerations);
  add_board_options(options, board, Opens::Patterns);
}

World SpecimenSource::open_world() const {
  if (!board.has_pattern() && !board.random)
    throw BadInput(
        "nothing to look at: give a pattern file, an apgcode, --pattern NAME or --random");
  BoardSource source = board.with_plane(OnPlane::IfTheRuleAllows, false);
  BoardOptions& options = source.options;
  if (source.random && !options.edges && !(options.rule && options.rule->grid))
    options.edges = Edges::None;
  return source.open(kUsualSoupSize);
}

analysis::Specimen SpecimenSource::open() const {
  const World world = open_world();
  if (!world.plane) return analysis::specimen_of(pattern_of(world));
  return analysis::specimen_of(
      TreePattern(*world.plane, world.automaton.rule, Generation(world.generation)));
}

}  // namespace golad::cli
