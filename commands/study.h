#pragma once

#include "commands/document.h"
#include "commands/front_end.h"
#include "commands/options/option_table.h"
#include "core/game/setup/presets.h"
#include "core/study/matchup.h"

namespace golad::commands {

/// An option that takes a list. The study has a matchup for each way to pick one from every list.
struct GridAxis {
  using Change = std::function<void(study::Matchup&, std::string_view)>;

  Change change;
  std::vector<std::string> values;
};

struct StudyRequest {
  /// The axes by their place in the help, which puts the preset before what changes it.
  std::map<int, GridAxis> axes;
  study::Matchup common{"ios", preset("ios"), Level::Skilled, std::nullopt};
  std::int64_t games = 1000;
  int threads = 0;
  std::optional<std::string> resume;
  std::optional<std::string> show;
  std::optional<std::string> csv;
  std::optional<std::string> plot;
};

using Findings = std::vector<study::Finding>;

void describe(OptionTable& options, StudyRequest& request);
void execute(const StudyRequest& request, const FrontEnd& front, const ShowResult<Findings>& show);
[[nodiscard]] Document document_of(const Findings& findings);

// The steps of `execute`, for a front end that shares the games among machines.

/// Plays the games that the findings lack.
using PlayMatchups = std::function<void(std::span<study::Finding>, const WorkContext&)>;

/// A finding with no games for each combination.
[[nodiscard]] Findings grid_of(const StudyRequest& request);
void check_outputs(const StudyRequest& request);
void play_and_report(const StudyRequest& request, const PlayMatchups& play, const FrontEnd& front,
                     const ShowResult<Findings>& show);

}  // namespace golad::commands
