#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/options/specimen_source.h"
#include "cli/output/analysis_json.h"
#include "cli/output/terminal.h"
#include "core/io/text.h"

namespace golad::cli {
namespace {

struct IdentifyCommand {
  SpecimenSource source;
  bool json = false;
};

void describe(Options& options, IdentifyCommand& command) {
  options.set_help("Tell what a pattern is: its period and speed, or how it ends",
                   "Examples:\n"
                   "  golad identify --pattern copperhead\n"
                   "  golad identify xq4_153 --json\n"
                   "  golad run gun.rle --generations 1e3 --output - | golad identify -");
  add_json(options, command.json);
  command.source.add_to(options);
}

void print_identity(const analysis::Identity& identity, const ColorHistory& colors) {
  fmt::print("{}\n", summary_of(identity));
  for (const auto& [name, value] : details_of(identity)) fmt::print("{:<12} {}\n", name, value);
  if (colors.meeting)
    fmt::print("{:<12} in generation {}\n", "colors meet", with_commas(colors.meeting->generation));
  for (const auto& [color, generation] : colors.extinctions)
    fmt::print("{:<12} dies out in generation {}\n", name_of(color), with_commas(generation));
}

void execute(const IdentifyCommand& command) {
  const analysis::Specimen specimen = command.source.open();
  analysis::Identity identity;
  ColorHistory colors;
  {
    ProgressBar bar("stepping");
    identity = identify(specimen, command.source.most_generations, std::ref(bar));
    if (specimen.shape.colors > 1 && !is_one_color(specimen.spots)) {
      analysis::Milestones milestones(specimen, command.source.most_generations, std::ref(bar));
      colors = {milestones.meeting(), milestones.extinctions()};
    }
  }
  command.json ? print_json(identity, colors) : print_identity(identity, colors);
}

}  // namespace

Job identify_command(Options& options) { return job_of<IdentifyCommand>(options); }

}  // namespace golad::cli
