#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/output/results.h"
#include "cli/output/terminal.h"
#include "commands/identify.h"
#include "core/io/text.h"

namespace golad::cli {
namespace {

void print_identity(const Identification& result) {
  const auto& [identity, shape, meeting, extinctions] = result;
  fmt::print("{}\n", summary_of(identity));
  for (const auto& [name, value] : details_of(identity)) fmt::print("{:<12} {}\n", name, value);
  if (shape.automaton.topology != Topology{}) {
    fmt::print("{:<12} {}\n", "surface", title_of(shape));
  } else if (const std::optional board = shape.board_bounds()) {
    fmt::print("{:<12} {}, edges {}; --edges none takes the plane\n", "board",
               to_string(board->size()), to_string(shape.automaton.edges));
  }
  if (meeting)
    fmt::print("{:<12} in generation {}\n", "colors meet", with_commas(meeting->generation));
  for (const auto& [color, generation] : extinctions)
    fmt::print("{:<12} dies out in generation {}\n", name_of(color), with_commas(generation));
}

}  // namespace

Job identify_command(CommandSyntax& options) {
  options.set_help("Tell what a pattern is: its period and speed, or how it ends",
                   "Examples:\n"
                   "  golad identify --pattern copperhead\n"
                   "  golad identify xq4_153 --json\n"
                   "  golad run gun.rle --generations 1e3 --output - | golad identify -");
  const bool& json = options.json_flag();
  auto& request = options.kept_request<SpecimenSource>();
  return [&] {
    const Identification result = identification_of(request, terminal());
    json ? print_json(document_of(result)) : print_identity(result);
  };
}

}  // namespace golad::cli
