#pragma once

#include "commands/document.h"
#include "commands/options/specimen_source.h"
#include "core/analysis/identity.h"
#include "core/analysis/milestones.h"

namespace golad::commands {

struct Identification {
  analysis::Identity identity;
  /// Where the pattern was followed.
  Shape shape;
  /// When cells of two colors first meet, and when each color dies out.
  std::optional<analysis::Milestones::Meeting> meeting = {};
  std::vector<analysis::Milestones::Extinction> extinctions = {};
};

[[nodiscard]] Identification identification_of(const SpecimenSource& source, const FrontEnd& front);
/// The same, for cells that are at hand.
[[nodiscard]] Identification identification_of(const analysis::Specimen& specimen,
                                               std::uint64_t most_generations,
                                               const WorkContext& context);
[[nodiscard]] Document document_of(const Identification& result);

}  // namespace golad::commands
