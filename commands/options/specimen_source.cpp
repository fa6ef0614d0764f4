#include "commands/options/specimen_source.h"

#include "core/base/error.h"

namespace golad::commands {

void SpecimenSource::add_to(OptionTable& options) {
  options.add_count("n,generations", "Give up after so many (1e6)", most_generations, 1,
                    analysis::kMostGenerations);
  add_board_options(options, board, Opens::Patterns);
}

Pattern SpecimenSource::open_pattern(const FrontEnd& front) const {
  if (!board.has_pattern() && !board.random)
    throw BadInput(
        "nothing to look at: give a pattern file, an apgcode, option `pattern=NAME` or "
        "option `random`");
  BoardSource source = board;
  BoardOptions& options = source.options;
  if (source.random && !options.edges && !(options.rule && options.rule->grid))
    options.edges = Edges::None;
  return source.open(kUsualSoupSize, front);
}

analysis::Specimen SpecimenSource::open(const FrontEnd& front) const {
  return analysis::specimen_of(open_pattern(front));
}

}  // namespace golad::commands
