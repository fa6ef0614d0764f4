#pragma once

#include <functional>

#include "core/game/strikes/strike.h"
#include "viewer/game/state/land_pictures.h"
#include "viewer/game/state/scene.h"

namespace golad::viewer {

// What a player is shown of strikes. All of it is worked out off the window's thread.

/// What all strikes in one position share.
struct StrikeSetting {
  StrikeField field;
  std::shared_ptr<const SceneSummary> summary;
  Palette palette;

  /// Null unless strikes are judged by the land that they take.
  [[nodiscard]] const ai::LandMap* land() const {
    return field.growth != nullptr && summary && summary->land ? &*summary->land : nullptr;
  }
};

/// The best strike that a search has found so far, and what comes of it.
struct StrikePreview {
  Strike strike;
  int rounds = 0;
  /// The cells that it adds to the mover's and the opponents' after so many generations.
  std::int64_t ours = 0;
  std::int64_t theirs = 0;
  std::int64_t generations = 0;
  /// The cells around the place by then, without the strike and with it.
  std::shared_ptr<const Frame> without;
  std::shared_ptr<const Frame> with;
  bool is_for_land = false;
  /// It takes a look at the whole board, so a search's first preview goes without.
  std::optional<LandGain> land;

  [[nodiscard]] bool is_final() const { return rounds >= kStrikeRounds; }
  /// "+40 yours, –25 theirs for 10 actions", or the same in shares of the board.
  [[nodiscard]] std::string text() const;
};

/// Runs a search to its end, and gives `show` a preview now and then, and the final one. Throws
/// `Interrupted`.
void preview_strike(const StrikeSetting& setting, Point place, std::int64_t actions,
                    const WorkContext& context,
                    const std::function<void(const StrikePreview&)>& show);

/// Where to look, before a place is chosen.
struct StrikeSurvey {
  /// Where a strike would pay, the best first.
  std::vector<Point> marks;
  /// Where the colors meet, to be drawn over the board. Null in a game for land.
  std::shared_ptr<const Frame> contact;
  /// In a game for land: about the most that a seed would gain.
  LandChange best_seed;
};

/// Throws `Interrupted`.
[[nodiscard]] StrikeSurvey survey_strikes(const StrikeSetting& setting, const WorkContext& context);

}  // namespace golad::viewer
